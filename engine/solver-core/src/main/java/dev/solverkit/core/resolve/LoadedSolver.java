package dev.solverkit.core.resolve;

import dev.solverkit.api.Solver;
import dev.solverkit.api.SolverInfo;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.layout.PluginProblem;
import dev.solverkit.core.plugin.Catalog;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.plugin.Plugin;
import dev.solverkit.exec.plugin.PluginSolver;
import java.io.File;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.List;
import java.util.stream.Stream;

/** A solver that the caller has as a class. Its workers load it anew, from this JVM's class path. */
public final class LoadedSolver implements AutoCloseable {
    private final PluginSolver solver;
    private final Catalog others;

    public LoadedSolver(Class<? extends Solver> type) {
        SolverInfo info = type.getAnnotation(SolverInfo.class);
        CodeSource origin = type.getProtectionDomain().getCodeSource();
        if (info == null
                || origin == null
                || !Modifier.isPublic(type.getModifiers())
                || Modifier.isAbstract(type.getModifiers())
                || Stream.of(type.getConstructors()).noneMatch(constructor -> constructor.getParameterCount() == 0)) {
            throw new UsageException(type.getName()
                    + " must be a public class with @SolverInfo, and a public constructor without arguments");
        }
        Path own = Path.of(URI.create(origin.getLocation().toString()));
        List<Path> classPath = Stream.concat(
                        Stream.of(own),
                        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                                .map(Path::of))
                .filter(Files::exists)
                .map(Folders::real)
                .distinct()
                .toList();
        solver = new PluginSolver(info, type, own, new Plugin(classPath), info.multiTest());
        others = Catalog.ofClassPaths(solver.isVariant() ? List.of(classPath) : List.of(), skipped -> {});
    }

    /** Returns it with its problem, which a variant finds on the class path. */
    public Subject subject() {
        PluginSolver own = others.inFormatOfProblem(solver);
        return Subject.of(new PluginProblem(own, others.problemOf(own)));
    }

    @Override
    public void close() {
        others.close();
        solver.plugin().close();
    }
}
