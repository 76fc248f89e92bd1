package dev.solverkit.runner.resolve;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** The folder of the distribution, which holds {@code lib/} and {@code plugins/}. */
public final class Home {
    private static final String PROPERTY = "solver.home";
    private static final String RUNNER_JAR = "lib/solver-runner.jar";

    private Home() {}

    /**
     * Finds the folder from where the runner's classes lie: in {@code lib/} of a distribution, or in Maven's {@code
     * target/}, beside {@code dist/}. Only {@code main} calls this, so an embedded runner does not load the
     * distribution's {@code plugins/}.
     */
    public static void locate() {
        Path folder = Path.of(URI.create(Home.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toString()))
                .resolveSibling("");
        Stream.of(folder.resolveSibling(""), folder.resolve("dist"))
                .filter(home -> Files.isRegularFile(home.resolve(RUNNER_JAR)))
                .findFirst()
                .ifPresent(home -> System.getProperties().putIfAbsent(PROPERTY, home.toString()));
    }

    public static Optional<Path> folder() {
        return Optional.ofNullable(System.getProperty(PROPERTY)).map(Path::of);
    }

    public static Optional<Path> runnerJar() {
        return folder().map(home -> home.resolve(RUNNER_JAR));
    }
}
