package dev.solverkit.core.judge;

import dev.solverkit.core.Internal;
import dev.solverkit.core.Supported;
import dev.solverkit.core.layout.NearbyTests;
import dev.solverkit.core.layout.PluginProblem;
import dev.solverkit.core.plugin.Catalog;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.exec.plugin.PluginSolver;
import dev.solverkit.exec.plugin.Task;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.Toolchain;
import dev.solverkit.exec.program.Unusable;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** What is judged: a program, with the solver whose problem it is judged by, if an id was given. */
@Supported
public record Subject(
        @Internal Program program,
        @Internal Optional<PluginProblem> plugin,
        @Internal boolean isPackage) {
    /** A plugin solver. */
    public static Subject of(Catalog catalog, String id) {
        PluginSolver solver = catalog.find(id);
        return of(new PluginProblem(solver, catalog.problemOf(solver)));
    }

    /** The solver of a plugin's problem. */
    @Internal
    public static Subject of(PluginProblem problem) {
        return new Subject(new Program.Plugin(problem.solver(), Task.SOLVE), Optional.of(problem), false);
    }

    /** A program that is judged by test data alone. */
    @Internal
    public static Subject of(Program program) {
        return new Subject(program, Optional.empty(), false);
    }

    /** Stands for all the accepted solutions of a package. */
    @Internal
    public static Subject ofPackage(String name) {
        return new Subject(new Unusable(name, "it is a package"), Optional.empty(), true);
    }

    /**
     * Tells whether some solutions are judged each on its own tests, unless a user names the tests. That holds for the blocks of several Markdown
     * files, and for sources such as a.cpp and b.cpp that each have samples and no folder of tests.
     */
    @Internal
    public static boolean haveOwnTests(List<Subject> subjects, Toolchain toolchain) {
        List<Path> places = subjects.stream()
                .flatMap(subject -> subject.program.place().stream())
                .distinct()
                .toList();
        if (subjects.stream().anyMatch(subject -> subject.program.isInDocument())) {
            return subjects.stream()
                            .map(subject -> subject.program.place())
                            .distinct()
                            .count()
                    > 1;
        }
        return places.size() > 1 && new NearbyTests(toolchain.languages()).areOfSeveralProblems(places);
    }

    /** Returns another program that is judged by the same problem. */
    @Internal
    public Subject with(Program other) {
        return new Subject(other, plugin, false);
    }

    /** Returns the id of the solver, or of the problem by which a program is judged. */
    public Optional<String> id() {
        return solver().map(PluginSolver::id);
    }

    /** Returns the jar or the source that has that id. */
    public Optional<Path> jar() {
        return solver().map(PluginSolver::jar);
    }

    /** Tells whether the program is a solver, rather than a source, a jar or a command with a main method. */
    public boolean isSolver() {
        return own().isPresent();
    }

    /** Returns the program as a solver, if it is one. */
    @Internal
    public Optional<PluginSolver> own() {
        return program instanceof Program.Plugin method ? Optional.of(method.solver()) : Optional.empty();
    }

    private Optional<PluginSolver> solver() {
        return own().or(() -> plugin.map(PluginProblem::solver));
    }

    public String name() {
        return program.name();
    }

    /** Returns the rules and the helper programs of the id's problem, with no cases. */
    @Internal
    public Problem problem() {
        return plugin.map(PluginProblem::problem).orElse(Problem.UNSTATED);
    }
}
