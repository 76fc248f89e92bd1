package dev.solverkit.exec.build;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Parses a compiler's list of the files that it read: one on each line, or as rules for {@code make}. */
final class DependencyList {
    private DependencyList() {}

    /** Returns the listed files that exist. */
    static List<Path> parse(String text, Path root) {
        List<Path> files = new ArrayList<>();
        for (String line : text.lines().toList()) {
            List<String> names = new ArrayList<>(List.of(line));
            for (String word : line.split("(?<!\\\\)\\s+")) {
                names.add(word.replaceAll("\\\\([ \t#:])", "$1").replace("$$", "$"));
            }
            names.stream()
                    .map(name -> resolve(name, root))
                    .filter(File::isFile)
                    .forEach(file -> files.add(file.toPath()));
        }
        return files;
    }

    /** Resolves any word against the root, even one that is no legal path. */
    static File resolve(String name, Path root) {
        return new File(name).isAbsolute() ? new File(name) : new File(root.toFile(), name);
    }
}
