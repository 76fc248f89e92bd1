package dev.solverkit.runner.command;

import dev.solverkit.core.UsageException;
import dev.solverkit.core.process.Words;
import dev.solverkit.runner.console.ExitCode;
import dev.solverkit.runner.console.Terminal;
import dev.solverkit.runner.host.Plugins;
import dev.solverkit.runner.scaffold.Project;
import jakarta.inject.Inject;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Write a Maven project for a new solver.",
        footer = {"  solver new max-sum", "  solver new coins --game", "  solver new powers/mine"})
final class NewCommand implements Action {
    @Parameters(paramLabel = "NEW_ID", description = "Its id, or PROBLEM/NAME for another method for a problem.")
    String id;

    @Option(
            names = "--dir",
            paramLabel = "DIR",
            description = "A new or empty folder. By default it is named after the id.")
    @Nullable
    Path dir;

    @Option(names = "--game", description = "Write a game that is solved from its rules alone.")
    boolean game;

    private final Plugins plugins;
    private final Terminal terminal;

    @Inject
    NewCommand(Plugins plugins, Terminal terminal) {
        this.plugins = plugins;
        this.terminal = terminal;
    }

    @Override
    public ExitCode run() throws IOException {
        Project project = new Project(id, RootCommand.version());
        Path folder = dir != null ? dir : Path.of(project.name());
        Optional<String> problemId = project.problemId();
        if (problemId.isPresent() && game) {
            throw new UsageException("--game writes a new problem, but " + id + " is the id of a variant");
        }
        if (problemId.isPresent()) {
            project.writeVariant(folder, plugins.catalog().find(problemId.get()));
        } else {
            project.writeProblem(folder, game);
        }

        terminal.print("Wrote " + folder + ". SolverKit is not published, so run this once in its checkout:");
        terminal.print("  mvn install -Dquick");
        terminal.print((problemId.isPresent() ? "Write solve() in " : "Put your problem into ") + project.solverFile()
                + ", then:");
        terminal.print("  " + Words.join(List.of("cd", folder.toString())));
        terminal.print("  mvn verify");
        terminal.print("  "
                + Words.join(
                        List.of("cp", "target/" + project.name() + ".jar", plugins.dropFolder() + File.separator)));
        terminal.print("  solver test " + id);
        if (plugins.catalog().solvers().stream().anyMatch(solver -> solver.id().equals(id))) {
            terminal.error("a loaded solver has the id " + id + " already, and the two cannot be used together");
        }
        return ExitCode.OK;
    }
}
