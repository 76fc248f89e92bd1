package dev.solverkit.maven;

import dev.solverkit.SolverKit;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.plugin.Catalog;
import dev.solverkit.exec.plugin.PluginSolver;
import dev.solverkit.exec.program.CompileError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** A goal that works on one solver of the compiled project. */
abstract class ProjectMojo extends SolverMojo {
    /** The solver's id. It can be left out if the project has only one. */
    @Parameter(property = "solver.id")
    private @Nullable String id;

    /** Returns the project's classes and its libraries. */
    abstract List<String> classPath();

    abstract void execute(PluginSolver solver, Catalog catalog, SolverKit kit) throws IOException, MojoFailureException;

    @Override
    public final void execute() throws MojoExecutionException, MojoFailureException {
        List<Path> plugin = classPath().stream().map(Path::of).toList();
        try (SolverKit kit = newKit();
                Catalog catalog = Catalog.ofClassPaths(
                        List.of(plugin), skipped -> getLog().warn(Text.visible(skipped.message())))) {
            execute(catalog.find(id != null ? id : onlyId(catalog)), catalog, kit);
        } catch (UsageException | CompileError.Thrown e) {
            throw new MojoFailureException(Text.visible(String.valueOf(e.getMessage())), e);
        } catch (NoVerdictException | IOException e) {
            throw new MojoExecutionException(e.getMessage(), e);
        }
    }

    private static String onlyId(Catalog catalog) {
        List<String> own = catalog.solvers().stream()
                .filter(solver -> Files.isDirectory(solver.jar()))
                .map(PluginSolver::id)
                .toList();
        if (own.size() != 1) {
            throw new UsageException("name a solver with -Dsolver.id=ID. The project has " + own);
        }
        return own.get(0);
    }
}
