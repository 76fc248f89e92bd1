package dev.solverkit.core.stress;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.judge.BuiltSolution;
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

/** A generator and a trial for each core. The first of each also serves the caller's own thread, between batches. */
final class Jobs implements Closeable {
    record Job(Generator generator, Trial trial) {}

    interface Task<T, R> {
        R run(Job job, T item) throws IOException;
    }

    /** A task's result, or why it has none. Whoever takes them in order meets a fault where a single job would have. */
    record Done<R>(Optional<R> result, Optional<NoVerdictException> fault) {
        R get() {
            return result.orElseThrow(fault::orElseThrow);
        }
    }

    private final List<Job> jobs = new ArrayList<>();
    private final ThreadPool pool;

    /** No process starts until a job needs it. */
    Jobs(int count, long seed, BuiltHelpers built, BuiltSolution solution) throws IOException {
        pool = new ThreadPool(count);
        for (int index = 0; index < count; index++) {
            Generator generator = new Generator(
                    built.generator().orElseThrow(),
                    seed,
                    solution.problem().scratch().newFolder());
            jobs.add(new Job(generator, new Trial(built, Optional.of(generator.runner()), solution)));
        }
    }

    Job first() {
        return jobs.get(0);
    }

    List<Job> all() {
        return jobs;
    }

    /** Does a task for the items in order, until one has a fault or a result that stops it. Returns what was done, which has no gap. */
    <T, R> List<Done<R>> map(List<T> items, Task<T, R> task, Predicate<R> stops) throws IOException {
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
        closeFrom(0);
    }

    /** One that fails leaves no other open. */
    // They only have to be closed.
    @SuppressWarnings("try")
    private void closeFrom(int index) throws IOException {
        if (index < jobs.size()) {
            try (Generator generator = jobs.get(index).generator();
                    Trial trial = jobs.get(index).trial()) {
                closeFrom(index + 1);
            }
        }
    }

    private static <T, R> Done<R> attempt(Task<T, R> task, Job job, T item) throws IOException {
        try {
            return new Done<>(Optional.of(task.run(job, item)), Optional.empty());
        } catch (NoVerdictException e) {
            return new Done<>(Optional.empty(), Optional.of(e));
        }
    }
}
