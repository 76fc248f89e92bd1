package dev.solverkit.packages.audit;

import dev.solverkit.core.Text;
import dev.solverkit.packages.model.Finding;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What an audit has found so far, from which it can give a report at any time. It tells a listener about each step, one
 * call at a time. Thread-safe.
 */
final class AuditState {
    private final AuditStarted audit;
    private final Map<String, Integer> madeAnswers;
    private final AuditListener listener;
    private final List<Finding> findings = new ArrayList<>();
    private final Map<String, AuditReport.Row> rows = new HashMap<>();

    /** The findings of each submission on its own, which hold until all the submissions can be compared. */
    private final Map<String, List<Finding>> provisional = new LinkedHashMap<>();

    private List<String> invalidInputs = List.of();

    AuditState(AuditStarted audit, Map<String, Integer> madeAnswers, AuditListener listener) {
        this.audit = audit;
        this.madeAnswers = madeAnswers;
        this.listener = listener;
        listener.started(audit);
    }

    synchronized void add(List<Finding> more) {
        findings.addAll(more);
        listener.advanced(soFar());
    }

    synchronized void noteInvalid(Collection<String> inputs) {
        invalidInputs = List.copyOf(inputs);
    }

    synchronized boolean hasRow(String submission) {
        return rows.containsKey(submission);
    }

    synchronized void add(AuditReport.Row row, List<Finding> own) {
        rows.put(row.name(), row);
        provisional.put(row.name(), own);
        listener.judged(row);
        listener.advanced(soFar());
    }

    /** Replaces the provisional rows and findings with the final ones. */
    synchronized void finishSubmissions(List<AuditReport.Row> finalRows, List<Finding> finalFindings) {
        rows.clear();
        finalRows.forEach(row -> rows.put(row.name(), row));
        provisional.clear();
        findings.addAll(finalFindings);
    }

    synchronized void progressed(double share) {
        listener.progressed(audit.name(), share);
    }

    synchronized AuditReport report(Optional<AuditReport.TimeLimit> timeLimit) {
        return report(timeLimit, List.of());
    }

    private AuditReport soFar() {
        List<Finding> more = new ArrayList<>();
        provisional.values().forEach(more::addAll);
        more.add(Finding.of(
                Finding.Kind.SKIPPED,
                audit.name(),
                "the run was stopped when " + rows.size() + " of "
                        + Text.count(audit.submissions().size(), "submission") + " had been judged"));
        return report(Optional.empty(), more);
    }

    private AuditReport report(Optional<AuditReport.TimeLimit> timeLimit, List<Finding> more) {
        List<AuditReport.Row> all = audit.submissions().stream()
                .map(name -> rows.getOrDefault(
                        name, new AuditReport.Row(name, Optional.empty(), List.of(), Optional.empty(), List.of(), 0)))
                .toList();
        return new AuditReport(
                audit.name(),
                audit.cases(),
                timeLimit,
                invalidInputs,
                all,
                Stream.concat(findings.stream(), more.stream()).toList(),
                madeAnswers,
                0);
    }
}
