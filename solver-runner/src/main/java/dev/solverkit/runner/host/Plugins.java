package dev.solverkit.runner.host;

import dev.solverkit.core.Event;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.plugin.Catalog;
import dev.solverkit.core.plugin.PluginSolver;
import dev.solverkit.core.problem.PluginProblem;
import dev.solverkit.core.program.JavaSource;
import dev.solverkit.core.program.NotCompiled;
import dev.solverkit.core.program.SolverSources;
import dev.solverkit.runner.console.GlobalOptions;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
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

/**
 * The solvers of this run: the distribution's, those in {@code SOLVER_PLUGINS}, those given with --plugins, and the source
 * files that are named in place of an id.
 */
@Singleton
public final class Plugins implements AutoCloseable {
    public record Found(PluginSolver solver) implements Event {}

    private final GlobalOptions options;
    private final Consumer<Event> events;
    private final SolverSources sources = new SolverSources();

    /** Each named source has a catalog of its own, so that it clashes with no loaded id, not even with a copy of itself. */
    private final Map<Path, Catalog> named = new HashMap<>();

    private @Nullable Catalog catalog;

    /** Reads the options only when it first needs a solver, by when they have been parsed. */
    @Inject
    Plugins(GlobalOptions options, Consumer<Event> events) {
        this.options = options;
        this.events = events;
    }

    public Catalog catalog() {
        if (catalog == null) {
            List<Path> places = places();
            catalog = Catalog.load(
                    places.stream()
                            .filter(place -> !place.toString().endsWith(".java"))
                            .toList(),
                    events);
            for (Path place : places) {
                sources.addDropped(place, libraries(), catalog, events);
            }
            for (PluginSolver solver : catalog.solvers()) {
                events.accept(new Found(solver));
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
     * @throws NotCompiled if that source does not compile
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

    /** Returns the words that give another command the same plugins, libraries and rights. */
    public List<String> options() {
        List<String> words = new ArrayList<>();
        options.plugins().forEach(path -> words.addAll(List.of("--plugins", path.toString())));
        options.libraries().forEach(path -> words.addAll(List.of("--lib", path.toString())));
        options.allowedWrites().forEach(path -> words.addAll(List.of("--allow-write", path)));
        return words;
    }

    public List<Path> libraries() {
        for (Path library : options.libraries()) {
            if (!Files.isDirectory(library)
                    && !(Files.exists(library) && library.toString().endsWith(".jar"))) {
                throw new UsageException(
                        "--lib must be a folder of Java sources or a jar, but \"" + library + "\" is not");
            }
        }
        return options.libraries();
    }

    /** Returns the best place for a new jar: a folder of the user's own, or else the distribution's. */
    public Path dropFolder() {
        return fromEnvironment().stream()
                .filter(Files::isDirectory)
                .findFirst()
                .or(Plugins::shipped)
                .orElse(Path.of("plugins"));
    }

    /** Returns the files and folders that are searched for solvers. */
    public List<Path> places() {
        List<Path> places = new ArrayList<>();
        shipped().ifPresent(places::add);
        for (Path given : options.plugins()) {
            if (given.toString().isEmpty() || !Files.exists(given)) {
                throw new UsageException("--plugins must be a jar or a folder, but \"" + given + "\" does not exist");
            }
            places.add(given);
        }
        places.addAll(fromEnvironment());
        return places;
    }

    @Override
    public void close() {
        named.values().forEach(Catalog::close);
        if (catalog != null) {
            catalog.close();
        }
        sources.close();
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
            throw new UsageException(text + " holds several solvers. Name one by its id, and pass --plugins " + text);
        }
        return solvers.get(0);
    }

    /** Returns where a variant's problem is: in its own file, or among the plugins. */
    private Catalog catalogOf(PluginSolver variant) {
        Catalog own = named.get(variant.jar());
        return own != null && own.has(variant.problemId()) ? own : catalog();
    }

    private static Optional<Path> shipped() {
        return Optional.ofNullable(System.getProperty("solver.home"))
                .map(home -> Path.of(home, "plugins"))
                .filter(Files::isDirectory);
    }

    private static List<Path> fromEnvironment() {
        List<Path> places = new ArrayList<>();
        for (String entry : System.getenv().getOrDefault("SOLVER_PLUGINS", "").split(File.pathSeparator)) {
            // An empty entry would mean the working directory, which nobody asked for.
            if (!entry.isBlank()) {
                places.add(Path.of(entry));
            }
        }
        return places;
    }
}
