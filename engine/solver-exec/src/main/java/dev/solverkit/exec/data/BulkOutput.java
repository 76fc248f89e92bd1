package dev.solverkit.exec.data;

import java.io.IOException;
import java.io.OutputStream;

/** An output stream whose subclasses implement only the method that writes an array. */
public abstract class BulkOutput extends OutputStream {
    @Override
    public final void write(int oneByte) throws IOException {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public abstract void write(byte[] bytes, int offset, int length) throws IOException;
}
