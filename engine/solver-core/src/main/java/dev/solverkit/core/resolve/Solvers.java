package dev.solverkit.core.resolve;

import dev.solverkit.api.Solver;
import dev.solverkit.core.Event;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Remedy;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.layout.PluginProblem;
import dev.solverkit.core.plugin.Catalog;
import dev.solverkit.core.plugin.ClassPath;
import dev.solverkit.core.plugin.PluginFolder;
import dev.solverkit.core.plugin.Skipped;
import dev.solverkit.core.plugin.SolverFound;
import dev.solverkit.exec.build.SolverSources;
import dev.solverkit.exec.lang.java.JavaSource;
import dev.solverkit.exec.plugin.PluginSolver;
import dev.solverkit.exec.program.CompileError;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The solvers that one job can name: by a source file, by a class, or by an id. An id is looked up in the plugins first, and then on
 * the class path.
 */
public final class Solvers implements AutoCloseable {
    private final List<Path> places;
    private final List<Path> libraries;
    private final Consumer<Event> events;
    private final SolverSources sources;

    /** Each named source has a catalog of its own, so that its id cannot clash with a plugin's, not even with a copy of the source. */
    private final Map<Path, Catalog> bySource = new HashMap<>();

    private final Map<String, PluginSolver> byClassName = new HashMap<>();
    private @Nullable Catalog plugins;
    private @Nullable Catalog onClassPath;

    /**
     * Reads no file before a solver is asked for.
     *
     * @param places the plugins: jars, sources and folders of them
     * @param libraries the folders and jars that a solver's source may use
     */
    public Solvers(List<Path> places, List<Path> libraries, Optional<Path> cache, Consumer<Event> events) {
        this.places = places;
        this.libraries = libraries;
        this.events = events;
        sources = new SolverSources(cache);
    }

    /** Returns the solvers in the plugins. */
    public Catalog catalog() {
        if (plugins == null) {
            plugins = Catalog.load(
                    places.stream()
                            .filter(place -> !place.toString().endsWith(".java"))
                            .toList(),
                    events);
            for (Path place : places) {
                for (Path file : Files.isDirectory(place) ? PluginFolder.sources(place) : List.of(place)) {
                    addPluginSource(file, plugins);
                }
            }
            for (PluginSolver solver : plugins.solvers()) {
                events.accept(new SolverFound(solver.id(), solver.jar()));
            }
        }
        return plugins;
    }

    /** Lets the class's name stand for the solver. */
    public void add(Class<? extends Solver> type) {
        byClassName.computeIfAbsent(type.getName(), name -> ClassPath.solver(type));
    }

    /** Tells whether a text names a solver. */
    public boolean has(String text) throws IOException {
        return isSourceOrClass(text) || catalogWith(text).has(text);
    }

    boolean isSourceOrClass(String text) throws IOException {
        return byClassName.containsKey(text) || (text.endsWith(".java") && JavaSource.isSolver(Path.of(text)));
    }

    /**
     * Returns the solver that a text names.
     *
     * @throws CompileError.Thrown if the text names a source that does not compile
     */
    public PluginSolver solver(String text) throws IOException {
        if (isSourceOrClass(text)) {
            PluginSolver solver = byClassName.containsKey(text) ? byClassName.get(text) : inSource(text);
            return solver.isVariant() ? catalogWithProblemOf(solver).inFormatOfProblem(solver) : solver;
        }
        Catalog catalog = catalogWith(text);
        if (!catalog.has(text) && new File(text).isFile()) {
            throw new UsageException(
                    "this command takes an id or a Java file with a @SolverInfo class, but " + text + " is neither");
        }
        if (!catalog.has(text) && text.matches("(?s)[./].*|.*\\.\\p{Alpha}[\\w+]*")) {
            throw new UsageException("cannot read " + text + ": no such file or folder, and no solver has that id");
        }
        // An id and a class that name one solver must give equal values, or the solver could become its own reference.
        PluginSolver found = catalog.find(text);
        PluginSolver solver = byClassName.getOrDefault(found.type().getName(), found);
        return solver.isVariant() ? catalogWithProblemOf(solver).inFormatOfProblem(solver) : solver;
    }

    /** Returns the solver that a text names, with its problem. */
    public PluginProblem problem(String text) throws IOException {
        PluginSolver solver = solver(text);
        return new PluginProblem(
                solver, solver.isVariant() ? catalogWithProblemOf(solver).problemOf(solver) : solver);
    }

    /**
     * Returns the solver if it implements an interface, or else the solver that defines its problem.
     *
     * @param lack the words for the message if neither implements the interface, such as "has no generator"
     */
    public PluginSolver find(String text, Class<?> ability, String lack) throws IOException {
        PluginSolver solver = solver(text);
        PluginSolver able = solver.is(ability) ? solver : problem(text).definition();
        if (!able.is(ability)) {
            throw new UsageException(text + " " + lack + ". Let its class implement " + ability.getSimpleName());
        }
        return able;
    }

    public List<Path> libraries() {
        return libraries;
    }

    @Override
    public void close() {
        Stream.concat(bySource.values().stream(), Stream.of(plugins, onClassPath))
                .filter(Objects::nonNull)
                .forEach(Catalog::close);
        byClassName.values().forEach(solver -> solver.plugin().close());
        sources.close();
    }

    /** Returns the catalog that has an id. If none has, returns the plugins' catalog, whose message suggests a similar id. */
    private Catalog catalogWith(String id) {
        if (catalog().has(id) || !PluginSolver.isLegalId(id) || new File(id).isFile()) {
            return catalog();
        }
        if (onClassPath == null) {
            onClassPath = ClassPath.catalog(events);
        }
        return onClassPath.has(id) || catalog().solvers().isEmpty() ? onClassPath : catalog();
    }

    /** A variant's own source may also hold its problem. */
    private Catalog catalogWithProblemOf(PluginSolver variant) {
        Catalog own = bySource.get(variant.jar());
        return own != null && own.has(variant.problemId()) ? own : catalogWith(variant.problemId());
    }

    private void addPluginSource(Path file, Catalog into) {
        try {
            if (JavaSource.isSolver(file)) {
                into.add(file, sources.compile(JavaSource.of(file, libraries)), events);
            }
        } catch (CompileError.Thrown e) {
            events.accept(new Skipped(file, "it does not compile: " + e.error().firstError()));
        } catch (UsageException | NoVerdictException e) {
            events.accept(new Skipped(file, String.valueOf(e.getMessage())));
        } catch (IOException e) {
            events.accept(new Skipped(file, Text.reason(e)));
        }
    }

    private PluginSolver inSource(String text) throws IOException {
        JavaSource source = JavaSource.of(Path.of(text), libraries());
        Catalog own = bySource.get(source.file());
        if (own == null) {
            own = Catalog.load(List.of(), events);
            own.add(Path.of(text), sources.compile(source), skipped -> {
                throw new UsageException("cannot load " + text + ": " + skipped.reason());
            });
            bySource.put(source.file(), own);
        }
        List<PluginSolver> solvers = new ArrayList<>(own.solvers());
        if (solvers.size() > 1) {
            solvers.removeIf(solver -> solver.type().getEnclosingClass() != null);
        }
        if (solvers.size() != 1) {
            throw new UsageException(text + " holds several solvers", Remedy.AS_PLUGIN);
        }
        return solvers.get(0);
    }
}
