package dev.solverkit.packages.audit;

import static java.util.stream.Collectors.toSet;

import dev.solverkit.core.Supported;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.problem.Scoring;
import dev.solverkit.core.verify.PackageVerified;
import dev.solverkit.exec.process.Usage;
import dev.solverkit.packages.model.Finding;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The result of auditing one package.
 *
 * @param cases the names of all the cases, in order
 * @param timeLimit none if nothing could be judged
 * @param invalidInputs the names of the cases that a validator rejected. No submission is judged on them
 * @param madeAnswers how many missing answers each solution generated for this run, by the solution's name
 * @param savedAnswers how many of those answers were written into the package
 */
@Supported
public record AuditReport(
        String name,
        List<String> cases,
        Optional<TimeLimit> timeLimit,
        List<String> invalidInputs,
        List<Row> submissions,
        List<Finding> findings,
        Map<String, Integer> madeAnswers,
        int savedAnswers) {

    /**
     * The results of one submission.
     *
     * @param verdict none if it was skipped
     * @param scores the total and then the score of each group. It is empty if the problem has no scores
     * @param asExpected none if it was skipped, or if something else, such as the checker, is at fault for its results
     * @param reused how many of its results came from the cache
     */
    @Supported
    public record Row(
            String name,
            Optional<Verdict> verdict,
            List<Scoring.Score> scores,
            Optional<Boolean> asExpected,
            List<CaseResult> results,
            int reused) {
        public Optional<Scoring.Score> score() {
            return scores.stream().findFirst();
        }

        /** Returns the time of its slowest run, and the memory of its largest. */
        public Usage usage() {
            return results.stream().map(CaseResult::usage).reduce(Usage.NONE, Usage::max);
        }
    }

    /**
     * The time limit, and how near the submissions come to it.
     *
     * @param fastEnoughMillis the most that an accepted submission should take
     * @param tooSlowMillis the least that a submission should take if it is meant to be too slow
     * @param slowestAccepted the slowest of the runs that must pass
     * @param fastestTooSlow the slowest run of whichever too slow submission comes nearest to passing
     */
    @Supported
    public record TimeLimit(
            long millis,
            boolean isDerived,
            long fastEnoughMillis,
            long tooSlowMillis,
            Optional<Near> slowestAccepted,
            Optional<Near> fastestTooSlow) {}

    /** The time of a submission. If it was stopped, it would have taken longer. */
    @Supported
    public record Near(String submission, long millis, boolean wasStopped) {}

    /** Returns a report that has only findings, such as that of an unreadable package. */
    public static AuditReport of(String name, List<Finding> findings) {
        return new AuditReport(
                name, List.of(), Optional.empty(), List.of(), List.of(), List.copyOf(findings), Map.of(), 0);
    }

    /** Returns how many results come from the cache. */
    public int reused() {
        return submissions.stream().mapToInt(Row::reused).sum();
    }

    public boolean has(Finding.Kind kind) {
        return findings.stream().anyMatch(finding -> finding.kind() == kind);
    }

    /** Tells whether everything that was selected was checked, and is as expected. */
    public boolean passed() {
        return !has(Finding.Kind.UNEXPECTED) && !has(Finding.Kind.SKIPPED) && !has(Finding.Kind.UNREADABLE);
    }

    /** Returns how many warnings would stop an export. */
    public long warningsThatStopExport() {
        return findings.stream().filter(Finding::stopsExport).count();
    }

    AuditReport adding(List<Finding> more) {
        return afterSaving(savedAnswers, more);
    }

    AuditReport afterSaving(int saved, List<Finding> more) {
        return with(Stream.concat(findings.stream(), more.stream()).toList(), saved);
    }

    /** Returns this report with a fault for each warning that stops an export. */
    AuditReport inExport() {
        return with(findings.stream().map(Finding::inExport).toList(), savedAnswers);
    }

    private AuditReport with(List<Finding> all, int saved) {
        return new AuditReport(name, cases, timeLimit, invalidInputs, submissions, all, madeAnswers, saved);
    }

    /** Returns the event that tells listeners about this report. */
    PackageVerified summary() {
        List<PackageVerified.Check> checks = new ArrayList<>();
        for (Finding finding : findings) {
            if (finding.kind() != Finding.Kind.WARNING) {
                checks.add(new PackageVerified.Check(
                        finding.subject(),
                        finding.kind() == Finding.Kind.SKIPPED || finding.kind() == Finding.Kind.LEFT_OUT
                                ? PackageVerified.Status.SKIPPED
                                : PackageVerified.Status.FAILED,
                        0,
                        finding.message(),
                        List.copyOf(finding.detail())));
            }
        }
        Set<String> named = checks.stream().map(PackageVerified.Check::subject).collect(toSet());
        for (Row row : submissions) {
            if (!named.contains(row.name())) {
                boolean isDecided = row.asExpected().isPresent();
                checks.add(new PackageVerified.Check(
                        row.name(),
                        isDecided ? PackageVerified.Status.PASSED : PackageVerified.Status.SKIPPED,
                        row.usage().time().toMillis(),
                        isDecided ? "" : "something else is at fault",
                        List.of()));
            }
        }
        return new PackageVerified(name, cases.size(), passed(), List.copyOf(checks));
    }
}
