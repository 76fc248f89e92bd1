package dev.solverkit.runner.check;

import static java.util.Objects.requireNonNull;

import dev.solverkit.cli.Terminal;
import dev.solverkit.core.Text;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.judge.TestReport;
import dev.solverkit.core.judge.TestStarted;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.core.report.Listener;
import dev.solverkit.core.report.Narrator;
import dev.solverkit.core.report.Overview;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Prints a row for each program as soon as it is judged, and then the totals. */
final class SolutionTableLines extends Listener.Adapter {
    private final List<String> names;
    private final boolean needsHeader;
    private final Terminal terminal;
    private final Set<String> leftOut = new LinkedHashSet<>();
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
        started.conditions().rules().origins().stream()
                .filter(Rules.Origin::isLeftOut)
                .forEach(origin -> leftOut.add(origin.text()));
    }

    @Override
    public void testFinished(TestReport report) {
        requireNonNull(table).row(report).forEach(terminal::print);
    }

    @Override
    public void overviewMade(Overview overview) {
        if (!needsHeader) {
            leftOut.forEach(note -> terminal.print(new Narrator.Line(Narrator.Tone.PLAIN, note)));
        }
        terminal.print(
                new Narrator.Line(overview.passed() ? Narrator.Tone.GOOD : Narrator.Tone.BAD, overview.summary()));
    }
}
