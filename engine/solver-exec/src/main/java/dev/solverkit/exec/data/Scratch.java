package dev.solverkit.exec.data;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Text;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * A private temporary folder, which is deleted on {@link #close} or Ctrl-C. It holds a file lock while in use, so a
 * later run can tell that its owner was killed, and delete it.
 */
public final class Scratch implements AutoCloseable {
    private static final String PREFIX = "solverkit-run-";
    private static final String OWN_PREFIX = PREFIX + ProcessHandle.current().pid() + "-";
    private static final String LOCK = "lock";
    private static final long MIN_FREE_BYTES = 64 << 10;

    private final Path root;
    private final FileChannel lock;
    private final Cleanup cleanup;
    private final AtomicInteger folders = new AtomicInteger();

    /**
     * Creates the folder in {@code java.io.tmpdir} if that was set, and otherwise in {@code TMPDIR} or {@code /tmp}.
     *
     * @throws NoVerdictException if that folder is missing, read-only or full
     */
    public Scratch() {
        this(temporaryFolder());
    }

    public Scratch(Path parent) {
        try {
            root = Files.createTempDirectory(parent.toRealPath(), OWN_PREFIX);
            // The lock file gets its name only once it is locked, or another run could take this folder for abandoned.
            lock = FileChannel.open(root.resolve("new"), StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
            cleanup = new Cleanup(this::delete);
            if (tryLock(lock)) {
                Files.move(root.resolve("new"), root.resolve(LOCK));
            }
        } catch (IOException e) {
            throw unusable(parent, Text.reason(e));
        }
        removeAbandoned(parent);
        try {
            requireRoom();
        } catch (NoVerdictException e) {
            close();
            throw e;
        }
    }

    /** Tells whether a path has the name of a scratch folder, of this run or another. */
    public static boolean isScratchFolder(Path path) {
        return String.valueOf(path.getFileName()).startsWith(PREFIX);
    }

    /** Creates an empty folder for one owner, such as a job. */
    public Path newFolder() throws IOException {
        return Files.createDirectory(root.resolve(String.valueOf(folders.incrementAndGet())));
    }

    /**
     * Creates an empty folder for sources or a build. A solution may read these folders, but no others in the scratch
     * folder.
     */
    public Path newBuildFolder() throws IOException {
        return Files.createDirectory(builds().resolve(String.valueOf(folders.incrementAndGet())));
    }

    public Path builds() throws IOException {
        return Files.createDirectories(root.resolve("builds"));
    }

    public Path root() {
        return root;
    }

    /**
     * Checks that a failure did not come from a full disk.
     *
     * @throws NoVerdictException if the disk is nearly full
     */
    public void requireRoom() {
        requireRoom(MIN_FREE_BYTES);
    }

    /** Does as {@link #requireRoom()}, for work that needs this many bytes and frees them when it fails. */
    public void requireRoom(long bytes) {
        // A file system that does not know its size reports a total of 0.
        if (root.toFile().getUsableSpace() < bytes && root.toFile().getTotalSpace() > 0) {
            throw unusable(requireNonNull(root.getParent()), "its disk is full");
        }
    }

    @Override
    public void close() {
        cleanup.close();
    }

    private static NoVerdictException unusable(Path folder, String reason) {
        return new NoVerdictException(
                "cannot use the temporary folder " + folder + ": " + reason + ". Set TMPDIR to another");
    }

    private static Path temporaryFolder() {
        String property = System.getProperty("java.io.tmpdir");
        String variable = System.getenv().getOrDefault("TMPDIR", "");
        return Path.of(property.equals("/tmp") && !variable.isEmpty() ? variable : property);
    }

    private void delete() {
        try {
            lock.close();
            // After Ctrl-C, jobs may still be writing into the folder. Renaming it first stops them.
            Folders.delete(Files.move(root, root.resolveSibling(root.getFileName() + "-done")));
        } catch (IOException e) {
            // A leftover temporary file is no reason to lose a verdict.
        }
    }

    private void removeAbandoned(Path parent) {
        try (DirectoryStream<Path> others = Files.newDirectoryStream(parent, PREFIX + "*")) {
            for (Path other : others) {
                // Closing any channel to a file releases this process's lock on it, so our own lock files are never
                // opened.
                if (!String.valueOf(other.getFileName()).startsWith(OWN_PREFIX)) {
                    removeIfAbandoned(other);
                }
            }
        } catch (IOException | DirectoryIteratorException e) {
            // A later run tries again.
        }
    }

    private void removeIfAbandoned(Path other) {
        try {
            if (Files.isDirectory(other, NOFOLLOW_LINKS)
                    && Files.getOwner(other).equals(Files.getOwner(root))) {
                try (FileChannel theirs = FileChannel.open(other.resolve(LOCK), StandardOpenOption.WRITE)) {
                    if (tryLock(theirs)) {
                        Folders.delete(other);
                    }
                }
            }
        } catch (IOException e) {
            // Its owner is creating or deleting it at this moment.
        }
    }

    private static boolean tryLock(FileChannel file) {
        try {
            return file.tryLock() != null;
        } catch (IOException | OverlappingFileLockException e) {
            // Some network file systems have no locks. A folder there is never considered abandoned.
            return false;
        }
    }
}
