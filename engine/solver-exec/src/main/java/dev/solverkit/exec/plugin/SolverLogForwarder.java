package dev.solverkit.exec.plugin;

import dev.solverkit.core.Log;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Forwards the lines that one solver logs to the host's log, up to {@link SolverLog#MAX_LINES}. */
public final class SolverLogForwarder implements Consumer<SolverLog.Line> {
    private static final ThreadLocal<@Nullable String> CASE = new ThreadLocal<>();

    /** Closing it undoes the call that returned it. */
    public interface Scope extends AutoCloseable {
        @Override
        void close();
    }

    private final String solver;
    private int lines;

    public SolverLogForwarder(String solver) {
        this.solver = solver;
    }

    /** Adds a case's name to the lines that this thread forwards, until the scope is closed. */
    public static Scope duringCase(String name) {
        CASE.set(name);
        return CASE::remove;
    }

    /** Returns the lowest {@code java.util.logging} level that would be forwarded. */
    public Level threshold() {
        return Stream.of(
                        System.Logger.Level.DEBUG,
                        System.Logger.Level.INFO,
                        System.Logger.Level.WARNING,
                        System.Logger.Level.ERROR)
                .filter(level -> lines < SolverLog.MAX_LINES && Log.isOn(level, SolverLogForwarder.class))
                .findFirst()
                .map(level -> Level.parse(String.valueOf(level.getSeverity())))
                .orElse(Level.OFF);
    }

    /** Takes over {@code java.util.logging} until the scope is closed, for a solver that runs in this JVM. */
    public Scope capture() {
        Logger root = Logger.getLogger("");
        Level level = root.getLevel();
        List<Handler> others = List.of(root.getHandlers());
        Handler own = new SolverLog(this);
        others.forEach(root::removeHandler);
        root.addHandler(own);
        root.setLevel(threshold());
        return () -> {
            root.removeHandler(own);
            others.forEach(root::addHandler);
            root.setLevel(level);
        };
    }

    @Override
    public void accept(SolverLog.Line line) {
        if (lines < SolverLog.MAX_LINES) {
            List<Object> fields =
                    new ArrayList<>(List.of("solver", solver, "logger", line.logger(), "message", line.message()));
            String name = CASE.get();
            fields.addAll(name == null ? List.of() : List.of("case", name));
            Log.at(line.level(), SolverLogForwarder.class, "solver.logged", fields.toArray());
            if (++lines == SolverLog.MAX_LINES) {
                Log.at(
                        System.Logger.Level.WARNING,
                        SolverLogForwarder.class,
                        "solver.silenced",
                        "solver",
                        solver,
                        "lines",
                        lines);
            }
        }
    }
}
