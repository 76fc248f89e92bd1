package dev.solverkit.packages.command;

import dev.solverkit.core.layout.Formats;
import dev.solverkit.exec.data.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the packages in a folder. */
final class Contest {
    /** As in {@code 2026/finals/problems/a}. */
    private static final int MAX_DEPTH = 4;

    private Contest() {}

    /** Returns nothing for a path that is a package itself, or no folder. A zip that is named as one of its packages, or as the folder, is only an export. */
    static List<Path> packagesIn(Path folder, Formats formats) throws IOException {
        if (formats.isPackage(folder.toString())) {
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
            // One that only looks like a package is named as one that cannot be read.
            if (Files.isDirectory(inner)
                    && (formats.isPackage(inner.toString())
                            || Stream.of("submissions", "data")
                                    .map(inner::resolve)
                                    .allMatch(Files::isDirectory))) {
                found.add(inner);
            } else if (!Files.isSymbolicLink(inner) && !inner.endsWith("testdata_tools")) {
                // That one holds the scripts of many contests, with example packages of its own.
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
