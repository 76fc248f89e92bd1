package dev.solverkit.maven;

import dev.solverkit.SolverKit;
import dev.solverkit.bundler.Bundle;
import dev.solverkit.bundler.Bundler;
import dev.solverkit.bundler.SourceLocations;
import dev.solverkit.core.Text;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.plugin.Catalog;
import dev.solverkit.core.report.GeneratedSource;
import dev.solverkit.exec.plugin.PluginSolver;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.jspecify.annotations.Nullable;

/** Compiles the project, and writes one of its solvers with all that it uses as one Java file that a judge accepts. */
@Mojo(name = "bundle", requiresDependencyResolution = ResolutionScope.COMPILE, threadSafe = true)
@Execute(phase = LifecyclePhase.COMPILE)
public final class BundleMojo extends ProjectMojo {
    /** The name of the public class. */
    @Parameter(property = "solver.class", defaultValue = "Main")
    private String className;

    /** The file to write. By default it is in the build's folder, and named after the class. */
    @Parameter(property = "solver.output")
    private @Nullable File output;

    @Parameter(defaultValue = "${project.build.directory}", readonly = true)
    private File buildFolder;

    @Parameter(defaultValue = "${project.compileSourceRoots}", readonly = true)
    private List<String> sourceRoots;

    @Parameter(defaultValue = "${project.compileClasspathElements}", readonly = true)
    private List<String> classPath;

    @Override
    List<String> classPath() {
        return classPath;
    }

    @Override
    void execute(PluginSolver solver, Catalog catalog, SolverKit kit) throws IOException, MojoFailureException {
        Path file = (output != null ? output : new File(buildFolder, className + ".java")).toPath();
        GeneratedSource target = new GeneratedSource(file, Bundler.COMMAND);
        SourceLocations origin =
                SourceLocations.of(solver, sourceRoots.stream().map(Path::of).toList());
        Bundle bundle =
                new Bundler(kit.toolchain(), kit.formats()).bundle(Subject.of(catalog, solver.id()), origin, className);
        if (bundle instanceof Bundle.Failed failed) {
            throw new MojoFailureException(
                    Text.visibleLines("nothing was written, since " + failed.message() + "\n" + failed.detail()));
        }
        Bundle.Checked checked = (Bundle.Checked) bundle;
        target.write(checked.text());
        getLog().info("Wrote " + file + ": " + checked.summary());
    }
}
