package dev.solverkit.exec.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;

/** The contents of a file, which may be on disk, in a zip or in memory. It can be opened many times. */
public interface ByteSource {
    InputStream open() throws IOException;

    static ByteSource of(String text) {
        return () -> new ByteArrayInputStream(text.getBytes(UTF_8));
    }
}
