package dev.solverkit.packages.audit;

import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.judge.Grader;
import dev.solverkit.core.parallel.ParallelMap;
import dev.solverkit.core.problem.TestCase;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Phaser;

/**
 * Lets threads that have no submission left run the last cases of one that is still being judged. Its own thread takes the results
 * in order, so the verdicts are those that it would reach alone.
 */
final class SharedCases implements AutoCloseable {
    interface Grading {
        CaseResult of(Grader grader, TestCase test) throws IOException;
    }

    private record Taken(TestCase test, CompletableFuture<Optional<CaseResult>> result) {}

    private final Deque<TestCase> waiting;
    private final Map<String, Taken> taken = new HashMap<>();
    private final Phaser threads = new Phaser(1);
    private final Grading grading;

    /** Takes the cases that are likely to be needed. */
    SharedCases(List<TestCase> likely, Grading grading) {
        waiting = new ArrayDeque<>(likely);
        this.grading = grading;
    }

    /** Each thread that joins in opens a grader of its own. */
    void shareWith(ParallelMap pool, Callable<Grader> graders) {
        pool.offerToOthers(() -> {
            if (join()) {
                try (Grader own = graders.call()) {
                    work(own);
                } finally {
                    threads.arriveAndDeregister();
                }
            }
            return this;
        });
    }

    /** Runs the case unless another thread has. If that one could not, the fault shows here. */
    CaseResult grade(Grader grader, TestCase test) throws IOException {
        Optional<CaseResult> ahead = claim(test).flatMap(other -> other.result().join());
        return ahead.isPresent() ? ahead.get() : grading.of(grader, test);
    }

    /** Starts no more cases, and waits for those that run. */
    @Override
    public void close() {
        synchronized (this) {
            waiting.clear();
        }
        threads.arriveAndAwaitAdvance();
    }

    private void work(Grader own) throws IOException {
        for (Optional<Taken> next = takeLast(); next.isPresent(); next = takeLast()) {
            try {
                next.get()
                        .result()
                        .complete(Optional.of(grading.of(own, next.get().test())));
            } finally {
                next.get().result().complete(Optional.empty());
            }
        }
    }

    private synchronized boolean join() {
        if (waiting.isEmpty()) {
            return false;
        }
        threads.register();
        return true;
    }

    private synchronized Optional<Taken> claim(TestCase test) {
        waiting.remove(test);
        return Optional.ofNullable(taken.remove(test.name()));
    }

    private synchronized Optional<Taken> takeLast() {
        Optional<Taken> last =
                Optional.ofNullable(waiting.pollLast()).map(test -> new Taken(test, new CompletableFuture<>()));
        last.ifPresent(next -> taken.put(next.test().name(), next));
        return last;
    }
}
