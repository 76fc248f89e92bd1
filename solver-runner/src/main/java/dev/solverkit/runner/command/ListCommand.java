package dev.solverkit.runner.command;

import dev.solverkit.core.Event;
import dev.solverkit.core.Text;
import dev.solverkit.core.plugin.PluginSolver;
import dev.solverkit.runner.console.ExitCode;
import dev.solverkit.runner.console.GlobalOptions;
import dev.solverkit.runner.console.Terminal;
import dev.solverkit.runner.host.Plugins;
import dev.solverkit.runner.json.Json;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        description = "List the solvers, without running any of their code.",
        footer = {"  solver list", "  solver list --plugins my-jars --json"})
final class ListCommand implements Action {
    @Option(names = "--json", description = GlobalOptions.JSON)
    boolean json;

    private final Plugins plugins;
    private final Consumer<Event> events;
    private final Terminal terminal;

    @Inject
    ListCommand(Plugins plugins, Consumer<Event> events, Terminal terminal) {
        this.events = events;
        this.plugins = plugins;
        this.terminal = terminal;
    }

    @Override
    public ExitCode run() throws IOException {
        List<PluginSolver> solvers = plugins.catalog().solvers();
        if (json) {
            Json.printSolvers(solvers, terminal);
        } else {
            printColumns(solvers);
        }
        plugins.catalog().findUnlisted(events);
        for (int index = 1; index < solvers.size(); index++) {
            PluginSolver solver = solvers.get(index);
            if (solver.id().equals(solvers.get(index - 1).id())) {
                terminal.error("the id " + solver.id() + " is in "
                        + solvers.get(index - 1).jar() + " and in " + solver.jar() + ". Remove one to use it");
            }
        }
        return ExitCode.OK;
    }

    private void printColumns(List<PluginSolver> solvers) {
        List<List<String>> rows = new ArrayList<>(List.of(List.of("ID", "INPUT", "TITLE", "JAR")));
        for (PluginSolver solver : solvers) {
            rows.add(List.of(
                    solver.id(),
                    Text.clip(solver.info().input(), 30),
                    Text.clip(solver.info().title(), 60),
                    String.valueOf(solver.jar().getFileName())));
        }
        Text.columns(rows).forEach(terminal::print);
    }
}
