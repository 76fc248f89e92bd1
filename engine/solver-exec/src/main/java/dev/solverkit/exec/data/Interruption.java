package dev.solverkit.exec.data;

import java.io.IOException;
import java.io.InterruptedIOException;

/** An interrupt closes channels and ends waits, so it can look like any failure, or like a verdict. This tells it for what it is. */
public final class Interruption {
    public interface Task<R> {
        R run() throws IOException;
    }

    public interface Wait {
        void run() throws IOException, InterruptedException;
    }

    private Interruption() {}

    /** Returns the task's result, or throws an {@link InterruptedIOException} if this thread is interrupted. It then stays so. */
    public static <R> R around(Task<R> task) throws IOException {
        check();
        R result;
        try {
            result = task.run();
        } catch (IOException | RuntimeException e) {
            check();
            throw e;
        }
        check();
        return result;
    }

    /** Waits even if this thread has been interrupted, which it then stays. Another interrupt only ends the wait. */
    public static void despite(Wait wait) throws IOException {
        boolean wasInterrupted = Thread.interrupted();
        try {
            wait.run();
        } catch (InterruptedException | InterruptedIOException e) {
            wasInterrupted = true;
        } finally {
            if (wasInterrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private static void check() throws InterruptedIOException {
        if (Thread.currentThread().isInterrupted()) {
            throw new InterruptedIOException("interrupted");
        }
    }
}
