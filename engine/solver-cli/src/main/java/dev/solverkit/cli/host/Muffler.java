package dev.solverkit.cli.host;

import dev.solverkit.exec.data.BulkOutput;
import java.io.PrintStream;

/** Passes on a solver's debugging output, except while it repeats what the user has seen. */
final class Muffler extends BulkOutput {
    private final PrintStream target;
    private volatile boolean muted;

    Muffler(PrintStream target) {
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
