package dev.solverkit.runner.host;

import dev.solverkit.core.Event;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.plugin.Catalog;
import dev.solverkit.core.plugin.PluginSolver;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The solvers of this run: the distribution's, those in {@code SOLVER_PLUGINS}, and those given with --plugins. */
public final class Plugins implements AutoCloseable {
    public record Found(PluginSolver solver) implements Event {}

    private final Supplier<List<Path>> given;
    private final Consumer<Event> events;
    private @Nullable Catalog catalog;

    /** Asks for the places that were given when it first needs a solver. */
    public Plugins(Supplier<List<Path>> given, Consumer<Event> events) {
        this.given = given;
        this.events = events;
    }

    public Catalog catalog() {
        if (catalog == null) {
            catalog = Catalog.load(places(), events);
            for (PluginSolver solver : catalog.solvers()) {
                events.accept(new Found(solver));
            }
        }
        return catalog;
    }

    /** Returns the solver if it has the ability, and else its problem if that has. */
    public PluginSolver find(String id, Class<?> ability, String lack) {
        PluginSolver solver = catalog().find(id);
        PluginSolver able = solver.is(ability) ? solver : catalog().problemOf(solver);
        if (!able.is(ability)) {
            throw new UsageException(id + " " + lack + ". Let its class implement " + ability.getSimpleName());
        }
        return able;
    }

    public List<Path> given() {
        return given.get();
    }

    /** Returns the best place for a new jar: a folder of the user's own, or else the distribution's. */
    public Path dropFolder() {
        return fromEnvironment().stream()
                .filter(Files::isDirectory)
                .findFirst()
                .or(Plugins::shipped)
                .orElse(Path.of("plugins"));
    }

    private List<Path> places() {
        List<Path> places = new ArrayList<>();
        shipped().ifPresent(places::add);
        for (Path given : given()) {
            if (given.toString().isEmpty() || !Files.exists(given)) {
                throw new UsageException("--plugins must be a jar or a folder, but \"" + given + "\" does not exist");
            }
            places.add(given);
        }
        places.addAll(fromEnvironment());
        return places;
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

    @Override
    public void close() {
        if (catalog != null) {
            catalog.close();
        }
    }
}
