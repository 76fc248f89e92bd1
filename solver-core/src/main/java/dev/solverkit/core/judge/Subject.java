package dev.solverkit.core.judge;

import dev.solverkit.core.Supported;
import dev.solverkit.core.plugin.Catalog;
import dev.solverkit.core.plugin.PluginSolver;
import dev.solverkit.core.problem.PluginProblem;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.program.Program;
import dev.solverkit.core.worker.Task;
import java.util.Optional;

/**
 * A program, and the id by whose problem it is judged, if one was given.
 */
@Supported
public record Subject(Program program, Optional<PluginProblem> plugin) {
    /** A plugin solver. */
    public static Subject of(Catalog catalog, String id) {
        PluginSolver solver = catalog.find(id);
        return of(new PluginProblem(solver, catalog.problemOf(solver)));
    }

    /** The solver of a plugin's problem. */
    public static Subject of(PluginProblem problem) {
        return new Subject(new Program.Plugin(problem.solver(), Task.SOLVE), Optional.of(problem));
    }

    /** A program that is judged by test data alone. */
    public static Subject of(Program program) {
        return new Subject(program, Optional.empty());
    }

    /** Another program that is judged by the same problem. */
    public Subject with(Program other) {
        return new Subject(other, plugin);
    }

    public String name() {
        return program.name();
    }

    /** Returns what its id says about its problem. That has no cases. */
    public Problem problem() {
        return plugin.map(PluginProblem::problem).orElse(Problem.UNSTATED);
    }
}
