package dev.solverkit.runner.check;

import dev.solverkit.cli.Action;
import dev.solverkit.cli.ExitCode;
import dev.solverkit.cli.SearchOptions;
import dev.solverkit.cli.Terminal;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.report.Listener;
import dev.solverkit.core.stress.Shrink;
import dev.solverkit.core.stress.ShrinkReport;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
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

    private final Provider<Shrink> shrink;
    private final Terminal terminal;

    @Inject
    ShrinkCommand(SearchOptions search, Provider<Shrink> shrink, Terminal terminal) {
        this.search = search;
        this.shrink = shrink;
        this.terminal = terminal;
    }

    @Override
    public ExitCode run() throws IOException {
        Subject subject = search.subject();
        Problem given = Problem.stated(search.rules(), search.helpers(subject));
        search.show(new Listener.Adapter() {
            @Override
            public void shrinkFinished(ShrinkReport report) {
                show(report);
            }
        });
        try (Problem problem = search.problem()) {
            search.checkSaving(subject, problem, folder -> folder);
            return shrink.get().run(subject, input, given.orElse(problem)).passed()
                    ? ExitCode.OK
                    : ExitCode.SOLVER_FAILED;
        }
    }

    private void show(ShrinkReport report) {
        if (search.isJson()) {
            CheckJson.printShrink(report, search.replay(spec), terminal);
        }

        search.save(report.counterexample());
    }
}
