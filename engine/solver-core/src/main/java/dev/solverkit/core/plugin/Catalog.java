package dev.solverkit.core.plugin;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.solverkit.core.Internal;
import dev.solverkit.core.Spelling;
import dev.solverkit.core.Supported;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.exec.plugin.Plugin;
import dev.solverkit.exec.plugin.PluginSolver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;

/** The solvers in a set of plugins. Loading a catalog runs no plugin code, and a broken jar stops no other jar. */
@Supported
public final class Catalog implements AutoCloseable {
    public static final String SERVICE_FILE = Plugin.SERVICE_FILE;

    private static final int IDS_SHOWN = 8;

    private final List<Plugin> plugins = new ArrayList<>();
    private final Map<String, List<PluginSolver>> byId = new TreeMap<>();

    /** The plugins that loaded without a fault, by the names that their user gave them. */
    private final Map<Path, Discovery> sound = new LinkedHashMap<>();

    private Catalog() {}

    /**
     * Loads the plugins at some places. A place is a jar, a folder of classes, or a folder in which each jar and each
     * subfolder is a plugin.
     */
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
                if (seen.add(real)) {
                    catalog.add(name, new Plugin(real), skipped);
                }
            } catch (IOException e) {
                skipped.accept(new Skipped(name, Text.reason(e)));
            }
        }
        return catalog;
    }

    /** Adds a plugin, which the catalog then owns. A source file that was already added counts once. */
    @Internal
    public void add(Path name, Plugin plugin, Consumer<? super Skipped> skipped) {
        boolean known = plugin.source().isPresent()
                && plugins.stream().map(Plugin::source).anyMatch(plugin.source()::equals);
        plugins.add(plugin);
        if (known) {
            return;
        }
        Discovery discovery = new Discovery(plugin);
        for (PluginSolver solver : discovery.solvers()) {
            List<PluginSolver> sameId = byId.computeIfAbsent(solver.id(), id -> new ArrayList<>());
            if (sameId.isEmpty() || !isPackagedAs(solver, sameId.get(0))) {
                sameId.add(solver);
            }
            sameId.removeIf(copy -> sameId.stream().anyMatch(original -> isLibraryCopyOf(copy, original)));
        }
        if (discovery.faults().isEmpty()) {
            sound.put(name, discovery);
        } else {
            skipped.accept(new Skipped(name, String.join("; ", discovery.faults())));
        }
    }

    /**
     * Reports the classes with {@code @SolverInfo} that no service file names. This reads every class, and so is slow.
     */
    public void findUnlisted(Consumer<? super Skipped> skipped) {
        sound.forEach((name, discovery) -> {
            Set<String> unlisted = discovery.unlisted();
            if (!unlisted.isEmpty()) {
                skipped.accept(new Skipped(
                        name,
                        "@SolverInfo alone does not load " + String.join(" and ", unlisted) + ". Name each solver in "
                                + SERVICE_FILE));
            }
        });
    }

    /** Returns every solver, in order of id. An id that is in two jars comes twice. */
    @Internal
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
    @Internal
    public PluginSolver find(String id) {
        List<PluginSolver> found = byId.get(id);
        if (found == null) {
            throw new UsageException("no solver has the id \"" + Text.clip(id, 60) + "\". "
                    + Spelling.nearest(id, byId.keySet())
                            .map(nearest -> "Did you mean " + nearest + "?")
                            .orElse(
                                    byId.isEmpty()
                                            ? "No plugin has been loaded"
                                            : "The loaded ids are "
                                                    + Text.some(List.copyOf(byId.keySet()), IDS_SHOWN)));
        }
        if (found.size() > 1) {
            throw new UsageException("the id " + id + " is in "
                    + found.stream()
                            .map(solver -> solver.jar() + " (" + solver.type().getName() + ")")
                            .collect(joining(" and in "))
                    + ". Remove one, or change its id");
        }
        return inFormatOfProblem(found.get(0));
    }

    /**
     * Returns the solver with its problem's input format: a variant reads several tests from one input if its loaded
     * problem does.
     */
    @Internal
    public PluginSolver inFormatOfProblem(PluginSolver solver) {
        List<PluginSolver> problems = byId.get(solver.problemId());
        return solver.isVariant() && problems != null ? solver.asVariantOf(problems.get(0)) : solver;
    }

    /**
     * Returns the solver that defines a variant's problem, or the solver itself if it is no variant.
     *
     * @throws UsageException if that problem is not loaded
     */
    @Internal
    public PluginSolver problemOf(PluginSolver solver) {
        if (!solver.isVariant()) {
            return solver;
        }
        if (!byId.containsKey(solver.problemId())) {
            throw new UsageException(solver.id() + " is a variant of " + solver.problemId()
                    + ", which is not loaded. Add the jar of " + solver.problemId());
        }
        return find(solver.problemId());
    }

    /** A build leaves its classes beside its jar, as in Maven's {@code target}. The two copies count as one solver. */
    private static boolean isPackagedAs(PluginSolver classes, PluginSolver jar) {
        Path build = requireNonNull(jar.jar().getParent());
        return Files.isDirectory(classes.jar())
                && !Files.isDirectory(jar.jar())
                && classes.type().getName().equals(jar.type().getName())
                && (build.equals(classes.jar()) || build.equals(classes.jar().getParent()));
    }

    /** A plugin may have all of another plugin's jars among its libraries. That copy is not a second solver. */
    private static boolean isLibraryCopyOf(PluginSolver copy, PluginSolver original) {
        List<Path> outer = copy.plugin().classPath();
        List<Path> inner = original.plugin().classPath();
        return outer.size() > inner.size()
                && haveSameBytes(copy.jar(), original.jar())
                && inner.stream().allMatch(jar -> outer.stream().anyMatch(other -> haveSameBytes(jar, other)));
    }

    private static boolean haveSameBytes(Path one, Path other) {
        try {
            return Files.mismatch(one, other) == -1;
        } catch (IOException notAFile) {
            return false;
        }
    }

    @Override
    public void close() {
        plugins.forEach(Plugin::close);
    }
}
