package dev.solverkit.core.parallel;

import static java.util.Objects.requireNonNull;

import dev.solverkit.core.NoVerdictException;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * A {@link ParallelMap} in which each thread has a worker of its own, such as a runner with its process. A worker is opened when it
 * is first needed. Between two passes, the caller may use the workers on its own thread.
 */
public final class Workers<W extends Closeable> implements Closeable {
    public interface Opener<W> {
        W open(int thread) throws IOException;
    }

    /** A task's result, or the reason why no verdict was possible. */
    public record Attempt<R>(Optional<R> result, Optional<NoVerdictException> fault) {
        /** Returns the result, or throws the fault. */
        public R get() {
            return result.orElseThrow(fault::orElseThrow);
        }
    }

    private final Map<Integer, W> opened = new ConcurrentSkipListMap<>();
    private final Opener<W> opener;
    private final ParallelMap threads;

    public Workers(int count, Opener<W> opener) {
        this.opener = opener;
        threads = new ParallelMap(count);
    }

    /** Returns the worker of a thread. */
    public W get(int thread) throws IOException {
        if (!opened.containsKey(thread)) {
            opened.put(thread, opener.open(thread));
        }
        return requireNonNull(opened.get(thread));
    }

    public Collection<W> opened() {
        return opened.values();
    }

    /** See {@link ParallelMap#forEachInOrder}. */
    public <T, R> void forEachInOrder(
            List<T> items, ParallelMap.WorkerTask<W, T, R> task, Predicate<R> isLast, Consumer<R> consumer)
            throws IOException {
        threads.forEachInOrder(items, (thread, item) -> task.run(get(thread), item), isLast, consumer);
    }

    /**
     * Returns an attempt for each item, up to and including the first that has a fault or the last result. The caller can thus use
     * the results that precede a fault.
     */
    public <T, R> List<Attempt<R>> attemptEach(List<T> items, ParallelMap.WorkerTask<W, T, R> task, Predicate<R> isLast)
            throws IOException {
        List<Attempt<R>> attempts = new ArrayList<>();
        forEachInOrder(
                items,
                (worker, item) -> attempt(task, worker, item),
                attempt -> attempt.result().map(isLast::test).orElse(true),
                attempts::add);
        return attempts;
    }

    @Override
    public void close() throws IOException {
        threads.close();
        closeAll(List.copyOf(opened.values()));
    }

    /** Closes every resource, even if closing another has failed. */
    // The resource only has to be closed.
    @SuppressWarnings("try")
    public static void closeAll(List<? extends Closeable> resources) throws IOException {
        if (!resources.isEmpty()) {
            try (Closeable first = resources.get(0)) {
                closeAll(resources.subList(1, resources.size()));
            }
        }
    }

    private <T, R> Attempt<R> attempt(ParallelMap.WorkerTask<W, T, R> task, W worker, T item) throws IOException {
        try {
            return new Attempt<>(Optional.of(task.run(worker, item)), Optional.empty());
        } catch (NoVerdictException e) {
            return new Attempt<>(Optional.empty(), Optional.of(e));
        }
    }
}
