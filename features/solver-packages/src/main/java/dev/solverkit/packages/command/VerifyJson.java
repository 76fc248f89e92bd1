package dev.solverkit.packages.command;

import dev.solverkit.cli.Json;
import dev.solverkit.cli.Terminal;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.problem.Scoring;
import dev.solverkit.packages.audit.AuditReport;
import dev.solverkit.packages.model.Finding;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What {@code verify} prints with {@code --json}. */
final class VerifyJson {
    record Audited(boolean passed, int reused, List<Problem> problems) {}

    record Problem(
            String name,
            boolean passed,
            int reused,
            Map<String, Integer> madeAnswers,
            @Nullable Long timeLimitMillis,
            List<String> invalidInputs,
            List<Submission> submissions,
            List<Found> findings) {}

    record Submission(
            String name,
            @Nullable Verdict verdict,
            @Nullable Double score,
            @Nullable Boolean asExpected,
            long millis,
            long memoryBytes) {}

    record Found(Finding.Kind kind, String subject, String message, List<String> detail, boolean stopsExport) {}

    private VerifyJson() {}

    static void printAudits(List<AuditReport> reports, Terminal terminal) {
        List<Problem> problems = reports.stream()
                .map(report -> new Problem(
                        report.name(),
                        report.passed(),
                        report.reused(),
                        report.madeAnswers(),
                        report.timeLimit().map(AuditReport.TimeLimit::millis).orElse(null),
                        report.invalidInputs(),
                        report.submissions().stream()
                                .map(VerifyJson::submissionOf)
                                .toList(),
                        report.findings().stream()
                                .map(found -> new Found(
                                        found.kind(),
                                        found.subject(),
                                        found.message(),
                                        found.detail(),
                                        found.stopsExport()))
                                .toList()))
                .toList();
        Json.print(
                new Audited(
                        reports.stream().allMatch(AuditReport::passed),
                        reports.stream().mapToInt(AuditReport::reused).sum(),
                        problems),
                terminal);
    }

    private static Submission submissionOf(AuditReport.Row row) {
        return new Submission(
                row.name(),
                row.verdict().orElse(null),
                row.score().map(Scoring.Score::points).orElse(null),
                row.asExpected().orElse(null),
                row.usage().time().toMillis(),
                row.usage().peakBytes());
    }
}
