package dev.solverkit.core.judge;

import static java.util.Objects.requireNonNull;

import dev.solverkit.exec.data.Interruption;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/** Runs tasks side by side, on a fixed number of threads. */
public final class ThreadPool implements AutoCloseable {
    public interface Task<T, R> {
        R run(T item) throws IOException;
    }

    private static final int MAX_ENDING_SECONDS = 10;

    private final ExecutorService threads;
    private final int size;

    public ThreadPool(int size) {
        this.size = size;
        threads = Executors.newFixedThreadPool(size);
    }

    /** Returns the results in the order of the items. It waits for them all, and then throws what the first that failed threw. */
    public <T, R> List<R> map(List<T> items, Task<T, R> task) throws IOException {
        try {
            List<R> results = new ArrayList<>();
            for (Future<R> done : threads.invokeAll(items.stream()
                    .<Callable<R>>map(item -> () -> task.run(item))
                    .toList())) {
                results.add(done.get());
            }
            return results;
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

    /** Has each thread but the caller's run a task, once all earlier ones have started. Its result or failure is dropped. */
    public void offerToOthers(Callable<?> task) {
        for (int other = 1; other < size; other++) {
            Future<?> unused = threads.submit(task);
        }
    }

    /** Stops the tasks, and waits until they have ended their processes, also if this thread is interrupted. */
    @Override
    public void close() throws IOException {
        threads.shutdownNow();
        Interruption.despite(() -> threads.awaitTermination(MAX_ENDING_SECONDS, TimeUnit.SECONDS));
    }
}
