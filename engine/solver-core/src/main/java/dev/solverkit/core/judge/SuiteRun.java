package dev.solverkit.core.judge;

import static java.util.Objects.requireNonNull;

import dev.solverkit.core.problem.TestCase;
import dev.solverkit.exec.plugin.SolverLogForwarder;
import java.io.Closeable;
import java.io.IOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;

/** Shares cases out among jobs, and reports their results in the suite's order. */
final class SuiteRun {
    /** Grades one case after another, on one thread. */
    interface Job extends Closeable {
        CaseResult grade(TestCase test) throws IOException;

        @Override
        default void close() throws IOException {}
    }

    interface Jobs {
        Job open() throws IOException;
    }

    private final List<TestCase> cases;
    private final int jobs;
    private final Conditions conditions;
    private final Predicate<CaseResult> results;

    private final SharedMachine machine = new SharedMachine();

    private final AtomicInteger nextCase = new AtomicInteger();
    private final Map<Integer, CaseResult> early = new HashMap<>();
    private int reported;
    private boolean wanted = true;

    /** Takes where results go. That says whether more are wanted. */
    SuiteRun(List<TestCase> cases, int jobs, Conditions conditions, Predicate<CaseResult> results) {
        this.cases = cases;
        this.jobs = jobs;
        this.conditions = conditions;
        this.results = results;
    }

    /** Returns how many results it reported. */
    int run(Jobs source) throws IOException {
        try (ThreadPool pool = new ThreadPool(jobs)) {
            pool.map(Collections.nCopies(jobs, source), each -> {
                work(each);
                return each;
            });
            return reported;
        }
    }

    // The scope only has to be open.
    @SuppressWarnings("try")
    private void work(Jobs source) throws IOException {
        try (Job job = source.open()) {
            for (int index; (index = nextCase.getAndIncrement()) < cases.size(); ) {
                TestCase test = cases.get(index);
                try (SolverLogForwarder.Scope named = SolverLogForwarder.duringCase(test.name())) {
                    report(
                            index,
                            machine.grade(
                                    () -> job.grade(test), result -> jobs > 1 && conditions.needsRetryAlone(result)));
                }
            }
        } finally {
            // If this job failed, the others need not go on.
            nextCase.set(cases.size());
        }
    }

    private synchronized void report(int index, CaseResult result) {
        early.put(index, result);
        while (wanted && early.containsKey(reported)) {
            wanted = results.test(requireNonNull(early.remove(reported++)));
        }
        if (!wanted) {
            nextCase.set(cases.size());
        }
    }
}
