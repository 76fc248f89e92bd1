package dev.solverkit.core.parallel;

import static java.util.Objects.requireNonNull;

import dev.solverkit.exec.data.Interruption;
import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Applies a task to the items of a list on a fixed number of threads. Results come in the order of the items, so a caller gets what
 * it would get on one thread.
 */
public final class ParallelMap implements Closeable {
    public interface Task<T, R> {
        R run(T item) throws IOException;
    }

    /** A task that is also given the index of its thread, from 0, or that thread's own worker. */
    public interface WorkerTask<W, T, R> {
        R run(W worker, T item) throws IOException;
    }

    private static final int MAX_SHUTDOWN_SECONDS = 10;

    private final ExecutorService threads;
    private final int size;

    public ParallelMap(int threads) {
        size = threads;
        this.threads = Executors.newFixedThreadPool(threads);
    }

    /** Returns the results of all the items. If a task throws, no further item starts, and the exception is rethrown. */
    public <T, R> List<R> map(List<T> items, Task<T, R> task) throws IOException {
        List<R> results = new ArrayList<>();
        forEachInOrder(items, (Integer thread, T item) -> task.run(item), result -> false, results::add);
        return results;
    }

    /**
     * Hands the results to a consumer as they become ready: in order, and one at a time. The first result that {@code isLast}
     * accepts is the last one handed over. Once any task has given such a result or has thrown, no further item starts. The call
     * returns when the running tasks have ended, and then rethrows the first exception that precedes the last result.
     */
    public <T, R> void forEachInOrder(
            List<T> items, WorkerTask<Integer, T, R> task, Predicate<R> isLast, Consumer<R> consumer)
            throws IOException {
        Pass<T, R> pass = new Pass<>(items, task, isLast, consumer);
        List<Callable<Object>> loops = IntStream.range(0, Math.min(size, items.size()))
                .<Runnable>mapToObj(thread -> () -> pass.work(thread))
                .map(Executors::callable)
                .toList();
        try {
            threads.invokeAll(loops);
        } catch (InterruptedException e) {
            pass.stopAfter(-1, null);
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        }
        pass.rethrowFirstFailure();
    }

    /** Has each thread but the caller's run a task, once the thread has no item left. The task's result or failure is dropped. */
    public void offerToOthers(Callable<?> task) {
        for (int other = 1; other < size; other++) {
            Future<?> unused = threads.submit(task);
        }
    }

    /** Interrupts the tasks, and waits until they have ended their processes, even if the calling thread is interrupted. */
    @Override
    public void close() throws IOException {
        threads.shutdownNow();
        Interruption.waitEvenIfInterrupted(() -> threads.awaitTermination(MAX_SHUTDOWN_SECONDS, TimeUnit.SECONDS));
    }

    private static void rethrow(Throwable thrown) throws IOException {
        if (thrown instanceof IOException fault) {
            throw fault;
        } else if (thrown instanceof Error error) {
            throw error;
        }
        throw (RuntimeException) thrown;
    }

    /** The state that the threads share during one pass over a list. */
    private static final class Pass<T, R> {
        private final List<T> items;
        private final WorkerTask<Integer, T, R> task;
        private final Predicate<R> isLast;
        private final Consumer<R> consumer;
        private final AtomicInteger nextToStart = new AtomicInteger();

        /** The results that wait for an earlier item to finish, by the index of their item. */
        private final Map<Integer, R> waiting = new HashMap<>();

        private @Nullable Throwable failure;
        private int nextToHandOver;
        private int lastWanted = Integer.MAX_VALUE;

        Pass(List<T> items, WorkerTask<Integer, T, R> task, Predicate<R> isLast, Consumer<R> consumer) {
            this.items = items;
            this.task = task;
            this.isLast = isLast;
            this.consumer = consumer;
        }

        void work(int thread) {
            for (int index; (index = nextToStart.getAndIncrement()) < items.size(); ) {
                try {
                    finish(index, task.run(thread, items.get(index)));
                } catch (IOException | RuntimeException | Error e) {
                    stopAfter(index, e);
                }
            }
        }

        synchronized void rethrowFirstFailure() throws IOException {
            if (failure != null) {
                rethrow(failure);
            }
        }

        private synchronized void finish(int index, R result) {
            if (isLast.test(result)) {
                stopAfter(index, null);
            }
            waiting.put(index, result);
            while (nextToHandOver <= lastWanted && waiting.containsKey(nextToHandOver)) {
                int current = nextToHandOver++;
                try {
                    consumer.accept(requireNonNull(waiting.remove(current)));
                } catch (RuntimeException | Error e) {
                    stopAfter(current, e);
                }
            }
        }

        /** Of several reasons to stop, the one at the earliest item counts, as it would on one thread. */
        synchronized void stopAfter(int index, @Nullable Throwable thrown) {
            nextToStart.set(items.size());
            if (index <= lastWanted) {
                lastWanted = index;
                failure = thrown;
            }
        }
    }
}
