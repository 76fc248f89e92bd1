package dev.solverkit.exec.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;

/** A file that has not been read yet, wherever it is. */
public interface ByteSource {
    InputStream open() throws IOException;

    static ByteSource of(String text) {
        return () -> new ByteArrayInputStream(text.getBytes(UTF_8));
    }
}
