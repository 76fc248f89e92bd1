package dev.solverkit.maven;

import dev.solverkit.SolverKit;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.UsageException;
import dev.solverkit.reports.JUnitXml;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;

/**
 * Checks the packaged jar as the runner would load it: its service file and libraries, and each solver against its
 * examples, its cases and its brute force.
 */
@Mojo(
        name = "verify",
        defaultPhase = LifecyclePhase.VERIFY,
        requiresDependencyResolution = ResolutionScope.TEST,
        threadSafe = true)
public final class VerifyMojo extends SolverMojo {
    /** The jar to check. */
    @Parameter(property = "solver.jar", defaultValue = "${project.build.directory}/${project.build.finalName}.jar")
    private File jar;

    /** The folder with a subfolder of test cases for each id. */
    @Parameter(property = "solver.cases", defaultValue = "${project.basedir}/src/test/cases")
    private File cases;

    /** The seed of the stress test. It is fixed so that builds repeat. */
    @Parameter(property = "solver.seed", defaultValue = "1")
    private long seed;

    /** How many inputs the stress test generates for each solver. */
    @Parameter(property = "solver.count", defaultValue = "500")
    private long count;

    /** The JUnit XML file to write. */
    @Parameter(property = "solver.report", defaultValue = "${project.build.directory}/solver-reports/TEST-solvers.xml")
    private File report;

    /** Skips this goal. */
    @Parameter(property = "solver.skip")
    private boolean skip;

    /** Skips this goal along with the other tests. */
    @Parameter(property = "skipTests")
    private boolean skipTests;

    @Parameter(defaultValue = "${maven.test.skip}", readonly = true)
    private boolean skipAllTesting;

    @Parameter(defaultValue = "${project.build.directory}", readonly = true)
    private File buildFolder;

    @Parameter(defaultValue = "${project.packaging}", readonly = true)
    private String packaging;

    @Parameter(defaultValue = "${project.testClasspathElements}", readonly = true)
    private List<String> classPath;

    @Override
    public void execute() throws MojoExecutionException, MojoFailureException {
        if (skip || skipTests || skipAllTesting || packaging.equals("pom")) {
            getLog().info("Solvers are not checked.");
            return;
        }
        List<Path> dependencies =
                classPath.stream().map(Path::of).filter(Files::isRegularFile).toList();
        BuildLog log = new BuildLog(getLog());
        try {
            // A report in Maven's build folder is never a file that the user wants to keep.
            if (report.toPath().startsWith(buildFolder.toPath())) {
                Files.deleteIfExists(report.toPath());
            }
            JUnitXml xml = new JUnitXml(report.toPath());
            if (!jar.isFile()) {
                throw new MojoFailureException(
                        jar + " is not there yet. Run 'mvn verify', or 'mvn package solver:verify'");
            }
            boolean passed;
            try (SolverKit kit = newKit(log, xml)) {
                passed = kit.verifyJar(jar.toPath(), dependencies, cases.toPath(), seed, count);
            }
            xml.write();
            if (!passed) {
                throw new MojoFailureException(jar.getName()
                        + (log.hasVerdict()
                                ? " is not fit to ship:\n"
                                : " got no verdict. Give its reads their bounds, or give it a generator:\n")
                        + log.failures());
            }
        } catch (UsageException | NoVerdictException | IOException | UncheckedIOException e) {
            throw new MojoExecutionException(e.getMessage(), e);
        }
    }
}
