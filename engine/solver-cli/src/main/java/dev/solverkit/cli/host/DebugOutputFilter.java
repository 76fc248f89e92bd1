package dev.solverkit.cli.host;

import dev.solverkit.exec.data.BulkOutput;
import java.io.PrintStream;

/** Passes on a solver's debugging output, except while the solver repeats output that the user has already seen. */
final class DebugOutputFilter extends BulkOutput {
    private final PrintStream target;
    private volatile boolean muted;

    DebugOutputFilter(PrintStream target) {
        this.target = target;
    }

    void silently(Runnable work) {
        muted = true;
        try {
            work.run();
        } finally {
            muted = false;
        }
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        if (!muted) {
            target.write(bytes, offset, length);
        }
    }
}
