package dev.solverkit.core.judge;

import dev.solverkit.core.parallel.Workers;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.exec.plugin.SolverLogForwarder;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Grades the cases of a suite on several threads, and reports the results in the suite's order. */
final class SuiteRun {
    /** Grades one case after another, on one thread. */
    interface CaseGrader extends Closeable {
        CaseResult grade(TestCase test) throws IOException;

        @Override
        default void close() throws IOException {}
    }

    private final int threads;
    private final Conditions conditions;
    private final ExclusiveRetry retry = new ExclusiveRetry();

    SuiteRun(int threads, Conditions conditions) {
        this.threads = threads;
        this.conditions = conditions;
    }

    /** Hands over the results, up to and including the first that {@code isLast} accepts. */
    void run(
            List<TestCase> cases,
            Workers.Opener<CaseGrader> graders,
            Predicate<CaseResult> isLast,
            Consumer<CaseResult> results)
            throws IOException {
        try (Workers<CaseGrader> workers = new Workers<>(threads, graders)) {
            workers.forEachInOrder(cases, this::grade, isLast, results);
        }
    }

    // The scope only has to be open.
    @SuppressWarnings("try")
    private CaseResult grade(CaseGrader grader, TestCase test) throws IOException {
        try (SolverLogForwarder.Scope named = SolverLogForwarder.duringCase(test.name())) {
            CaseResult result =
                    retry.grade(() -> grader.grade(test), first -> threads > 1 && conditions.needsRetryAlone(first));
            return conditions.rules().scoring().map(result::scoredBy).orElse(result);
        }
    }
}
