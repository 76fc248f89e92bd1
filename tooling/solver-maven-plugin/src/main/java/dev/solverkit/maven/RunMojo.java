package dev.solverkit.maven;

import dev.solverkit.SolverKit;
import dev.solverkit.core.Limits;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.plugin.Catalog;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.data.Spool;
import dev.solverkit.exec.plugin.PluginSolver;
import dev.solverkit.exec.plugin.Task;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.RunOptions;
import dev.solverkit.exec.warm.PluginRunner;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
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
public final class RunMojo extends ProjectMojo {

    /** The input. */
    @Parameter(property = "solver.input")
    private @Nullable String input;

    /** A file that holds the input. */
    @Parameter(property = "solver.inputFile")
    private @Nullable File inputFile;

    @Parameter(defaultValue = "${project.runtimeClasspathElements}", readonly = true)
    private List<String> classPath;

    @Override
    List<String> classPath() {
        return classPath;
    }

    @Override
    void execute(PluginSolver solver, Catalog catalog, SolverKit kit) throws IOException, MojoFailureException {
        try (Scratch scratch = new Scratch();
                PluginRunner worker = new PluginRunner(
                        solver,
                        Task.SOLVE,
                        RunOptions.of(solver.limits().orElse(Limits.HELPER).checked()),
                        kit.toolchain(),
                        false,
                        scratch)) {
            show(solver, worker.run(read(scratch.newFolder().resolve("input"))));
        }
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
                    execution.verdict() + ": " + solver.id() + " " + execution.message() + "\n" + execution.detail();
            throw new MojoFailureException(Text.visibleLines(message));
        }
        execution.hint().ifPresent(hint -> getLog().warn(hint));
        // The answer bypasses Maven's log, so that 'mvn -q' prints the answer and nothing else.
        try (InputStream answer = execution.output().open()) {
            answer.transferTo(System.out);
            System.out.flush();
        }
    }
}
