package dev.solverkit.exec.jvm;

import static java.util.stream.Collectors.joining;

import dev.solverkit.api.Solver;
import dev.solverkit.exec.worker.WorkerMain;
import dev.solverkit.inputs.choice.Recipe;
import java.io.File;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the jars or class folders from which this JVM has loaded SolverKit. */
public final class OwnJars {
    /** A class of the game engine, which this module has only at run time. */
    private static final String ENGINE = "dev.solverkit.games.Game";

    private OwnJars() {}

    /** Returns what every solver is compiled against: the API, the engine, JSpecify's annotations and SLF4J. */
    public static List<Path> ofSolver() {
        return holding(Solver.class.getName(), ENGINE, Nullable.class.getName(), "org.slf4j.Logger");
    }

    /** Returns the class path of a worker JVM. */
    public static List<Path> ofWorker() {
        return holding(WorkerMain.class.getName(), Recipe.class.getName(), Solver.class.getName(), ENGINE);
    }

    public static String classPathOfWorker() {
        return ofWorker().stream().map(Path::toString).collect(joining(File.pathSeparator));
    }

    /** Returns the jar or folder that holds each of the classes. */
    public static List<Path> holding(String... classNames) {
        try {
            List<Path> jars = new ArrayList<>();
            for (String name : classNames) {
                jars.add(Path.of(Class.forName(name)
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI()));
            }
            return jars;
        } catch (ClassNotFoundException | URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }
}
