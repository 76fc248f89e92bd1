package dev.solverkit.exec.data;

import java.io.IOException;
import java.io.InterruptedIOException;

/**
 * Keeps a thread's interrupt from being mistaken for something else. An interrupt closes channels and ends waits, so it
 * can look like any failure, or even like a verdict.
 */
public final class Interruption {
    public interface Task<R> {
        R run() throws IOException;
    }

    public interface Wait {
        void run() throws IOException, InterruptedException;
    }

    private Interruption() {}

    /**
     * Returns the task's result, or throws an {@link InterruptedIOException} if this thread is interrupted. The thread
     * stays interrupted.
     */
    public static <R> R throwIfInterruptedDuring(Task<R> task) throws IOException {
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

    /**
     * Waits even if this thread is already interrupted, and then restores the interrupt. A second interrupt ends the
     * wait early.
     */
    public static void waitEvenIfInterrupted(Wait wait) throws IOException {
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
