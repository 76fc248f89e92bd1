package dev.solverkit.runner.study;

import dev.solverkit.api.Input;
import dev.solverkit.api.Playable;
import dev.solverkit.api.Position;
import dev.solverkit.cli.Action;
import dev.solverkit.cli.ExitCode;
import dev.solverkit.cli.NamesSolver;
import dev.solverkit.cli.Terminal;
import dev.solverkit.cli.host.SolverHost;
import dev.solverkit.core.resolve.Solvers;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Play a small game against perfect play.",
        footer = {"  solver play powers 10", "  solver play stones 1 20 20 --second"})
final class PlayCommand implements Action {
    @Parameters(index = "0", paramLabel = "SOLVER", description = "An id or a source file.")
    @NamesSolver
    String id;

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "VALUE",
            description = "The input that gives the first position.")
    List<String> values;

    @Option(names = "--second", description = "Let the computer move first.")
    boolean second;

    private final Solvers solvers;
    private final SolverHost host;
    private final Terminal terminal;

    @Inject
    PlayCommand(Solvers solvers, SolverHost host, Terminal terminal) {
        this.solvers = solvers;
        this.host = host;
        this.terminal = terminal;
    }

    @Override
    public ExitCode run() throws IOException {
        host.run(
                solvers.find(id, Playable.class, "cannot be played"),
                "",
                calls -> calls.call(solver -> {
                    Position start = ((Playable) solver).play(Input.of(String.join(" ", values)));
                    new Match(terminal).play(start, !second);
                }));
        return ExitCode.OK;
    }
}
