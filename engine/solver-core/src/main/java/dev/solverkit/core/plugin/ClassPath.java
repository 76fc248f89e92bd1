package dev.solverkit.core.plugin;

import static java.util.Objects.requireNonNullElse;

import dev.solverkit.api.Solver;
import dev.solverkit.api.SolverInfo;
import dev.solverkit.core.UsageException;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.plugin.Plugin;
import dev.solverkit.exec.plugin.PluginSolver;
import java.io.File;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Finds solvers on the class path of a program that uses SolverKit as a library. A worker JVM loads them anew from the same entries. */
public final class ClassPath {
    private ClassPath() {}

    /** Returns the solvers that the service files on the caller's class path name. */
    public static Catalog catalog(Consumer<? super Skipped> skipped) {
        ClassLoader loader =
                requireNonNullElse(Thread.currentThread().getContextClassLoader(), ClassPath.class.getClassLoader());
        List<Path> withSolvers = loader.resources(Catalog.SERVICE_FILE)
                .map(url -> url.toString().replaceAll("^jar:|!?/" + Catalog.SERVICE_FILE + "$", ""))
                .flatMap(ClassPath::fileOf)
                .toList();

        return Catalog.ofClassPaths(withSolvers.isEmpty() ? List.of() : List.of(entries(withSolvers, loader)), skipped);
    }

    /** Returns a class as a solver, whose plugin the caller has to close. The class needs no service file. */
    public static PluginSolver solver(Class<? extends Solver> type) {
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
        return new PluginSolver(
                info, type, own, new Plugin(entries(List.of(own), type.getClassLoader())), info.multiTest());
    }

    /**
     * Returns the given entries, and then the rest of the class path. Under Maven's exec:java only the class loader
     * knows the rest.
     */
    private static List<Path> entries(List<Path> first, ClassLoader loader) {
        Stream<Path> ofLoaders = Stream.iterate(loader, Objects::nonNull, ClassLoader::getParent)
                .flatMap(each -> each instanceof URLClassLoader urls ? Stream.of(urls.getURLs()) : Stream.empty())
                .map(URL::toString)
                .flatMap(ClassPath::fileOf);
        Stream<Path> rest = Stream.concat(
                ofLoaders,
                Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                        .map(Path::of));
        return Stream.concat(first.stream(), rest)
                .filter(Files::exists)
                .map(Folders::real)
                .distinct()
                .toList();
    }

    private static Stream<Path> fileOf(String url) {
        return url.startsWith("file:") ? Stream.of(Path.of(URI.create(url.replace(" ", "%20")))) : Stream.empty();
    }
}
