package dev.solverkit.packages.command;

import dev.solverkit.core.Verdict;
import dev.solverkit.core.report.Overview;
import dev.solverkit.packages.audit.AuditNarrator;
import dev.solverkit.packages.audit.AuditReport;
import dev.solverkit.packages.audit.AuditTable;
import dev.solverkit.packages.model.Finding;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Converts an audit's report to the {@link Overview} that report files show. */
final class AuditOverview {
    private AuditOverview() {}

    static Overview of(AuditReport report) {
        List<Overview.Note> notes = new ArrayList<>();
        report.findings().stream()
                .sorted(Comparator.comparing(Finding::kind))
                .map(AuditOverview::noteOf)
                .forEach(notes::add);
        report.madeAnswers().forEach((solution, count) -> notes.add(plain(AuditNarrator.madeAnswers(solution, count))));
        report.timeLimit().ifPresent(limit -> notes.add(plain(AuditNarrator.timeLimit(limit))));
        notes.addAll(report.reused() > 0 ? List.of(plain(AuditNarrator.reuse(report))) : List.of());
        return new Overview(
                report.name(),
                report.passed(),
                AuditNarrator.summary(report).text(),
                report.cases(),
                report.timeLimit()
                        .map(limit -> new Overview.TimeLimit(
                                limit.millis(), limit.fastEnoughMillis(), limit.tooSlowMillis())),
                report.submissions().stream()
                        .flatMap(row -> row.verdict().map(verdict -> rowOf(row, verdict)).stream())
                        .toList(),
                notes);
    }

    private static Overview.Row rowOf(AuditReport.Row row, Verdict verdict) {
        return new Overview.Row(
                AuditTable.shortName(row.name()),
                verdict,
                row.asExpected().orElse(true),
                AuditTable.remark(row),
                row.scores(),
                row.results());
    }

    private static Overview.Note noteOf(Finding finding) {
        return new Overview.Note(
                switch (finding.kind()) {
                    case UNEXPECTED, UNREADABLE -> Overview.Note.Kind.FAULT;
                    case WARNING -> Overview.Note.Kind.WARNING;
                    case SKIPPED, LEFT_OUT -> Overview.Note.Kind.SKIPPED;
                },
                AuditNarrator.headline(finding),
                finding.detail());
    }

    private static Overview.Note plain(String text) {
        return new Overview.Note(Overview.Note.Kind.REMARK, text, List.of());
    }
}
