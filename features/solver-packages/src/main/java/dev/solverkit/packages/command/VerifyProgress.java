package dev.solverkit.packages.command;

import dev.solverkit.cli.ExitCode;
import dev.solverkit.cli.Progress;
import dev.solverkit.cli.Terminal;
import dev.solverkit.core.Text;
import dev.solverkit.core.report.Events;
import dev.solverkit.core.report.Narrator;
import dev.solverkit.packages.audit.AuditListener;
import dev.solverkit.packages.audit.AuditNarrator;
import dev.solverkit.packages.audit.AuditReport;
import dev.solverkit.packages.audit.AuditStarted;
import dev.solverkit.packages.audit.AuditTable;
import dev.solverkit.packages.model.Finding;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Shows the progress of {@code verify}, and ends with everything that is known so far, even after Ctrl-C. Thread-safe.
 */
final class VerifyProgress implements AuditListener {
    private final Terminal terminal;
    private final Events events;
    private final boolean isJson;
    private final List<AuditReport> reports = new ArrayList<>();
    private Optional<AuditNarrator> narrator = Optional.empty();
    private Optional<AuditTable> table = Optional.empty();
    private Optional<AuditReport> soFar = Optional.empty();
    private boolean hasEnded;

    VerifyProgress(Terminal terminal, Events events, boolean isJson) {
        this.terminal = terminal;
        this.events = events;
        this.isJson = isJson;
    }

    /** Starts the next package, or a jar, which has no narrator. */
    synchronized void next(Optional<AuditNarrator> own) {
        show(reports.isEmpty() ? List.of() : List.of(plain("")));
        narrator = own;
    }

    @Override
    public synchronized void started(AuditStarted started) {
        table = Optional.of(new AuditTable(started));
        show(narrator.orElseThrow().tell(started));
    }

    @Override
    public synchronized void judged(AuditReport.Row row) {
        show(table.orElseThrow().tell(row));
    }

    @Override
    public synchronized void advanced(AuditReport report) {
        soFar = Optional.of(report);
    }

    @Override
    public synchronized void progressed(String name, double share) {
        terminal.progress(() -> Progress.bar(share, Text.visible(name)));
    }

    synchronized void finished(AuditReport report) {
        soFar = Optional.empty();
        reports.add(report);
        report.findings().stream()
                .filter(finding -> finding.kind() == Finding.Kind.UNREADABLE)
                .forEach(finding -> terminal.error(finding.message()));
        narrator.filter(any -> !report.has(Finding.Kind.UNREADABLE)).ifPresent(own -> show(own.tell(report)));
        events.accept(AuditOverview.of(report));
    }

    /**
     * Prints the summary, and returns the exit code. It takes the names of all the targets, including those not
     * reached. Only the first call prints.
     */
    synchronized ExitCode end(List<String> names) {
        if (!hasEnded) {
            soFar.ifPresent(this::finished);
            narrator = Optional.empty();
            for (String name : List.copyOf(names.subList(reports.size(), names.size()))) {
                finished(AuditReport.of(
                        name,
                        List.of(Finding.of(Finding.Kind.SKIPPED, name, "the run was stopped before it was checked"))));
            }
            if (isJson) {
                VerifyJson.printAudits(reports, terminal);
            } else if (reports.size() > 1) {
                showEach(names);
            }
            terminal.out().flush();
            hasEnded = true;
        }
        // A problem that is known to be unsound matters more than an incomplete check.
        return Stream.of(
                        Map.entry(Finding.Kind.UNREADABLE, ExitCode.BAD_CALL),
                        Map.entry(Finding.Kind.UNEXPECTED, ExitCode.SOLVER_FAILED),
                        Map.entry(Finding.Kind.SKIPPED, ExitCode.NO_VERDICT))
                .filter(code -> reports.stream().anyMatch(report -> report.has(code.getKey())))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(ExitCode.OK);
    }

    private void showEach(List<String> names) {
        int width = names.stream().mapToInt(String::length).max().orElse(1);
        show(List.of(plain("")));
        for (int index = 0; index < reports.size(); index++) {
            Narrator.Line summary = AuditNarrator.summary(reports.get(index));
            show(List.of(new Narrator.Line(
                    summary.tone(), Text.inColumns(List.of(names.get(index), summary.text()), width, 1))));
        }
    }

    private void show(List<Narrator.Line> lines) {
        if (!isJson && !hasEnded) {
            lines.forEach(terminal::print);
        }
    }

    private static Narrator.Line plain(String text) {
        return new Narrator.Line(Narrator.Tone.PLAIN, text);
    }
}
