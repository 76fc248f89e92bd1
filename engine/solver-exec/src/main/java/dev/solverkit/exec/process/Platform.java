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
 * Where programs run: all that differs between systems, and what the user lets them write there. It is a value, so that a
 * test on one system can run the code for another.
 *
 * @param os whose rules for paths and variables hold
 * @param allowedWrites the files and folders that any program may change, each in the real path of its folder
 */
public record Platform(Os os, ProcessLayer processes, Map<String, String> environment, List<Path> allowedWrites) {
    /** Where Windows keeps stand-ins such as {@code python3.exe}, which may only open its Store. */
    private static final String STORE = "(?i).*[/\\\\]WindowsApps[/\\\\]?";

    /** Any other Unix counts as Linux, without its {@link ProcessLayer}. */
    public enum Os {
        LINUX,
        MACOS,
        WINDOWS
    }

    /** Windows spells a variable's name in any case, and PATH mostly as {@code Path}. */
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
     * Returns it with some files and folders that programs may change. One that is missing is made, since no program could make it:
     * as a folder if its name ends with a separator, and else as an empty file.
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

    /** Tells whether programs are confined. To allow the root lifts all of that, which a tool that needs privileges wants. */
    public boolean confines() {
        return processes.confines() && allowedWrites.stream().allMatch(path -> path.getParent() != null);
    }

    /** Returns an empty string for one that is not set. */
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

    /** Returns the executable that a word names, as a shell would: a path if it has a separator, and else a file on the PATH. */
    public Optional<Path> find(String word) {
        return findFirst(List.of(word));
    }

    /** Returns the executable of the first of some words that names one. A stand-in for the Store comes last. */
    public Optional<Path> findFirst(List<String> words) {
        List<String> endings = os == Os.WINDOWS ? List.of(".exe", ".cmd", ".bat", "") : List.of("");
        for (boolean inStore : List.of(false, true)) {
            for (String word : words) {
                for (String entry : isPath(word) ? List.of("") : paths("PATH")) {
                    String folder = os == Os.WINDOWS ? entry.replace("\"", "") : entry;
                    for (String ending : endings) {
                        File file = folder.isEmpty() ? new File(word + ending) : new File(folder, word + ending);
                        if (file.isFile() && file.canExecute() && folder.matches(STORE) == inStore) {
                            return Optional.of(file.toPath().toAbsolutePath());
                        }
                    }
                }
            }
        }
        return Optional.empty();
    }
}
