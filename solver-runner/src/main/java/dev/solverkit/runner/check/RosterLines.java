package dev.solverkit.runner.check;

import dev.solverkit.cli.Terminal;
import dev.solverkit.core.Text;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.judge.TestReport;
import dev.solverkit.core.judge.TestStarted;
import dev.solverkit.core.report.Listener;
import dev.solverkit.core.report.Narrator;
import dev.solverkit.core.report.Overview;
import dev.solverkit.core.report.Roster;
import java.util.List;

/** Prints a row for each program as it ends, and then the totals. */
final class RosterLines extends Listener.Adapter {
    private final Roster roster;
    private final int programs;
    private final Terminal terminal;
    private boolean needsHeader;

    /** Takes whether to say what the programs are judged by, which nothing else then does. */
    RosterLines(List<Subject> subjects, boolean needsHeader, Terminal terminal) {
        roster = new Roster(subjects.stream().map(Subject::name).toList());
        programs = subjects.size();
        this.needsHeader = needsHeader;
        this.terminal = terminal;
    }

    @Override
    public void testStarted(TestStarted started) {
        if (needsHeader) {
            needsHeader = false;
            terminal.print(Narrator.header(
                    Text.count(programs, "program") + ": " + Text.count(started.cases(), "case"),
                    started.conditions()));
        }
    }

    @Override
    public void testFinished(TestReport report) {
        roster.tell(report).forEach(terminal::print);
    }

    @Override
    public void overviewMade(Overview overview) {
        terminal.print(
                new Narrator.Line(overview.passed() ? Narrator.Tone.GOOD : Narrator.Tone.BAD, overview.summary()));
    }
}
