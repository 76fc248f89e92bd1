package dev.solverkit.maven;

import dev.solverkit.core.Limits;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.data.Content;
import dev.solverkit.core.data.Scratch;
import dev.solverkit.core.data.Spool;
import dev.solverkit.core.plugin.Catalog;
import dev.solverkit.core.plugin.PluginSolver;
import dev.solverkit.core.program.Execution;
import dev.solverkit.core.program.Worker;
import dev.solverkit.core.worker.Task;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.jspecify.annotations.Nullable;

/** Compiles the project, runs one of its solvers on an input, and prints the answer. */
@Mojo(name = "run", requiresDependencyResolution = ResolutionScope.RUNTIME, threadSafe = true)
@Execute(phase = LifecyclePhase.COMPILE)
public final class RunMojo extends AbstractMojo {
    /** The solver's id. It can be left out if the project has only one. */
    @Parameter(property = "solver.id")
    private @Nullable String id;

    /** The input. */
    @Parameter(property = "solver.input")
    private @Nullable String input;

    /** A file that holds the input. */
    @Parameter(property = "solver.inputFile")
    private @Nullable File inputFile;

    @Parameter(defaultValue = "${project.runtimeClasspathElements}", readonly = true)
    private List<String> classPath;

    @Override
    public void execute() throws MojoExecutionException, MojoFailureException {
        List<Path> plugin = classPath.stream().map(Path::of).toList();
        try (Catalog catalog = Catalog.ofClassPaths(
                        List.of(plugin), skipped -> getLog().warn(Text.visible(skipped.message())));
                Scratch scratch = new Scratch()) {
            PluginSolver solver = choose(catalog);
            try (Worker worker = new Worker(
                    solver, Task.SOLVE, solver.limits().orElse(Limits.HELPER).checked(), scratch)) {
                show(solver, worker.run(read(scratch.newFolder().resolve("input"))));
            }
        } catch (UsageException e) {
            throw new MojoFailureException(Text.visible(String.valueOf(e.getMessage())), e);
        } catch (NoVerdictException | IOException e) {
            throw new MojoExecutionException(e.getMessage(), e);
        }
    }

    private PluginSolver choose(Catalog catalog) {
        if (id != null) {
            return catalog.find(id);
        }
        List<PluginSolver> own = catalog.solvers().stream()
                .filter(solver -> Files.isDirectory(solver.jar()))
                .toList();
        if (own.size() != 1) {
            throw new UsageException("name a solver with -Dsolver.id=ID. The project has "
                    + own.stream().map(PluginSolver::id).toList());
        }
        return own.get(0);
    }

    private Content read(Path spare) throws IOException {
        if (input != null) {
            return Spool.of(input, spare);
        }
        if (inputFile == null || !inputFile.isFile()) {
            throw new UsageException("give the input with -Dsolver.input=VALUES,"
                    + " or name a file that exists with -Dsolver.inputFile=FILE");
        }
        return Content.ofFile(inputFile.toPath());
    }

    private void show(PluginSolver solver, Execution execution) throws IOException, MojoFailureException {
        if (execution.failed()) {
            String message =
                    execution.verdict() + ": " + solver.id() + " " + execution.message() + "\n" + execution.errors();
            throw new MojoFailureException(Text.visibleLines(message));
        }
        if (!execution.hint().isEmpty()) {
            getLog().warn(execution.hint());
        }
        // Past Maven's log, so that 'mvn -q' prints the answer and nothing else.
        try (InputStream answer = execution.output().open()) {
            answer.transferTo(System.out);
            System.out.flush();
        }
    }
}
