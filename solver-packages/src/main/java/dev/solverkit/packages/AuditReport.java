package dev.solverkit.packages;

import static java.util.stream.Collectors.toSet;

import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.problem.Scoring;
import dev.solverkit.core.verify.PackageVerified;
import dev.solverkit.exec.process.Usage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What became of one package.
 *
 * @param cases the names of all, in order
 * @param timeLimit none if nothing could be judged
 * @param invalidInputs the names of the cases that a validator rejected. No submission is judged on them
 */
public record AuditReport(
        String name,
        List<String> cases,
        Optional<TimeLimit> timeLimit,
        List<String> invalidInputs,
        List<Row> submissions,
        List<Finding> findings) {

    public enum Kind {
        /** The problem is not sound. */
        UNEXPECTED,
        /** Something could not be checked. */
        SKIPPED,
        /** It is sound here, but may not be on another machine, or holds something that was not looked at. */
        WARNING,
        /** The package cannot be read. */
        UNREADABLE
    }

    /**
     * Something that the jury should know.
     *
     * @param subject what it is about, by its path in the package
     * @param only the pattern that repeats just this check, or an empty string
     */
    public record Finding(Kind kind, String subject, String message, List<String> detail, String only) {
        public static Finding of(Kind kind, String subject, String message) {
            return new Finding(kind, subject, message, List.of(), "");
        }

        static Finding fault(String subject, String message) {
            return of(Kind.UNEXPECTED, subject, message);
        }

        static Finding warning(String subject, String message) {
            return of(Kind.WARNING, subject, message);
        }
    }

    /**
     * A submission's results.
     *
     * @param verdict none if it was skipped
     * @param asExpected none if it was skipped, or if something else is to blame for what it got
     */
    public record Row(
            String name,
            Optional<Verdict> verdict,
            Optional<Scoring.Score> score,
            Optional<Boolean> asExpected,
            List<CaseResult> results) {
        /** Returns the time of its slowest run, and the memory of its largest. */
        public Usage usage() {
            return results.stream().map(CaseResult::usage).reduce(Usage.NONE, Usage::max);
        }
    }

    /**
     * The time limit, and how near the submissions come to it.
     *
     * @param slowestAccepted of the runs that must be fast enough
     * @param fastestTooSlow the least, over the submissions that must be too slow, of the slowest run
     */
    public record TimeLimit(
            long millis, boolean isDerived, Optional<Near> slowestAccepted, Optional<Near> fastestTooSlow) {}

    /** The time of a submission, which would have been more if it was stopped. */
    public record Near(String submission, long millis, boolean wasStopped) {}

    public boolean has(Kind kind) {
        return findings.stream().anyMatch(finding -> finding.kind() == kind);
    }

    /** Tells whether all was checked, and all is as expected. */
    public boolean passed() {
        return findings.stream().allMatch(finding -> finding.kind() == Kind.WARNING);
    }

    /** Returns what any listener is told about it. */
    PackageVerified summary() {
        List<PackageVerified.Check> checks = new ArrayList<>();
        for (Finding finding : findings) {
            if (finding.kind() != Kind.WARNING) {
                checks.add(new PackageVerified.Check(
                        finding.subject(),
                        finding.kind() == Kind.SKIPPED ? PackageVerified.Status.SKIPPED : PackageVerified.Status.FAILED,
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
