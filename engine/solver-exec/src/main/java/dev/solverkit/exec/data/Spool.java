package dev.solverkit.exec.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solverkit.core.Text;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * An output stream that collects a {@link Content}, up to a size limit. Past the limit it stores nothing more, and each
 * write throws.
 */
public final class Spool extends BulkOutput {
    /**
     * Thrown past the limit. It is unchecked so that it gets through a {@code PrintWriter}, and stops a solver that
     * prints forever.
     */
    public static final class Overflow extends RuntimeException {
        private Overflow(long limit) {
            super("it is larger than " + Text.size(limit));
        }
    }

    private final Path file;
    private final long limit;
    private final ByteArrayOutputStream memory = new ByteArrayOutputStream();
    private @Nullable OutputStream disk;
    private @Nullable IOException failure;
    private long size;

    /** The file is written, or replaced, only if the content turns out to be large. */
    public Spool(Path file, long limit) {
        this.file = file;
        this.limit = limit;
    }

    public static Content of(String text, Path file) throws IOException {
        return of(text.getBytes(UTF_8), file);
    }

    public static Content of(byte[] bytes, Path file) throws IOException {
        Spool spool = new Spool(file, Long.MAX_VALUE);
        spool.write(bytes);
        return spool.finish();
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
        size += length;
        if (overflowed()) {
            throw new Overflow(limit);
        }
        try {
            if (disk == null && size > Content.MAX_IN_MEMORY) {
                Files.deleteIfExists(file);
                disk = new BufferedOutputStream(new FileOutputStream(file.toFile()), 1 << 16);
                memory.writeTo(disk);
            }
            (disk == null ? memory : disk).write(bytes, offset, length);
        } catch (IOException e) {
            // Saved for finish(), since a full disk is not the fault of the program that is printing.
            failure = e;
        }
    }

    /** Returns the number of bytes written, including those past the limit. */
    public synchronized long size() {
        return size;
    }

    public synchronized boolean overflowed() {
        return size > limit;
    }

    /** Ends the writing, and returns what was collected. */
    public synchronized Content finish() throws IOException {
        if (disk != null) {
            disk.close();
        }
        if (failure != null) {
            throw failure;
        }
        return disk == null ? new Content(memory.toByteArray(), null) : Content.ofFile(file);
    }
}
