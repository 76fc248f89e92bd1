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

/** The folders that SolverKit keeps for a user, and ways to make and remove its own. */
public final class Folders {
    private Folders() {}

    /** Returns the folder for what can be made again, if this user has a home. */
    public static Optional<Path> cache() {
        return ofUser("XDG_CACHE_HOME", "LOCALAPPDATA", ".cache");
    }

    public static Optional<Path> config() {
        return ofUser("XDG_CONFIG_HOME", "APPDATA", ".config");
    }

    public static Optional<Path> state() {
        return ofUser("XDG_STATE_HOME", "LOCALAPPDATA", ".local/state");
    }

    /** Makes a folder and its missing parents, which only their owner may enter. */
    public static Path createPrivate(Path folder) throws IOException {
        if (Files.isDirectory(folder)) {
            return folder;
        }
        return folder.getFileSystem().supportedFileAttributeViews().contains("posix")
                ? Files.createDirectories(
                        folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")))
                : Files.createDirectories(folder);
    }

    /** Makes the folder that a file is to be in, unless it is there or is a link to one. */
    public static void createParent(Path file) throws IOException {
        Path folder = requireNonNull(file.toAbsolutePath().getParent());
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
    }

    /** Returns what a folder holds, in order of name. */
    public static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        } catch (UncheckedIOException e) {
            throw requireNonNull(e.getCause());
        }
    }

    /** Returns what a folder holds, in order of name, or none if that is more than so many or cannot be read. It looks no further. */
    public static Optional<List<Path>> listIfFew(Path folder, int most) {
        try (Stream<Path> entries = Files.list(folder)) {
            return Optional.of(entries.limit(most + 1L).sorted().toList()).filter(found -> found.size() <= most);
        } catch (IOException | UncheckedIOException e) {
            return Optional.empty();
        }
    }

    /** Returns the real path, or the path as it is if it leads nowhere. */
    public static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException e) {
            return path;
        }
    }

    /** Returns what a folder holds, from the newest to the oldest. */
    static List<Path> listNewestFirst(Path folder) throws IOException {
        // Each time is read once, since another run may change it during the sort.
        return list(folder).stream()
                .map(entry -> Map.entry(entry, entry.toFile().lastModified()))
                .sorted(Map.Entry.<Path, Long>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Returns nothing for a path that is no folder, or that this user may not read. */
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

    /** Deletes all that a folder holds, even if a program has locked it. */
    public static void empty(Path folder) throws IOException {
        empty(folder, entry -> false);
    }

    /** Does the same, but for the entries that stay. */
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
