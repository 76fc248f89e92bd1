package dev.solverkit.exec.data;

import dev.solverkit.core.Log;
import dev.solverkit.core.UsageException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Runs an action when it is closed, or earlier if the JVM shuts down, as on Ctrl-C.
 *
 * <p>Once the JVM is shutting down, creating or closing a cleanup throws {@link CancellationException}. So nothing new
 * is left running, and a process that Ctrl-C killed gets no verdict.
 */
public final class Cleanup implements AutoCloseable {
    private static final Deque<Cleanup> OPEN = new ArrayDeque<>();
    private static boolean ending;

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(Cleanup::runAll, "solver cleanup"));
    }

    private final Runnable action;

    public Cleanup(Runnable action) {
        this.action = action;
        synchronized (OPEN) {
            if (ending) {
                action.run();
                throw new CancellationException();
            }
            OPEN.push(this);
        }
    }

    /**
     * Returns a cleanup whose action runs only if the JVM shuts down. If the action fails, the other cleanups still
     * run.
     */
    public static Cleanup onCtrlC(Runnable action) {
        AtomicBoolean hasRun = new AtomicBoolean();
        return new Cleanup(() -> {
            try {
                if (isEnding() && !hasRun.getAndSet(true)) {
                    action.run();
                }
            } catch (UsageException | UncheckedIOException e) {
                Log.fallback(Cleanup.class, "a last report that cannot be written", "none");
            }
        });
    }

    /** Tells whether the JVM is shutting down. From then on, a failure may come from the cleanup itself. */
    public static boolean isEnding() {
        synchronized (OPEN) {
            return ending;
        }
    }

    @Override
    public void close() {
        action.run();
        synchronized (OPEN) {
            OPEN.remove(this);
            if (ending) {
                throw new CancellationException();
            }
        }
    }

    private static void runAll() {
        synchronized (OPEN) {
            ending = true;
            OPEN.forEach(cleanup -> cleanup.action.run());
        }
    }
}
