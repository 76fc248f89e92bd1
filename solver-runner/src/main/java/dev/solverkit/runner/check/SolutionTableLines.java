package dev.solverkit.runner.check;

import static java.util.Objects.requireNonNull;

import dev.solverkit.cli.Terminal;
import dev.solverkit.core.Text;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.judge.TestReport;
import dev.solverkit.core.judge.TestStarted;
import dev.solverkit.core.report.Listener;
import dev.solverkit.core.report.Narrator;
import dev.solverkit.core.report.Overview;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Prints a row for each program as soon as it is judged, and then the totals. */
final class SolutionTableLines extends Listener.Adapter {
    private final List<String> names;
    private final boolean needsHeader;
    private final Terminal terminal;
    private @Nullable SolutionTable table;

    /** Takes whether to print the line with the limits and the checker, which the narrator prints in verbose mode. */
    SolutionTableLines(List<Subject> subjects, boolean needsHeader, Terminal terminal) {
        names = subjects.stream().map(Subject::name).toList();
        this.needsHeader = needsHeader;
        this.terminal = terminal;
    }

    @Override
    public void testStarted(TestStarted started) {
        if (table == null) {
            table = new SolutionTable(names, started);
            if (needsHeader) {
                terminal.print(Narrator.header(
                        Text.count(names.size(), "program") + ": " + Text.count(started.cases(), "case"),
                        started.conditions()));
            }
        }
    }

    @Override
    public void testFinished(TestReport report) {
        requireNonNull(table).row(report).forEach(terminal::print);
    }

    @Override
    public void overviewMade(Overview overview) {
        terminal.print(
                new Narrator.Line(overview.passed() ? Narrator.Tone.GOOD : Narrator.Tone.BAD, overview.summary()));
    }
}
