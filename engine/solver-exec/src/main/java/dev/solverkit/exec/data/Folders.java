package dev.solverkit.exec.data;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds the user's cache, config and state folders, and creates, lists and deletes folders. */
public final class Folders {
    private Folders() {}

    /** Returns SolverKit's cache folder, unless the user has no home folder. */
    public static Optional<Path> cache() {
        return ofUser("XDG_CACHE_HOME", "LOCALAPPDATA", ".cache");
    }

    public static Optional<Path> config() {
        return ofUser("XDG_CONFIG_HOME", "APPDATA", ".config");
    }

    public static Optional<Path> state() {
        return ofUser("XDG_STATE_HOME", "LOCALAPPDATA", ".local/state");
    }

    /** Creates a folder and its missing parents, which only their owner may enter. */
    public static Path createPrivate(Path folder) throws IOException {
        if (Files.isDirectory(folder)) {
            return folder;
        }
        return folder.getFileSystem().supportedFileAttributeViews().contains("posix")
                ? Files.createDirectories(
                        folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")))
                : Files.createDirectories(folder);
    }

    /** Creates the parent folder of a file, unless it exists or is a link to a folder. */
    public static void createParent(Path file) throws IOException {
        Path folder = requireNonNull(file.toAbsolutePath().getParent());
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
    }

    /** Returns a folder's entries, sorted by name. */
    public static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        } catch (UncheckedIOException e) {
            throw requireNonNull(e.getCause());
        }
    }

    /**
     * Returns a folder's entries sorted by name, or none if there are more than {@code most} or the folder is
     * unreadable. O(most) time, however large the folder is.
     */
    public static Optional<List<Path>> listIfFew(Path folder, int most) {
        try (Stream<Path> entries = Files.list(folder)) {
            return Optional.of(entries.limit(most + 1L).sorted().toList()).filter(found -> found.size() <= most);
        } catch (IOException | UncheckedIOException e) {
            return Optional.empty();
        }
    }

    /** Returns the real path, or the given path if it does not exist. */
    public static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException e) {
            return path;
        }
    }

    static List<Path> listNewestFirst(Path folder) throws IOException {
        // Each time is read once, since another run may change it during the sort.
        return list(folder).stream()
                .map(entry -> Map.entry(entry, entry.toFile().lastModified()))
                .sorted(Map.Entry.<Path, Long>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Does as {@link #list}, but returns an empty list for a path that is not a readable folder. */
    public static List<Path> listIfReadable(Path folder) throws IOException {
        return Files.isDirectory(folder) && Files.isReadable(folder) ? list(folder) : List.of();
    }

    /** Returns the size of a file, or of all the files in a folder. It follows no link. */
    public static long size(Path path) throws IOException {
        if (!Files.isDirectory(path, NOFOLLOW_LINKS)) {
            return path.toFile().length();
        }
        long bytes = 0;
        for (Path entry : listIfReadable(path)) {
            bytes += size(entry);
        }
        return bytes;
    }

    /** Deletes a file, or a folder with all that it holds. It follows no link. */
    public static void delete(Path path) throws IOException {
        if (Files.isDirectory(path, NOFOLLOW_LINKS)) {
            empty(path);
        }
        Files.deleteIfExists(path);
    }

    /** Deletes a folder's contents, even if a program has removed the folder's permissions. */
    public static void empty(Path folder) throws IOException {
        empty(folder, entry -> false);
    }

    /** Deletes a folder's contents, except for the entries that match the predicate. */
    public static void empty(Path folder, Predicate<Path> stays) throws IOException {
        File file = folder.toFile();
        file.setReadable(true);
        file.setWritable(true);
        file.setExecutable(true);
        for (Path entry : list(folder)) {
            if (!stays.test(entry)) {
                delete(entry);
            }
        }
    }

    /** A relative path counts as unset, as the XDG specification says. */
    private static Optional<Path> ofUser(String variable, String onWindows, String inHome) {
        Map<String, String> environment = System.getenv();
        String home = environment.getOrDefault("HOME", System.getProperty("user.home"));
        for (String name : List.of(
                environment.getOrDefault(variable, ""),
                environment.getOrDefault(onWindows, ""),
                home.isEmpty() ? "" : home + "/" + inHome)) {
            if (new File(name).isAbsolute()) {
                try {
                    return Optional.of(Path.of(name, "solverkit"));
                } catch (InvalidPathException e) {
                    return Optional.empty();
                }
            }
        }
        return Optional.empty();
    }
}
