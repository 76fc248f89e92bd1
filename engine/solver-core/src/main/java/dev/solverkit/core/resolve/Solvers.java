package dev.solverkit.core.resolve;

import dev.solverkit.core.Event;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Remedy;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.layout.PluginProblem;
import dev.solverkit.core.plugin.Catalog;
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
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The solvers of one job: those in the plugins, and the source files that are named in place of an id. */
public final class Solvers implements AutoCloseable {
    private final List<Path> places;
    private final List<Path> libraries;
    private final Consumer<Event> events;
    private final SolverSources sources;

    /** Each named source has a catalog of its own, so that it clashes with no loaded id, not even with a copy of itself. */
    private final Map<Path, Catalog> named = new HashMap<>();

    private @Nullable Catalog catalog;

    /** Takes jars, sources and folders of them, and the libraries that a source may use. It reads none before it has to. */
    public Solvers(List<Path> places, List<Path> libraries, Optional<Path> cache, Consumer<Event> events) {
        this.places = places;
        this.libraries = libraries;
        this.events = events;
        sources = new SolverSources(cache);
    }

    public Catalog catalog() {
        if (catalog == null) {
            catalog = Catalog.load(
                    places.stream()
                            .filter(place -> !place.toString().endsWith(".java"))
                            .toList(),
                    events);
            for (Path place : places) {
                for (Path file : Files.isDirectory(place) ? PluginFolder.sources(place) : List.of(place)) {
                    addDropped(file, catalog);
                }
            }
            for (PluginSolver solver : catalog.solvers()) {
                events.accept(new SolverFound(solver.id(), solver.jar()));
            }
        }
        return catalog;
    }

    /** Tells whether a text is a solver's id or its source file. */
    public boolean has(String text) throws IOException {
        return isSource(text) || catalog().has(text);
    }

    public boolean isSource(String text) throws IOException {
        return text.endsWith(".java") && JavaSource.isSolver(Path.of(text));
    }

    /**
     * Returns the solver of an id or a source file.
     *
     * @throws CompileError.Thrown if that source does not compile
     */
    public PluginSolver solver(String text) throws IOException {
        if (isSource(text)) {
            PluginSolver solver = inSource(text);
            return solver.isVariant() ? catalogOf(solver).inFormatOfProblem(solver) : solver;
        }
        if (!catalog().has(text) && new File(text).isFile()) {
            throw new UsageException(
                    "this command takes an id or a Java file with a @SolverInfo class, but " + text + " is neither");
        }
        if (!catalog().has(text) && text.matches("(?s)[./].*|.*\\.\\p{Alpha}[\\w+]*")) {
            throw new UsageException("cannot read " + text + ": no such file or folder, and no solver has that id");
        }
        return catalog().find(text);
    }

    /** Returns the solver of an id or a source file, with its problem. */
    public PluginProblem problem(String text) throws IOException {
        PluginSolver solver = solver(text);
        return new PluginProblem(solver, solver.isVariant() ? catalogOf(solver).problemOf(solver) : solver);
    }

    /** Returns the solver if it has the ability, and else its problem if that has. */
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
        named.values().forEach(Catalog::close);
        if (catalog != null) {
            catalog.close();
        }
        sources.close();
    }

    private void addDropped(Path file, Catalog into) {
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
        Catalog own = named.get(source.file());
        if (own == null) {
            own = Catalog.load(List.of(), events);
            own.add(Path.of(text), sources.compile(source), skipped -> {
                throw new UsageException("cannot load " + text + ": " + skipped.reason());
            });
            named.put(source.file(), own);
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

    /** Returns where a variant's problem is: in its own file, or among the plugins. */
    private Catalog catalogOf(PluginSolver variant) {
        Catalog own = named.get(variant.jar());
        return own != null && own.has(variant.problemId()) ? own : catalog();
    }
}
