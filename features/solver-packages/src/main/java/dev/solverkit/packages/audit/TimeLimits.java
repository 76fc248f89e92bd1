package dev.solverkit.packages.audit;

import dev.solverkit.core.Limits;
import dev.solverkit.core.Text;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.packages.model.Expectation;
import dev.solverkit.packages.model.Finding;
import dev.solverkit.packages.model.PackageContents;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Derives a package's time limit, and works out how near its submissions come to it. */
record TimeLimits(PackageContents.Timing timing, List<SubmissionRun> runs) {
    /** The time limit while the real one is not known yet. */
    private static final long MEASURING_MILLIS = 20_000;

    /** Returns a package's limits with another time limit. */
    static Limits within(long timeMillis, Rules rules) {
        return Rules.ofTimeLimit(timeMillis).orElse(rules).limitsInForce();
    }

    /** Runs a submission on the cases for which it must be fast enough, and returns those cases. */
    static List<SubmissionRun.Case> measure(
            SubmissionRun run, List<SubmissionRun.Case> cases, Rules rules, Runnable done) throws IOException {
        List<SubmissionRun.Case> timed = cases.stream()
                .filter(next -> run.bounds(Expectation.Bound.LOWER, next.test().name()))
                .toList();
        run.judge(timed, within(MEASURING_MILLIS, rules), 1, done);
        return timed;
    }

    /** Returns the time limit that follows from the runs which {@link #measure} has made. */
    long derived() {
        return timing.limitFor(slowestAccepted().map(AuditReport.Near::millis).orElse(0L));
    }

    /** Leaves out the submissions that are not as expected, which say nothing about what the limit should be. */
    Optional<AuditReport.Near> slowestAccepted() {
        return runs.stream()
                .filter(run -> run.forbidden().isEmpty())
                .flatMap(run -> slowest(run, Expectation.Bound.LOWER).stream())
                .filter(near -> !near.wasStopped())
                .max(Comparator.comparingLong(AuditReport.Near::millis));
    }

    AuditReport.TimeLimit report(long limit, boolean isDerived) {
        long enough = Math.round(limit * timing.tooSlowFactor());
        Optional<AuditReport.Near> tooSlow = runs.stream()
                .flatMap(run -> slowest(run, Expectation.Bound.UPPER).stream())
                .filter(AuditReport.Near::wasStopped)
                // A submission that was stopped for sleeping has used almost no time, and would have slept on.
                .map(near -> near.millis() > limit && near.millis() < enough
                        ? new AuditReport.Near(near.submission(), near.millis(), false)
                        : new AuditReport.Near(near.submission(), enough, true))
                .min(Comparator.comparingLong(AuditReport.Near::millis));
        Optional<AuditReport.Near> slowest = runs.stream()
                .flatMap(run -> slowest(run, Expectation.Bound.LOWER).stream())
                .filter(AuditReport.Near::wasStopped)
                .map(near -> new AuditReport.Near(near.submission(), limit, true))
                .findFirst()
                .or(this::slowestAccepted);
        return new AuditReport.TimeLimit(
                limit, isDerived, Math.round(limit / timing.acceptedFactor()), enough, slowest, tooSlow);
    }

    /**
     * Times differ between machines, so a margin that is too small is only a warning. It is a fault if the format then
     * has no valid limit at all.
     */
    List<Finding> findings(AuditReport.TimeLimit limit) {
        List<Finding> findings = new ArrayList<>();
        slowestAccepted()
                .filter(near -> near.millis() * timing.acceptedFactor() > limit.millis())
                .ifPresent(near -> findings.add(finding(
                        Finding.Kind.WARNING,
                        near,
                        "the time limit should be " + Text.number(timing.acceptedFactor()) + " times that")));
        limit.fastestTooSlow()
                .filter(near -> !near.wasStopped())
                .ifPresent(near -> findings.add(finding(
                        limit.isDerived() && timing.isStrict() ? Finding.Kind.UNEXPECTED : Finding.Kind.WARNING,
                        near,
                        "it should take " + Text.number(timing.tooSlowFactor()) + " times the limit")));
        return findings;
    }

    private static Finding finding(Finding.Kind kind, AuditReport.Near near, String rule) {
        return new Finding(
                kind,
                near.submission(),
                "it takes " + Text.time(near.millis()) + ", and " + rule,
                List.of(),
                near.submission());
    }

    private static Optional<AuditReport.Near> slowest(SubmissionRun run, Expectation.Bound bound) {
        return run.results().stream()
                .filter(result -> run.bounds(bound, result.name()) && result.verdict() != Verdict.CE)
                .max(Comparator.comparing((CaseResult result) -> result.verdict() == Verdict.TLE)
                        .thenComparingLong(CaseResult::millis))
                .map(result -> new AuditReport.Near(run.name(), result.millis(), result.verdict() == Verdict.TLE));
    }
}
