package dev.solverkit.runner.setup;

import dev.solverkit.cli.Action;
import dev.solverkit.cli.ExitCode;
import dev.solverkit.cli.NamesSolver;
import dev.solverkit.cli.Terminal;
import dev.solverkit.core.resolve.Solvers;
import dev.solverkit.exec.plugin.PluginSolver;
import jakarta.inject.Inject;
import java.lang.reflect.AnnotatedElement;
import java.util.List;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.Spec;

@Command(description = "Print a completion script for bash and zsh.", footer = "  source <(solver completion)")
final class CompletionCommand implements Action {
    @Spec
    CommandSpec spec;

    private final Solvers solvers;
    private final Terminal terminal;

    @Inject
    CompletionCommand(Solvers solvers, Terminal terminal) {
        this.solvers = solvers;
        this.terminal = terminal;
    }

    @Override
    public ExitCode run() {
        List<String> ids =
                solvers.catalog().solvers().stream().map(PluginSolver::id).toList();
        for (CommandLine command : spec.root().subcommands().values()) {
            CommandSpec commandSpec = command.getCommandSpec();
            for (PositionalParamSpec parameter : List.copyOf(commandSpec.positionalParameters())) {
                if (parameter.userObject() instanceof AnnotatedElement field
                        && field.isAnnotationPresent(NamesSolver.class)) {
                    PositionalParamSpec withIds =
                            parameter.toBuilder().completionCandidates(ids).build();
                    commandSpec.remove(parameter).addPositional(withIds);
                }
            }
        }
        terminal.out().print(AutoComplete.bash("solver", spec.root().commandLine()));
        return ExitCode.OK;
    }
}
