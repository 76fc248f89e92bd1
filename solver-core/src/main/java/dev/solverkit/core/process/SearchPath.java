package dev.solverkit.core.process;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Finds a command as a shell would. */
public final class SearchPath {
    private SearchPath() {}

    /** Returns the executable that a word names: a path if it has a separator, and else a file on the PATH. */
    public static Optional<Path> find(String word) {
        List<String> folders = isPath(word)
                ? List.of("")
                : List.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator));
        List<String> endings = File.separatorChar == '/' ? List.of("") : List.of(".exe", ".cmd", ".bat", "");
        for (String folder : folders) {
            for (String ending : endings) {
                File file = folder.isEmpty() ? new File(word + ending) : new File(folder, word + ending);
                if (file.isFile() && file.canExecute()) {
                    return Optional.of(file.toPath().toAbsolutePath());
                }
            }
        }
        return Optional.empty();
    }

    public static boolean isPath(String word) {
        return word.contains("/") || word.contains(File.separator);
    }
}
