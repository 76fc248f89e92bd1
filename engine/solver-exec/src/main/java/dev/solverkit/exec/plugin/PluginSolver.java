package dev.solverkit.exec.plugin;

import dev.solverkit.api.Choices;
import dev.solverkit.api.InputGenerator;
import dev.solverkit.api.Solver;
import dev.solverkit.api.SolverInfo;
import dev.solverkit.api.Verifiable;
import dev.solverkit.core.Limits;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A solver that was found in a plugin. None of its code has run yet.
 *
 * @param type the solver's class, loaded but not initialised
 * @param jar the jar, folder or source file that holds the class
 * @param multiTest whether the solver or its problem sets {@link SolverInfo#multiTest}
 */
public record PluginSolver(SolverInfo info, Class<? extends Solver> type, Path jar, Plugin plugin, boolean multiTest) {
    private static final Pattern LEGAL_ID = Pattern.compile("[A-Za-z0-9][\\w.-]*(/[A-Za-z0-9][\\w.-]*)?");

    public static boolean isLegalId(String id) {
        return LEGAL_ID.matcher(id).matches();
    }

    public String id() {
        return info.id();
    }

    /** Returns the id of the problem: {@code nim} for both {@code nim} and its variant {@code nim/slow}. */
    public String problemId() {
        return id().split("/")[0];
    }

    /** Returns this solver as a variant of the problem, whose input format it then reads. */
    public PluginSolver asVariantOf(PluginSolver problem) {
        return problem.multiTest && !multiTest ? new PluginSolver(info, type, jar, plugin, true) : this;
    }

    /** Returns this solver in a new class loader, in which no static field has been set yet. */
    public PluginSolver reloaded() {
        try {
            return new PluginSolver(
                    info,
                    Class.forName(type.getName(), false, plugin.newLoader()).asSubclass(Solver.class),
                    jar,
                    plugin,
                    multiTest);
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException("the class was loaded before", e);
        }
    }

    /** Returns the classes of its plugin that have been loaded so far. */
    public List<Class<?>> loadedClasses() {
        return type.getClassLoader() instanceof PluginLoader loader ? loader.definedClasses() : List.of(type);
    }

    /** Tells whether the solver is a game with no fast method, so that it and its brute force are the same code. */
    public boolean isOnlyRules() {
        Class<?> own = type;
        for (; !own.getName().startsWith("dev.solverkit.games."); own = own.getSuperclass()) {
            if (own == Object.class
                    || Arrays.stream(own.getDeclaredMethods())
                            .anyMatch(method -> method.getName().matches("fastOutcome|fastLead|bruteForce"))) {
                return false;
            }
        }
        return true;
    }

    /** Tells whether the solver is a game with a fast method, whose answers can be compared with those of its rules. */
    public boolean hasFormula() {
        return isGame() && !isOnlyRules();
    }

    /** Tells whether the solver declares a brute force, or is a game, whose rules are one. */
    public boolean hasBruteForce() {
        return is(Verifiable.class) || isGame();
    }

    public boolean isGame() {
        return Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
                .anyMatch(own -> own.getName().equals("dev.solverkit.games.RulesSolver"));
    }

    /** Tells whether the solver implements {@code generate} itself. */
    public boolean hasGenerator() {
        try {
            return is(InputGenerator.class)
                    && type.getMethod("generate", Choices.class).getDeclaringClass() != Verifiable.class;
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException("the interface has it", e);
        }
    }

    public boolean isVariant() {
        return id().contains("/");
    }

    public boolean is(Class<?> ability) {
        return ability.isAssignableFrom(type);
    }

    /** Returns the limits that {@code @SolverInfo} sets. */
    public Limits limits() {
        return new Limits(info.timeLimitMillis(), info.memoryLimitMegabytes() * Limits.MEGABYTE, 0);
    }
}
