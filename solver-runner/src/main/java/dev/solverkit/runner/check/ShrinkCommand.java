package dev.solverkit.runner.check;

import dev.solverkit.Services;
import dev.solverkit.cli.Action;
import dev.solverkit.cli.ExitCode;
import dev.solverkit.cli.GlobalOptions;
import dev.solverkit.cli.Progress;
import dev.solverkit.cli.Terminal;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.Suite;
import dev.solverkit.core.report.Listener;
import dev.solverkit.core.resolve.Programs;
import dev.solverkit.core.stress.Shrink;
import dev.solverkit.core.stress.ShrinkReport;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        description = "Make an input on which a solution fails as small as it can.",
        footer = {
            "  solver shrink sol.cpp --input 37.in --reference brute.py --input-validator legal.py",
            "  solver shrink powers --program mine.py --input big.in"
        })
final class ShrinkCommand implements Action {
    @Option(names = "--input", required = true, paramLabel = "FILE", description = "The input on which it fails.")
    Path input = Path.of("");

    @Mixin
    SearchOptions search = new SearchOptions();

    @Spec
    CommandSpec spec;

    private final Provider<Shrink> shrink;
    private final Programs programs;
    private final Services services;
    private final GlobalOptions global;
    private final Terminal terminal;

    @Inject
    ShrinkCommand(
            Provider<Shrink> shrink, Programs programs, Services services, GlobalOptions global, Terminal terminal) {
        this.shrink = shrink;
        this.programs = programs;
        this.services = services;
        this.global = global;
        this.terminal = terminal;
    }

    @Override
    public ExitCode run() throws IOException {
        Subject subject = search.subject(programs);
        Problem given = new Problem(
                Suite.EMPTY, search.judging.rules(programs), search.helpers(subject, Optional.empty(), programs));
        services.events().add(new Progress(terminal, !search.judging.json, false));
        // The report comes as an event, since after Ctrl-C the search does not return.
        services.events().add(new Listener.Adapter() {
            @Override
            public void shrinkFinished(ShrinkReport report) {
                show(report);
            }
        });
        try (Problem problem = search.problem(services)) {
            return shrink.get().run(subject, input, given.orElse(problem)).passed()
                    ? ExitCode.OK
                    : ExitCode.SOLVER_FAILED;
        }
    }

    private void show(ShrinkReport report) {
        if (search.judging.json) {
            CheckJson.printShrink(report, search.replay(spec, global), terminal);
        }
        terminal.out().flush();
        search.save(report.counterexample(), terminal, services);
    }
}
