package dev.solverkit.exec.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solverkit.exec.data.BulkOutput;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Locale;

/** Replaces {@code System.out} while a solver runs. It redirects the output, and remembers whether there was any. */
final class DebugOutput extends BulkOutput {
    private final OutputStream target;
    private volatile boolean used;

    private DebugOutput(OutputStream target) {
        this.target = target;
    }

    /** Sets up the JVM as a solver's contract says: an empty {@code System.in}, redirected output and the US locale. */
    static DebugOutput install(OutputStream target) {
        DebugOutput output = new DebugOutput(target);
        System.setIn(InputStream.nullInputStream());
        System.setOut(new PrintStream(output, true, UTF_8));
        System.setErr(new PrintStream(new DebugOutput(target), true, UTF_8));
        Locale.setDefault(Locale.US);
        return output;
    }

    boolean wasUsed() {
        return used;
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        used = true;
        target.write(bytes, offset, length);
        target.flush();
    }
}
