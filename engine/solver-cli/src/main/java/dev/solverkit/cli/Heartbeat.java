package dev.solverkit.cli;

import dev.solverkit.exec.data.BulkOutput;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Calls back whenever a command has printed nothing for some time, unless the command is waiting for its user. */
final class Heartbeat {
    private static final int CHECKS_PER_SILENCE = 8;

    /** The number of reads and writes that are under way. One may take any time, as with a pager or a keyboard. */
    private final AtomicInteger waits = new AtomicInteger();

    private volatile long lastSignOfLife = System.nanoTime();

    /** Returns a stream whose writes end a silence. */
    OutputStream watch(OutputStream target) {
        return new BulkOutput() {
            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                beginWait();
                try {
                    target.write(bytes, offset, length);
                } finally {
                    endWait();
                }
            }

            @Override
            public void flush() throws IOException {
                target.flush();
            }
        };
    }

    void beginWait() {
        waits.incrementAndGet();
    }

    void endWait() {
        lastSignOfLife = System.nanoTime();
        waits.decrementAndGet();
    }

    /** Does the work. After each silence, another thread gives {@code onSilence} the time since the start. */
    <T> T during(Supplier<T> work, Duration silence, Consumer<Duration> onSilence) {
        long start = System.nanoTime();
        Timer timer = new Timer("solver heartbeat", true);
        long period = silence.toMillis() / CHECKS_PER_SILENCE;
        timer.schedule(
                new TimerTask() {
                    @Override
                    public void run() {
                        if (waits.get() == 0 && System.nanoTime() - lastSignOfLife >= silence.toNanos()) {
                            onSilence.accept(Duration.ofNanos(System.nanoTime() - start));
                        }
                    }
                },
                period,
                period);
        try {
            return work.get();
        } finally {
            timer.cancel();
        }
    }
}
