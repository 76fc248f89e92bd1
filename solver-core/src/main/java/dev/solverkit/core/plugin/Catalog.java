package dev.solverkit.core.plugin;

import static java.util.stream.Collectors.joining;

import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;

/** The solvers in a set of plugins. Building it runs no plugin code, and a bad jar stops no other. */
public final class Catalog implements AutoCloseable {
    public static final String SERVICE_FILE = "META-INF/services/dev.solverkit.api.Solver";

    private final List<Plugin> plugins = new ArrayList<>();
    private final Map<String, List<PluginSolver>> byId = new TreeMap<>();

    private Catalog() {}

    /** Searches jars, and folders in which each jar and each subfolder of jars is a plugin. */
    public static Catalog load(List<Path> places, Consumer<? super Skipped> skipped) {
        List<List<Path>> classPaths = new ArrayList<>();
        for (Path place : places) {
            classPaths.addAll(PluginFolder.classPaths(place, skipped::accept));
        }
        return ofClassPaths(classPaths, skipped);
    }

    /** Makes one plugin of each class path. A plugin that is named twice counts once. */
    public static Catalog ofClassPaths(List<List<Path>> classPaths, Consumer<? super Skipped> skipped) {
        Catalog catalog = new Catalog();
        Set<List<Path>> seen = new HashSet<>();
        for (List<Path> classPath : classPaths) {
            Path name =
                    classPath.size() == 1 ? classPath.get(0) : classPath.get(0).resolveSibling("");
            try {
                List<Path> real = new ArrayList<>();
                for (Path entry : classPath) {
                    real.add(entry.toRealPath());
                }
                Set<String> faults = seen.add(real) ? catalog.add(new Plugin(real)) : Set.of();
                if (!faults.isEmpty()) {
                    skipped.accept(new Skipped(name, String.join("; ", faults)));
                }
            } catch (IOException e) {
                skipped.accept(new Skipped(name, Text.reason(e)));
            }
        }
        return catalog;
    }

    /** Returns every solver, in order of id. An id that is in two jars comes twice. */
    public List<PluginSolver> solvers() {
        List<PluginSolver> solvers = new ArrayList<>();
        for (List<PluginSolver> sameId : byId.values()) {
            solvers.addAll(sameId);
        }
        return solvers;
    }

    public boolean has(String id) {
        return byId.containsKey(id);
    }

    /**
     * Returns the solver with an id.
     *
     * @throws UsageException if there is none, or more than one
     */
    public PluginSolver find(String id) {
        List<PluginSolver> found = byId.get(id);
        if (found == null) {
            throw new UsageException("no solver has the id \"" + Text.clip(id, 60) + "\". "
                    + Spelling.nearest(id, byId.keySet())
                            .map(nearest -> "Did you mean " + nearest + "?")
                            .orElse("Run 'solver list' to see them all"));
        }
        if (found.size() > 1) {
            throw new UsageException("the id " + id + " is in "
                    + found.stream()
                            .map(solver -> solver.jar() + " (" + solver.type().getName() + ")")
                            .collect(joining(" and in "))
                    + ". Remove one, or change its id");
        }
        return found.get(0);
    }

    /**
     * Returns the solver that defines a variant's problem, or the solver itself if it is no variant.
     *
     * @throws UsageException if that problem is not loaded
     */
    public PluginSolver problemOf(PluginSolver solver) {
        if (!byId.containsKey(solver.problemId())) {
            throw new UsageException(solver.id() + " is a variant of " + solver.problemId()
                    + ", which is not loaded. Add the jar of " + solver.problemId());
        }
        return find(solver.problemId());
    }

    private Set<String> add(Plugin plugin) {
        plugins.add(plugin);
        Discovery discovery = new Discovery(plugin);
        for (PluginSolver solver : discovery.solvers()) {
            byId.computeIfAbsent(solver.id(), id -> new ArrayList<>()).add(solver);
        }
        return discovery.faults();
    }

    @Override
    public void close() {
        plugins.forEach(Plugin::close);
    }
}
