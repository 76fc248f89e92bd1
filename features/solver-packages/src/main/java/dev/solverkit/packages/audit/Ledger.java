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

/** What an audit knows so far. It tells a listener of each step, one at a time. Safe for threads. */
final class Ledger {
    private final AuditStarted audit;
    private final Map<String, Integer> madeAnswers;
    private final AuditListener listener;
    private final List<Finding> findings = new ArrayList<>();
    private final Map<String, AuditReport.Row> rows = new HashMap<>();

    /** What is wrong with each submission as far as it alone shows, until all can be compared. */
    private final Map<String, List<Finding>> provisional = new LinkedHashMap<>();

    private List<String> invalidInputs = List.of();

    Ledger(AuditStarted audit, Map<String, Integer> madeAnswers, AuditListener listener) {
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

    /** Replaces what was provisional. */
    synchronized void settle(List<AuditReport.Row> last, List<Finding> theirs) {
        rows.clear();
        last.forEach(row -> rows.put(row.name(), row));
        provisional.clear();
        findings.addAll(theirs);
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
