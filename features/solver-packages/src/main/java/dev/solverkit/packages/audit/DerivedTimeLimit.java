package dev.solverkit.packages.audit;

import dev.solverkit.core.judge.BuiltProblem;
import dev.solverkit.core.judge.Conditions;
import dev.solverkit.core.parallel.ParallelMap;
import dev.solverkit.core.problem.Protocol;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.exec.program.Toolchain;
import dev.solverkit.packages.model.Expectation;
import dev.solverkit.packages.model.PackageContents;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Derives a package's time limit for a search, as an audit does and with the same cached results. */
public final class DerivedTimeLimit {
    private DerivedTimeLimit() {}

    /** Returns none if no submission has passed. */
    public static Optional<Duration> of(PackageContents contents, Toolchain toolchain) throws IOException {
        Rules rules = contents.problem().rules();
        int jobs = Conditions.defaultJobs(
                rules.limitsInForce(), toolchain.platform().processes().isMeasured());
        ResultCache cache = new ResultCache(toolchain, false);
        try (BuiltProblem built = new BuiltProblem(contents.problem(), toolchain);
                ParallelMap pool = new ParallelMap(jobs)) {
            List<SubmissionRun.Case> cases = pool
                    .map(
                            contents.problem().tests().cases(),
                            test -> SubmissionRun.Case.of(test, rules.protocol().equals(Protocol.BATCH)))
                    .stream()
                    .filter(next -> next.fault().isEmpty())
                    .toList();
            List<SubmissionRun> timed = SubmissionRun.allOf(contents, built, pool, cache).stream()
                    .filter(run -> cases.stream()
                            .anyMatch(next -> run.bounds(
                                    Expectation.Bound.LOWER, next.test().name())))
                    .toList();
            pool.map(timed, run -> TimeLimits.measure(run, cases, rules, () -> {}));
            TimeLimits times = new TimeLimits(contents.solutions().timing(), timed);
            return times.slowestAccepted().map(any -> Duration.ofMillis(times.derived()));
        }
    }
}
