package dev.solverkit.core.judge;

import dev.solverkit.core.Limits;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.exec.program.Build;
import dev.solverkit.exec.program.Builder;
import dev.solverkit.exec.program.FileIo;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.Purpose;
import dev.solverkit.exec.program.RunOptions;
import dev.solverkit.exec.program.Runner;
import dev.solverkit.exec.program.Toolchain;
import dev.solverkit.exec.program.Worker;
import dev.solverkit.exec.worker.Task;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** One program and one problem, with all that they need built. Closing it removes every temporary file. */
public final class Setup implements AutoCloseable {
    /** A program that judging relies on, built. */
    public final class Helper {
        private final String name;
        private final Build.Built built;
        private final FileIo io;

        private Helper(String role, Program program, Build build, FileIo io) {
            boolean bruteForce = program instanceof Program.Plugin plugin && plugin.task() == Task.BRUTE_FORCE;
            name = "the " + (bruteForce ? "brute force" : role) + (program instanceof Program.Plugin ? " of " : " ")
                    + program.name();
            built = build.orNoVerdict("the " + role);
            this.io = io;
        }

        /** Returns it for messages, such as "the generator gen.py". */
        public String name() {
            return name;
        }

        public boolean isPlugin() {
            return built instanceof Build.InWorker;
        }

        /** Opens it for the thread of another helper's runner, and in the same JVM if both are methods of one solver. */
        public Runner openBeside(Optional<Runner> other) throws IOException {
            Optional<Runner> shared = other.orElse(null) instanceof Worker worker && built instanceof Build.InWorker own
                    ? worker.beside(own.plugin())
                    : Optional.empty();
            return shared.isPresent() ? shared.get() : open();
        }

        /** Opens it for one thread. */
        public Runner open() throws IOException {
            return built.open(options(), builtProblem.scratch());
        }

        /** The same, with a folder that it may use and some variables. */
        public Runner open(Path exchange, Map<String, String> variables) throws IOException {
            return built.open(options().exchanging(exchange, variables), builtProblem.scratch());
        }

        /** It may use at least what a solution may, and five times as long. */
        private RunOptions options() {
            Limits own = options.limits();
            Limits limits = new Limits(
                    Math.max(Limits.HELPER.timeMillis(), 5 * own.timeMillis()),
                    Math.max(Limits.HELPER.memoryBytes(), own.memoryBytes()),
                    Limits.HELPER.outputBytes());
            return builtProblem.options(limits, Purpose.HELP).with(io);
        }
    }

    /** A generator, and why its randomness cannot be supplied, if its build shows that. */
    public record Generator(Helper helper, Optional<String> obstacle) {}

    private final BuiltProblem builtProblem;
    private final RunOptions options;
    private final Build solution;
    private final Conditions conditions;
    private final Problem problem;

    public Setup(Program program, Problem problem, Toolchain toolchain) throws IOException {
        this.problem = problem;
        Limits limits = problem.rules().limitsInForce();
        builtProblem = new BuiltProblem(problem, toolchain);
        try {
            options = builtProblem.options(limits, Purpose.SEARCH);
            solution = builtProblem.buildSolution(program);
            conditions = builtProblem.conditions(solution);
        } catch (IOException | RuntimeException e) {
            builtProblem.close();
            throw e;
        }
    }

    BuiltProblem builtProblem() {
        return builtProblem;
    }

    public Problem problem() {
        return problem;
    }

    public Conditions conditions() {
        return conditions;
    }

    /** Returns the one result of a solution that does not compile or cannot be used. No case can run then. */
    public Optional<CaseResult> compileError() {
        if (solution instanceof Build.Unusable unusable) {
            return Optional.of(CaseResult.notRun("build", Verdict.JE, unusable.reason()));
        }
        return solution instanceof Build.CompileError error ? Optional.of(CaseResult.of(error)) : Optional.empty();
    }

    /** Opens a grader for one thread. */
    public Grader newGrader(Purpose purpose) throws IOException {
        return builtProblem.newGrader(solution.orNoVerdict("the solution"), options.limits(), purpose);
    }

    public Generator generator(Program program) throws IOException {
        Builder.GeneratorBuild built = builtProblem.builder().buildGenerator(program);
        return new Generator(new Helper("generator", program, built.build(), FileIo.STANDARD), built.obstacle());
    }

    /** It reads and writes where a solution does. */
    public Helper reference(Program program) throws IOException {
        return new Helper("reference", program, builtProblem.builder().build(program), options.io());
    }

    public Helper helper(String role, Program program) throws IOException {
        return new Helper(role, program, builtProblem.builder().build(program), FileIo.STANDARD);
    }

    public Path newFolder() throws IOException {
        return builtProblem.scratch().newFolder();
    }

    @Override
    public void close() {
        builtProblem.close();
    }
}
