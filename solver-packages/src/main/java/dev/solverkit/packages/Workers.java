package dev.solverkit.packages;

import dev.solverkit.core.judge.Parallel;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;

/** Shares tasks out among the cores. */
final class Workers implements AutoCloseable {
    interface Task<T, R> {
        R run(T item) throws IOException;
    }

    private final ExecutorService pool;

    Workers(int count) {

        pool = Executors.newFixedThreadPool(count);
    }

    /** Returns the results in the order of the items. */
    <T, R> List<R> map(List<T> items, Task<T, R> task) throws IOException {
        Map<Integer, R> results = new ConcurrentSkipListMap<>();
        List<Callable<Object>> jobs = IntStream.range(0, items.size())
                .<Callable<Object>>mapToObj(
                        index -> () -> results.merge(index, task.run(items.get(index)), (one, other) -> one))
                .toList();
        Parallel.run(pool, jobs);
        return List.copyOf(results.values());
    }

    @Override
    public void close() {
        pool.shutdownNow();
    }
}
