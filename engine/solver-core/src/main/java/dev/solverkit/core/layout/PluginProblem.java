package dev.solverkit.core.layout;

import dev.solverkit.api.Checker;
import dev.solverkit.api.Example;
import dev.solverkit.api.Explainable;
import dev.solverkit.api.InputGenerator;
import dev.solverkit.core.check.Checking;
import dev.solverkit.core.files.FileTree;
import dev.solverkit.core.problem.Helpers;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.core.problem.Suite;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.exec.plugin.PluginSolver;
import dev.solverkit.exec.plugin.Task;
import dev.solverkit.exec.program.Program;
import java.io.Closeable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The problem that an id stands for.
 *
 * @param solver the solver that has the id
 * @param definition the solver that has the examples, the brute force and the checker. For a variant, this is another
 *     solver
 */
public record PluginProblem(PluginSolver solver, PluginSolver definition) {
    /** Returns the problem's rules and helper programs, with no cases. */
    public Problem problem() {
        Checking checking = definition.is(Checker.class) ? new Checking.OfPlugin(definition) : new Checking.Unstated();
        return Problem.stated(
                Rules.of(solver.limits().orElse(definition.limits()), checking, Optional.empty()),
                new Helpers(
                        method(InputGenerator.class, Task.GENERATE).filter(any -> definition.hasGenerator()),
                        Optional.<Program>of(new Program.Plugin(definition, Task.BRUTE_FORCE))
                                .filter(any -> definition.hasBruteForce()),
                        Optional.empty(),
                        method(Explainable.class, Task.EXPLAIN)));
    }

    /** Opens the examples of the problem and of the variant. There may be none. */
    public Problem examples() {
        List<TestCase> cases = new ArrayList<>();
        List<FileTree> jars = new ArrayList<>();
        for (PluginSolver owner : new LinkedHashSet<>(List.of(definition, solver))) {
            String folder = "examples/" + owner.id() + "/";
            Example[] written = owner.type().getAnnotationsByType(Example.class);
            for (int index = 0; index < written.length; index++) {
                cases.add(TestCase.of(folder + "@" + (index + 1), written[index].input(), written[index].output()));
            }
            for (Path place :
                    owner.plugin().source().isPresent() ? owner.plugin().classPath() : List.of(owner.jar())) {
                // A folder may hold a whole project, of which only the examples are looked at.
                boolean isJar = !Files.isDirectory(place);
                String prefix = isJar ? folder : "";
                if (isJar || Files.isDirectory(place.resolve(folder))) {
                    FileTree tree = FileTree.open(isJar ? place : place.resolve(folder), Integer.MAX_VALUE);
                    jars.add(tree);
                    // A subfolder belongs to a variant.
                    PlainLayout.cases(
                                    tree,
                                    name -> name.startsWith(prefix) && name.indexOf('/', prefix.length()) < 0,
                                    pair -> true)
                            .forEach(test -> cases.add(isJar ? test : test.named(folder + test.name())));
                }
            }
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
