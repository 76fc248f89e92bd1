package dev.solverkit.core.stress;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.judge.ThreadPool;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;

/** Something to work with for each core. The first also serves the caller's own thread, between batches. */
final class Jobs<J extends Closeable> implements Closeable {
    interface Opener<J> {
        J open(int index) throws IOException;
    }

    interface Task<J, T, R> {
        R run(J job, T item) throws IOException;
    }

    /** A task's result, or why it has none. Whoever takes them in order meets a fault where a single job would have. */
    record Done<R>(Optional<R> result, Optional<NoVerdictException> fault) {
        R get() {
            return result.orElseThrow(fault::orElseThrow);
        }
    }

    private final List<J> jobs = new ArrayList<>();
    private final ThreadPool pool;

    /** No process starts until a job needs it. */
    Jobs(int count, Opener<J> opener) throws IOException {
        for (int index = 0; index < count; index++) {
            jobs.add(opener.open(index));
        }
        pool = new ThreadPool(count);
    }

    J first() {
        return jobs.get(0);
    }

    List<J> all() {
        return jobs;
    }

    /** Does a task for the items in order, until one has a fault or a result that stops it. Returns what was done, which has no gap. */
    <T, R> List<Done<R>> map(List<T> items, Task<J, T, R> task, Predicate<R> stops) throws IOException {
        Map<Integer, Done<R>> results = new ConcurrentSkipListMap<>();
        AtomicInteger next = new AtomicInteger();
        AtomicBoolean stopped = new AtomicBoolean();
        pool.map(jobs.subList(0, Math.min(jobs.size(), items.size())), job -> {
            for (int index; !stopped.get() && (index = next.getAndIncrement()) < items.size(); ) {
                Done<R> done = attempt(task, job, items.get(index));
                results.put(index, done);
                stopped.compareAndSet(false, done.result().map(stops::test).orElse(true));
            }
            return job;
        });
        return List.copyOf(results.values());
    }

    @Override
    public void close() throws IOException {
        pool.close();
        closeAll(jobs);
    }

    /** One that fails leaves no other open. */
    // It only has to be closed.
    @SuppressWarnings("try")
    static void closeAll(List<? extends Closeable> all) throws IOException {
        if (!all.isEmpty()) {
            try (Closeable first = all.get(0)) {
                closeAll(all.subList(1, all.size()));
            }
        }
    }

    private <T, R> Done<R> attempt(Task<J, T, R> task, J job, T item) throws IOException {
        try {
            return new Done<>(Optional.of(task.run(job, item)), Optional.empty());
        } catch (NoVerdictException e) {
            return new Done<>(Optional.empty(), Optional.of(e));
        }
    }
}
