package dev.solverkit.core.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.solverkit.core.UsageException;
import dev.solverkit.exec.data.ByteSource;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.data.WholeFile;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.HexFormat;
import java.util.Optional;
import java.util.zip.CRC32;

/**
 * A file that a user has asked for. It is written whole or not at all, and every fault is a {@link UsageException}.
 *
 * <p>{@link #create} replaces nothing. An instance replaces only a file that SolverKit wrote and nobody has edited, which a
 * checksum of the whole content shows. The checksum is in a comment at the start of the file, called its mark. For a format with
 * no comments, it is in a hidden file beside it.
 */
public final class UserFile implements AutoCloseable {
    /**
     * Writes the file's bytes. It is called twice, first for the checksum, and must write the same bytes both times.
     */
    public interface Contents {
        void writeTo(OutputStream out) throws IOException;
    }

    private final Path file;
    private final Optional<String> mark;
    private boolean hasBackup;

    /**
     * Throws at once if the file exists and may not be replaced, before any work is done for it. The mark has {@code
     * %s} for the checksum.
     */
    public UserFile(Path file, Optional<String> mark) {
        this.file = file;
        this.mark = mark;
        try {
            requireReplaceable();
        } catch (IOException e) {
            throw new UsageException("cannot write " + file, e);
        }
    }

    /** Refuses a path at which there is a file, a folder or a link. */
    public static void requireNew(Path file) {
        if (Files.exists(file, NOFOLLOW_LINKS)) {
            throw new UsageException(file + " exists. Name another file");
        }
    }

    /** Writes a file that does not exist yet. */
    public static void create(Path file, ByteSource bytes) {
        requireNew(file);
        try (InputStream in = bytes.open()) {
            Folders.createParent(file);
            WholeFile.write(file, unfinished -> Files.copy(in, unfinished));
        } catch (IOException e) {
            throw new UsageException("cannot write " + file, e);
        }
    }

    /**
     * Returns the checksum of the contents without carriage returns, since Git and editors change line ends unasked.
     */
    public static String checksum(Contents contents) throws IOException {
        CRC32 checksum = new CRC32();
        contents.writeTo(new OutputStream() {
            @Override
            public void write(int next) {
                if (next != '\r') {
                    checksum.update(next);
                }
            }
        });
        return HexFormat.of().toHexDigits((int) checksum.getValue());
    }

    /**
     * Puts a notice in place of an earlier report, so that the report cannot pass for this run's, even if the run is killed. Until
     * {@link #close}, a {@link #write} that fails brings the earlier report back.
     */
    public synchronized void markUnfinished(Contents notice) {
        if (hasContent()) {
            write(notice, true);
        }
    }

    /** Writes the mark, and then the contents. */
    public synchronized void write(Contents contents) {
        write(contents, false);
    }

    @Override
    public synchronized void close() {
        if (hasBackup) {
            hidden("earlier").toFile().delete();
        }
    }

    private void write(Contents contents, boolean keepsBackup) {
        try {
            requireReplaceable();
            String checksum = checksum(contents);
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                // A pipe or a device, such as /dev/stdout, cannot be replaced.
                print(file, checksum, contents);
                return;
            }
            Path target = target();
            Folders.createParent(target);
            WholeFile.Contents replacement = unfinished -> {
                print(unfinished, checksum, contents);
                copyPermissions(target, unfinished);
                if (mark.isEmpty()) {
                    saveChecksum(checksum);
                }
                if (keepsBackup) {
                    Files.move(target, hidden("earlier"), ATOMIC_MOVE);
                    hasBackup = true;
                }
            };
            WholeFile.write(target, replacement, ATOMIC_MOVE);
        } catch (IOException e) {
            if (hasBackup) {
                hidden("earlier").toFile().renameTo(target().toFile());
            }
            throw new UsageException("cannot write " + file, e);
        }
    }

    private void print(Path to, String checksum, Contents contents) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(to))) {
            out.write(mark.orElse("").formatted(checksum).getBytes(UTF_8));
            contents.writeTo(out);
        }
    }

    /** Also keeps the checksum of the present file, in case that file is not replaced after all. */
    private void saveChecksum(String checksum) throws IOException {
        String both = checksum + "\n" + (hasContent() ? checksum(out -> Files.copy(file, out)) + "\n" : "");
        WholeFile.write(hidden("checksum"), unfinished -> Files.writeString(unfinished, both), ATOMIC_MOVE);
    }

    private static void copyPermissions(Path from, Path to) throws IOException {
        if (Files.exists(from) && Files.getFileAttributeView(from, PosixFileAttributeView.class) != null) {
            Files.setPosixFilePermissions(to, Files.getPosixFilePermissions(from));
        }
    }

    private void requireReplaceable() throws IOException {
        if ((hasContent() || Files.isDirectory(file)) && !isUnedited()) {
            throw new UsageException(
                    file + " exists, and it has been edited or this version of SolverKit did not write it."
                            + " Remove it, or name another file");
        } else if (Files.exists(file) && !Files.isWritable(file)) {
            throw new AccessDeniedException(file.toString());
        }
    }

    private boolean isUnedited() throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            int markLength = mark.orElse("").formatted(checksum(out -> {})).length();
            String start = new String(in.readNBytes(markLength), UTF_8);
            String checksum = checksum(in::transferTo);
            return mark.isPresent()
                    ? start.equals(mark.get().formatted(checksum))
                    : Files.exists(hidden("checksum"))
                            && Files.readAllLines(hidden("checksum")).contains(checksum);
        }
    }

    private boolean hasContent() {
        return Files.isRegularFile(file) && file.toFile().length() > 0;
    }

    /** Returns the file that a link leads to, so that the link itself is kept. */
    private Path target() {
        try {
            return Files.exists(file) ? file.toRealPath() : file.resolveSibling(Files.readSymbolicLink(file));
        } catch (IOException e) {
            return file;
        }
    }

    private Path hidden(String ending) {
        return target().resolveSibling("." + target().getFileName() + "." + ending);
    }
}
