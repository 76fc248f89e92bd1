package dev.solverkit.packages.command;

import dev.solverkit.core.layout.Formats;
import dev.solverkit.exec.data.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Finds the packages in a folder. */
final class Contest {
    /** As in {@code 2026/finals/problems/a}. */
    private static final int MAX_DEPTH = 4;

    private Contest() {}

    /** Returns nothing for a path that is a package itself, or no folder. Zips count only where there is no folder, since they are mostly its exports. */
    static List<Path> packagesIn(Path folder, Formats formats) throws IOException {
        if (formats.isPackage(folder.toString())) {
            return List.of();
        }
        List<Path> found = below(folder, MAX_DEPTH, formats);
        return !found.isEmpty()
                ? found
                : visible(folder).stream()
                        .filter(file -> formats.isPackage(file.toString()))
                        .toList();
    }

    private static List<Path> below(Path folder, int depth, Formats formats) throws IOException {
        List<Path> found = new ArrayList<>();
        for (Path inner : depth == 0 ? List.<Path>of() : visible(folder)) {
            if (Files.isDirectory(inner) && formats.isPackage(inner.toString())) {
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
