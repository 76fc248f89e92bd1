package dev.solverkit.core.judge;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;

/** Runs jobs side by side. */
public final class Parallel {
    private Parallel() {}

    /** Waits for them all, and throws what the first that failed threw. */
    public static void run(ExecutorService pool, List<Callable<Object>> jobs) throws IOException {
        try {
            for (Future<Object> done : pool.invokeAll(jobs)) {
                done.get();
            }
        } catch (ExecutionException e) {
            if (e.getCause() instanceof IOException fault) {
                throw fault;
            } else if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw (RuntimeException) requireNonNull(e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        }
    }
}
