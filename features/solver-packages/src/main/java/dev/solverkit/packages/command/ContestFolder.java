package dev.solverkit.packages.command;

import dev.solverkit.core.layout.Formats;
import dev.solverkit.core.layout.UnreadFormat;
import dev.solverkit.exec.data.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the packages in a contest's folder. */
final class ContestFolder {
    /** Deep enough for {@code 2026/finals/problems/a}. */
    private static final int MAX_DEPTH = 4;

    private ContestFolder() {}

    /**
     * Returns the packages below a folder, or an empty list if the path is a package itself or no folder. A zip with
     * the name of one of the packages, or of the folder, is skipped as an export.
     */
    static List<Path> packagesIn(Path folder, Formats formats) throws IOException {
        if (formats.isPackage(folder.toString())
                || UnreadFormat.of(file -> Files.exists(folder.resolve(file))).isPresent()) {
            return List.of();
        }
        List<Path> found = below(folder, MAX_DEPTH, formats);
        Set<String> exported = Stream.concat(
                        Stream.of("contest.zip", "samples.zip"),
                        Stream.concat(
                                        found.stream(),
                                        Stream.of(folder.toAbsolutePath().normalize()))
                                .map(own -> own.getFileName() + ".zip"))
                .collect(Collectors.toSet());
        for (Path file : visible(folder)) {
            if (Files.isRegularFile(file)
                    && formats.isPackage(file.toString())
                    && !exported.contains(String.valueOf(file.getFileName()))) {
                found.add(file);
            }
        }
        return found;
    }

    private static List<Path> below(Path folder, int depth, Formats formats) throws IOException {
        List<Path> found = new ArrayList<>();
        for (Path inner : depth == 0 ? List.<Path>of() : visible(folder)) {
            // A folder that only looks like a package is included, so that it is reported as unreadable.
            if (Files.isDirectory(inner)
                    && (formats.isPackage(inner.toString())
                            || UnreadFormat.of(file -> Files.exists(inner.resolve(file)))
                                    .isPresent()
                            || Stream.of("submissions", "data")
                                    .map(inner::resolve)
                                    .allMatch(Files::isDirectory))) {
                found.add(inner);
            } else if (!Files.isSymbolicLink(inner) && !inner.endsWith("testdata_tools")) {
                // testdata_tools holds scripts that many contests share, with example packages of its own.
                found.addAll(below(inner, depth - 1, formats));
            }
        }
        return found;
    }

    private static List<Path> visible(Path folder) throws IOException {
        return Folders.listIfReadable(folder).stream()
                .filter(inner -> !String.valueOf(inner.getFileName()).matches("(?s)\\..*|__MACOSX"))
                .toList();
    }
}
