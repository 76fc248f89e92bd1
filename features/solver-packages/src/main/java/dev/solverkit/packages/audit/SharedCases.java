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
 * Lets idle threads run the last cases of a submission that is still being judged. The submission's own thread takes
 * the results in order, so the verdicts are the same as if it had run every case.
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

    /** Takes the cases that will probably have to run. */
    SharedCases(List<TestCase> likely, Grading grading) {
        waiting = new ArrayDeque<>(likely);
        this.grading = grading;
    }

    /** Offers the cases to the pool's idle threads, each of which opens its own grader. */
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

    /**
     * Runs the case, unless another thread has run it. If that thread failed, the case runs again here, so that the
     * fault is reported.
     */
    CaseResult grade(Grader grader, TestCase test) throws IOException {
        Optional<CaseResult> ahead = claim(test).flatMap(other -> other.result().join());
        return ahead.isPresent() ? ahead.get() : grading.of(grader, test);
    }

    /** Starts no more cases, and waits for those that are running. */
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
