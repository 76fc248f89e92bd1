package dev.solverkit.exec.process;

import static java.util.Objects.requireNonNull;

import dev.solverkit.core.UsageException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The system on which programs run: all that differs between operating systems, and the paths that the user lets
 * programs write to. It is a value, so that a test on one system can run the code for another.
 *
 * @param os decides the rules for paths and variables
 * @param allowedWrites the files and folders that any program may change, with the links in their parent folders
 *     resolved
 */
public record Platform(Os os, ProcessLayer processes, Map<String, String> environment, List<Path> allowedWrites) {
    /** Where Windows keeps aliases such as {@code python3.exe}, which may do nothing but open the Microsoft Store. */
    private static final String STORE_ALIASES = "(?i).*[/\\\\]WindowsApps[/\\\\]?";

    /** Any other Unix counts as Linux, but gets portable processes. */
    public enum Os {
        LINUX,
        MACOS,
        WINDOWS
    }

    /** On Windows the names of variables ignore case, and PATH is usually spelled {@code Path}. */
    public Platform {
        Map<String, String> variables =
                os == Os.WINDOWS ? new TreeMap<>(String.CASE_INSENSITIVE_ORDER) : new TreeMap<>();
        variables.putAll(environment);
        environment = Collections.unmodifiableMap(variables);
    }

    public static Platform current() {
        String name = System.getProperty("os.name");
        Os os = name.startsWith("Windows") ? Os.WINDOWS : name.startsWith("Mac") ? Os.MACOS : Os.LINUX;
        return new Platform(
                os, os == Os.LINUX ? new LinuxProcess.Layer() : ProcessLayer.PORTABLE, System.getenv(), List.of());
    }

    /**
     * Returns a copy in which programs may change these files and folders. A missing one is created, since a confined
     * program could not create it: as a folder if its name ends with a separator, and otherwise as an empty file.
     */
    public Platform allowing(List<String> names) {
        List<Path> real = new ArrayList<>();
        for (String name : names) {
            Path path = Path.of(name);
            try {
                if (name.isEmpty()) {
                    throw new UsageException(
                            "the path that programs may write to is empty. For the current folder, give .");
                } else if (!Files.exists(path) && (name.endsWith("/") || name.endsWith(File.separator))) {
                    Files.createDirectory(path);
                } else if (!Files.exists(path)) {
                    Files.createFile(path);
                }
                real.add(path.toRealPath());
                if (Files.isSymbolicLink(path)) {
                    real.add(requireNonNull(path.toAbsolutePath().getParent())
                            .toRealPath()
                            .resolve(path.getFileName()));
                }
            } catch (IOException e) {
                throw new UsageException("cannot let programs write to " + name, e);
            }
        }
        return new Platform(os, processes, environment, real);
    }

    public Platform with(Map<String, String> otherEnvironment) {
        return new Platform(os, processes, otherEnvironment, allowedWrites);
    }

    /**
     * Tells whether programs are confined. Allowing writes to the root folder turns confinement off, which a tool that
     * needs privileges requires.
     */
    public boolean confines() {
        return processes.confines() && allowedWrites.stream().allMatch(path -> path.getParent() != null);
    }

    /** Returns the value of a variable. As in a shell, an unset variable reads as empty. */
    public String variable(String name) {
        return environment.getOrDefault(name, "");
    }

    /** Returns the entries of a variable such as PATH. */
    public List<String> paths(String name) {
        return List.of(variable(name).split(os == Os.WINDOWS ? ";" : ":"));
    }

    public boolean isPath(String word) {
        return word.contains("/") || (os == Os.WINDOWS && word.contains("\\"));
    }

    /**
     * Finds an executable as a shell would: a word with a separator is a path, and any other is looked up on the PATH.
     */
    public Optional<Path> find(String word) {
        return findFirst(List.of(word));
    }

    /** Returns the executable of the first word that names one. An alias for the Microsoft Store is the last choice. */
    public Optional<Path> findFirst(List<String> words) {
        List<String> endings = os == Os.WINDOWS ? List.of(".exe", ".cmd", ".bat", "") : List.of("");
        for (boolean inStore : List.of(false, true)) {
            for (String word : words) {
                for (String entry : isPath(word) ? List.of("") : paths("PATH")) {
                    String folder = os == Os.WINDOWS ? entry.replace("\"", "") : entry;
                    for (String ending : endings) {
                        File file = folder.isEmpty() ? new File(word + ending) : new File(folder, word + ending);
                        if (file.isFile() && file.canExecute() && folder.matches(STORE_ALIASES) == inStore) {
                            return Optional.of(file.toPath().toAbsolutePath());
                        }
                    }
                }
            }
        }
        return Optional.empty();
    }
}
