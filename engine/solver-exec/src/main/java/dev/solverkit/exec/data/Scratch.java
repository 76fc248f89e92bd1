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
 * A private temporary folder, which is gone after {@link #close} or Ctrl-C. It is locked while it is in use, so a later
 * run can tell that its owner was killed, and remove it.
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
     * Makes it in {@code java.io.tmpdir} if that was set, and else in {@code TMPDIR} or the system's place.
     *
     * @throws NoVerdictException if that folder is missing, read-only or full
     */
    public Scratch() {
        this(temporaryFolder());
    }

    public Scratch(Path parent) {
        try {
            root = Files.createTempDirectory(parent.toRealPath(), OWN_PREFIX);
            // It gets its name only when it is locked.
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

    /** Tells whether a path is named as the folder of some run is. */
    public static boolean isOne(Path path) {
        return String.valueOf(path.getFileName()).startsWith(PREFIX);
    }

    /** Makes an empty folder for one owner, such as a job. */
    public Path newFolder() throws IOException {
        return Files.createDirectory(root.resolve(String.valueOf(folders.incrementAndGet())));
    }

    /** Makes an empty folder for what programs are made of. A solution may read these, and no other's folder. */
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
     * Makes sure that a failure did not come from a full disk.
     *
     * @throws NoVerdictException if it may have
     */
    public void requireRoom() {
        requireRoom(MIN_FREE_BYTES);
    }

    /** The same, for work that needs so much room and frees it when it fails. */
    public void requireRoom(long bytes) {
        // A file system that does not know its size has none.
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
                "cannot use the temporary folder " + folder + ": " + reason + ". Set TMPDIR to another", "");
    }

    private static Path temporaryFolder() {
        String property = System.getProperty("java.io.tmpdir");
        String variable = System.getenv().getOrDefault("TMPDIR", "");
        return Path.of(property.equals("/tmp") && !variable.isEmpty() ? variable : property);
    }

    private void delete() {
        try {
            lock.close();
            // After Ctrl-C, jobs still write into it. They cannot follow it to another name.
            Folders.delete(Files.move(root, root.resolveSibling(root.getFileName() + "-done")));
        } catch (IOException e) {
            // A temporary file that stays is no reason to lose a verdict.
        }
    }

    private void removeAbandoned(Path parent) {
        try (DirectoryStream<Path> others = Files.newDirectoryStream(parent, PREFIX + "*")) {
            for (Path other : others) {
                // Closing any channel to a file drops this process's lock on it, so its own are never opened.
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
            // Its owner is just making or removing it.
        }
    }

    private static boolean tryLock(FileChannel file) {
        try {
            return file.tryLock() != null;
        } catch (IOException | OverlappingFileLockException e) {
            // Some network file systems have no locks. A folder there is never taken for abandoned.
            return false;
        }
    }
}
