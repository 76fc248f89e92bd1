package dev.solverkit.exec.run;

import dev.solverkit.core.Limits;
import dev.solverkit.exec.data.BulkOutput;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Takes what a solution prints at once, however slowly the interactor reads it. Otherwise a solution that prints without end
 * would only wait, and never reach its time limit.
 */
final class AsyncOutput extends BulkOutput {
    static final long MAX_BYTES = 64 * Limits.MEGABYTE;

    private final OutputStream target;
    private final ExecutorService thread = Executors.newSingleThreadExecutor();
    private final AtomicLong waiting = new AtomicLong();
    private volatile boolean overflowed;

    AsyncOutput(OutputStream target) {
        this.target = target;
    }

    /** Tells whether it has had to drop what came. */
    boolean overflowed() {
        return overflowed;
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        overflowed = overflowed || waiting.addAndGet(length) > MAX_BYTES;
        if (!overflowed) {
            byte[] chunk = Arrays.copyOfRange(bytes, offset, offset + length);
            thread.execute(() -> {
                try {
                    target.write(chunk);
                } catch (IOException e) {
                    // The interactor has ended, which is seen elsewhere.
                }
                waiting.addAndGet(-length);
            });
        }
    }

    @Override
    public void close() {
        thread.execute(() -> {
            try {
                target.close();
            } catch (IOException e) {
                // The same.
            }
        });
        thread.shutdown();
    }
}
