package dev.solverkit.exec.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;

/** The contents of a file, which may be on disk, in a zip or in memory. It can be opened many times. */
public interface ByteSource {
    InputStream open() throws IOException;

    static ByteSource of(String text) {
        return () -> new ByteArrayInputStream(text.getBytes(UTF_8));
    }

    /** Returns the first bytes, or all if there are fewer. */
    default byte[] start(int maxBytes) throws IOException {
        try (InputStream in = open()) {
            return in.readNBytes(maxBytes);
        }
    }

    /**
     * Reads a small file whole. Takes the file's name for messages.
     *
     * @throws UsageException if the file is larger than the limit, or cannot be read
     */
    default byte[] readWhole(String name, long maxBytes) {
        try (InputStream in = open()) {
            byte[] bytes = in.readNBytes(Math.toIntExact(maxBytes + 1));
            if (bytes.length > maxBytes) {
                throw new UsageException(name + " may hold " + Text.size(maxBytes) + ", but is larger");
            }
            return bytes;
        } catch (IOException e) {
            throw new UsageException("cannot read " + name, e);
        }
    }
}
