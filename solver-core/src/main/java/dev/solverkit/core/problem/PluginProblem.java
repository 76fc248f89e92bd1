package dev.solverkit.core.problem;

import dev.solverkit.api.Checker;
import dev.solverkit.api.Explainable;
import dev.solverkit.api.Verifiable;
import dev.solverkit.core.check.Checking;
import dev.solverkit.core.plugin.PluginSolver;
import dev.solverkit.core.program.Program;
import dev.solverkit.core.worker.Task;
import java.io.Closeable;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The problem that an id stands for.
 *
 * @param solver the one that has the id
 * @param definition the one that has the examples, the brute force and the checker. It is another if the id is a variant's
 */
public record PluginProblem(PluginSolver solver, PluginSolver definition) {
    /** Returns it without any cases. */
    public Problem problem() {
        Checking checking = definition.is(Checker.class) ? new Checking.OfPlugin(definition) : new Checking.Unstated();
        return new Problem(
                Suite.EMPTY,
                Rules.of(solver.limits().orElse(definition.limits()), checking, Optional.empty()),
                new Helpers(
                        method(Verifiable.class, Task.GENERATE),
                        method(Verifiable.class, Task.BRUTE_FORCE),
                        Optional.empty(),
                        method(Explainable.class, Task.EXPLAIN)));
    }

    /** Opens the examples of both. There may be none. */
    public Problem examples() {
        List<TestCase> cases = new ArrayList<>();
        List<FileTree> jars = new ArrayList<>();
        for (PluginSolver owner : new LinkedHashSet<>(List.of(definition, solver))) {
            FileTree jar = FileTree.open(owner.jar(), Integer.MAX_VALUE);
            jars.add(jar);
            String folder = "examples/" + owner.id() + "/";
            // A subfolder belongs to a variant.
            cases.addAll(PlainLayout.cases(
                    jar, name -> name.startsWith(folder) && name.indexOf('/', folder.length()) < 0, pair -> true));
        }
        Closeable files = () -> {
            for (FileTree jar : jars) {
                jar.close();
            }
        };
        return Problem.of(new Suite(cases, Set::of, files), Rules.UNSTATED);
    }

    private Optional<Program> method(Class<?> ability, Task task) {
        return definition.is(ability) ? Optional.of(new Program.Plugin(definition, task)) : Optional.empty();
    }
}
