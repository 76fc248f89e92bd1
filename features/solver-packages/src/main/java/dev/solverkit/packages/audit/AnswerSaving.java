package dev.solverkit.packages.audit;

import dev.solverkit.core.UsageException;
import dev.solverkit.core.files.UserFile;
import dev.solverkit.exec.data.ByteSource;
import dev.solverkit.packages.model.Finding;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * Writes the answers that an audit generated into the package. It does so only if the audit passed: no file is ever
 * replaced, so a wrong answer would stay for good.
 */
final class AnswerSaving {
    private AnswerSaving() {}

    /** Returns the report with the number of saved answers, or with the reason why none was saved. */
    static AuditReport save(Map<Path, ByteSource> answers, AuditReport report) {
        if (!report.passed() || answers.isEmpty()) {
            String why = answers.isEmpty()
                    ? "there is no answer to save. Only a Kattis package or a CMS task in a folder gets answers, for the inputs that have none and that no generator makes"
                    : "no answer was saved, since something was skipped or is not as expected";
            return report.afterSaving(0, note(Finding.Kind.WARNING, report, why));
        }
        int saved = 0;
        for (Map.Entry<Path, ByteSource> answer : answers.entrySet()) {
            try {
                UserFile.create(answer.getKey(), answer.getValue());
                saved++;
            } catch (UsageException e) {
                return report.afterSaving(saved, note(Finding.Kind.SKIPPED, report, String.valueOf(e.getMessage())));
            }
        }
        return report.afterSaving(saved, List.of());
    }

    private static List<Finding> note(Finding.Kind kind, AuditReport report, String message) {
        return List.of(Finding.of(kind, report.name(), message));
    }
}
