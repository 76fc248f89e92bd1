package dev.solverkit.runner.write;

import static java.util.Objects.requireNonNullElse;

import dev.solverkit.cli.Action;
import dev.solverkit.cli.ExitCode;
import dev.solverkit.cli.FolderSettings;
import dev.solverkit.cli.GlobalOptions;
import dev.solverkit.cli.Terminal;
import dev.solverkit.cli.scaffold.SourceFile;
import dev.solverkit.cli.scaffold.Template;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.resolve.Solvers;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.process.ShellWords;
import dev.solverkit.runner.resolve.Home;
import dev.solverkit.runner.resolve.PluginPaths;
import jakarta.inject.Inject;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Write a new solver, problem package, checker, interactor or generator.",
        footer = {
            "  solver new Nim.java",
            "  solver new Coins.java --game",
            "  solver new checker.py",
            "  solver new max-sum",
            "  solver new nim --module",
            "  solver new sum --package",
            "  solver new powers/mine"
        })
final class NewCommand implements Action {
    @Parameters(
            paramLabel = "NAME",
            description =
                    "A Java file. Or checker, interactor or gen, with .py or .cpp. Or a project's id, which is PROBLEM/NAME for another method for a problem.")
    String id;

    @Option(
            names = "--dir",
            paramLabel = "DIR",
            description = "A new or empty folder, named after the id by default. With --module, the checkout.")
    @Nullable
    Path dir;

    @Option(names = "--game", description = "Write a game that is solved from its rules alone.")
    boolean game;

    @Option(
            names = "--module",
            description = "Add the problem to SolverKit's checkout as a module, and to its distribution.")
    boolean module;

    @Option(
            names = "--package",
            description = "Write a Kattis package, with a statement, a validator, a generator and submissions.")
    boolean isPackage;

    private final Solvers solvers;
    private final PluginPaths pluginPaths;
    private final Terminal terminal;

    @Inject
    NewCommand(Solvers solvers, PluginPaths pluginPaths, Terminal terminal) {
        this.pluginPaths = pluginPaths;
        this.solvers = solvers;
        this.terminal = terminal;
    }

    @Override
    public ExitCode run() throws IOException {
        if (isPackage) {
            writePackage();
        } else if (module) {
            writeModule();
        } else if (dir != null && Path.of(id).isAbsolute()) {
            throw new UsageException("--dir has no effect on an absolute path. Leave it out");
        } else if (HelperFile.isMeant(id)) {
            writeHelper(HelperFile.named(dir == null ? Path.of(id) : dir.resolve(id)));
        } else if (id.endsWith(".java")) {
            writeFile(dir == null ? Path.of(id) : dir.resolve(id));
        } else {
            writeProject();
        }
        return ExitCode.OK;
    }

    private void writeFile(Path file) throws IOException {
        SourceFile.write(file, Template.text(NewCommand.class, (game ? "game" : "problem") + "/Solver.java.txt"));
        String name = ShellWords.join(List.of(file.toString()));
        terminal.print("Wrote " + file + ". Replace its example with your problem, then:");
        terminal.print("  solver test " + name);
        terminal.print("  solver stress " + name);
        terminal.print("  " + SourceFile.bundling(file));
    }

    private void writeHelper(HelperFile helper) throws IOException {
        if (game) {
            throw new UsageException("--game has no effect on a " + helper.role() + ". Leave it out");
        }
        helper.write();
        terminal.print("Wrote " + helper.file() + ". Replace its example with your problem. Then pass it as --"
                + helper.role() + ", or add this line to " + FolderSettings.NAME + ":");
        terminal.print("  " + helper.role() + " = " + helper.file().getFileName());
    }

    private void writePackage() throws IOException {
        if (game || module) {
            throw new UsageException((game ? "--game" : "--module") + " has no effect on a package. Leave it out");
        }
        Path folder = dir != null ? dir : Path.of(id);
        new ProblemPackage(id, folder).write();
        String name = ShellWords.join(List.of(folder.toString()));
        terminal.print("Wrote " + folder + ". Replace its example with your problem, then:");
        terminal.print("  solver verify " + name);
        terminal.print("  solver harden " + name);
        Path zip = (Folders.real(folder).equals(Folders.real(Path.of(""))) ? Path.of("..") : Path.of(""))
                .resolve(id.toLowerCase(Locale.ROOT).replaceAll("[-_]", "") + ".zip");
        terminal.print("  solver export " + name + " --output " + zip);
    }

    private void writeModule() throws IOException {
        Path checkout = ProblemModule.checkoutAround(requireNonNullElse(dir, Path.of("")))
                .or(() -> Home.folder().filter(home -> dir == null).flatMap(ProblemModule::checkoutAround))
                .orElseThrow(() -> new UsageException(
                        "--module needs a checkout of SolverKit. Run it in one, or name one with --dir"));
        ProblemModule problem = new ProblemModule(id, checkout);
        if (solvers.catalog().has(id)) {
            throw new UsageException("a loaded solver already has the id " + id + ". Choose another id");
        }
        problem.write(game);
        terminal.print("Wrote a module, and added it to " + checkout.resolve("pom.xml") + ". Put your problem into");
        terminal.print("  " + problem.solverFile());
        terminal.print("Then, in the checkout:");
        terminal.print("  ./solver test " + id);
        terminal.print("  ./solver stress " + id);
    }

    private void writeProject() throws IOException {
        MavenProject project = new MavenProject(id, GlobalOptions.version());
        Path folder = dir != null ? dir : Path.of(project.name());
        Optional<String> problemId = project.problemId();
        if (problemId.isPresent() && game) {
            throw new UsageException("--game writes a new problem, but " + id + " is the id of a variant");
        }
        if (problemId.isPresent()) {
            project.writeVariant(folder, solvers.catalog().find(problemId.get()));
        } else {
            project.writeProblem(folder, game);
        }

        terminal.print("Wrote " + folder + ". SolverKit is not published, so run this once in its checkout:");
        terminal.print("  mvn install -Dquick");
        terminal.print((problemId.isPresent() ? "Write solve() in " : "Put your problem into ") + project.solverFile()
                + ", then:");
        terminal.print("  " + ShellWords.join(List.of("cd", folder.toString())));
        // A variant's checks fail until it has been written. The last step shows how.
        terminal.print(problemId.isPresent() ? "  mvn package" : "  mvn verify");
        terminal.print("  "
                + ShellWords.join(
                        List.of("cp", "target/" + project.name() + ".jar", pluginPaths.dropFolder() + File.separator)));
        terminal.print("  solver test " + id);
        if (solvers.catalog().solvers().stream().anyMatch(solver -> solver.id().equals(id))) {
            terminal.error("a loaded solver has the id " + id + " already, and the two cannot be used together");
        }
    }
}
