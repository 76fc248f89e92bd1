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
 * Buffers a solution's output, and passes it to the interactor on another thread. Otherwise a slow interactor would
 * block a solution that prints forever, and that solution would never reach its time limit.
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

    /** Tells whether the buffer filled up, so that output was dropped. */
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
                    // The interactor has ended, which Interaction notices by itself.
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
                // The interactor has ended.
            }
        });
        thread.shutdown();
    }
}
