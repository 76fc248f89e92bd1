package dev.solverkit.exec.data;

import java.io.IOException;
import java.io.InputStream;

/** A file that has not been read yet, wherever it is. */
public interface ByteSource {
    InputStream open() throws IOException;
}
