package dev.solverkit.contest;

import dev.solverkit.cli.Action;
import dev.solverkit.cli.AddOn;
import dev.solverkit.cli.ExitCode;
import dev.solverkit.cli.Terminal;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.judge.Conditions;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.judge.TestReport;
import dev.solverkit.core.report.Events;
import dev.solverkit.core.report.Listener;
import dev.solverkit.core.stress.Counterexample;
import dev.solverkit.core.stress.ShrinkReport;
import dev.solverkit.core.stress.ShrinkStarted;
import dev.solverkit.core.stress.StressReport;
import dev.solverkit.core.stress.StressStarted;
import dev.solverkit.exec.program.Toolchain;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;

/**
 * After a command has shown its verdicts, explains the first wrong answer or crash of each program with a {@link
 * DebugRun}.
 */
@Command
final class Diagnosis extends Listener.Adapter implements AddOn {
    /** With more programs than this, the user wants an overview and not an explanation of each. */
    private static final int MAX_PROGRAMS = 3;

    private final Events events;
    private final Provider<Toolchain> toolchain;
    private final Terminal terminal;
    private final List<DebugRun> failures = new ArrayList<>();
    private Optional<Conditions> conditions = Optional.empty();

    @Inject
    Diagnosis(Events events, Provider<Toolchain> toolchain, Terminal terminal) {
        this.events = events;
        this.toolchain = toolchain;
        this.terminal = terminal;
    }

    @Override
    public Set<String> commands() {
        return Set.of("test", "stress", "shrink");
    }

    @Override
    public ExitCode around(Action command) throws IOException {
        events.add(this);
        ExitCode code = command.run();
        terminal.out().flush();
        for (DebugRun failure :
                terminal.isForMachines() || failures.size() > MAX_PROGRAMS ? List.<DebugRun>of() : failures) {
            terminal.status("looking for the reason");
            failure.explain(toolchain.get()).forEach(terminal::print);
            terminal.clearStatus();
        }
        return code;
    }

    @Override
    public void testFinished(TestReport report) {
        report.failures().stream()
                .filter(Diagnosis::mayBeUndefined)
                .findFirst()
                .flatMap(result -> DebugRun.of(report.subject(), report.conditions(), result.name(), Optional.empty()))
                .ifPresent(failures::add);
    }

    @Override
    public void stressStarted(StressStarted event) {
        conditions = Optional.of(event.conditions());
    }

    @Override
    public void stressFinished(StressReport report) {
        add(report.subject(), report.counterexample());
    }

    @Override
    public void shrinkStarted(ShrinkStarted event) {
        conditions = Optional.of(event.conditions());
    }

    @Override
    public void shrinkFinished(ShrinkReport report) {
        add(report.subject(), report.counterexample());
    }

    private void add(Subject subject, @Nullable Counterexample found) {
        if (found != null && mayBeUndefined(found.run().result())) {
            conditions
                    .flatMap(known -> DebugRun.of(subject, known, "counterexample", Optional.of(found.input())))
                    .ifPresent(failures::add);
        }
    }

    private static boolean mayBeUndefined(CaseResult result) {
        return result.verdict() == Verdict.WA || result.verdict() == Verdict.RTE;
    }
}
