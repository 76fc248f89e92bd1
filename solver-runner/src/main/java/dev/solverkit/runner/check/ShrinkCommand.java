package dev.solverkit.runner.check;

import dev.solverkit.SolverKit;
import dev.solverkit.cli.Action;
import dev.solverkit.cli.ExitCode;
import dev.solverkit.cli.Progress;
import dev.solverkit.cli.SearchOptions;
import dev.solverkit.cli.Terminal;
import dev.solverkit.core.report.Events;
import dev.solverkit.core.report.Listener;
import dev.solverkit.core.stress.ShrinkReport;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Path;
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
    final SearchOptions search;

    @Spec
    CommandSpec spec;

    private final SolverKit kit;
    private final Events events;
    private final Terminal terminal;

    @Inject
    ShrinkCommand(SearchOptions search, SolverKit kit, Events events, Terminal terminal) {
        this.search = search;
        this.kit = kit;
        this.events = events;
        this.terminal = terminal;
    }

    @Override
    public ExitCode run() throws IOException {
        events.add(new Progress(terminal, !search.isJson(), false));
        // After Ctrl-C the shrinking still emits its report, but does not return.
        events.add(new Listener.Adapter() {
            @Override
            public void shrinkFinished(ShrinkReport report) {
                if (search.isJson()) {
                    CheckJson.printShrink(report, search.replay(spec), terminal);
                }
                terminal.out().flush();
            }
        });
        return ExitCode.of(kit.shrink(search.job(), input).counterexample());
    }
}
