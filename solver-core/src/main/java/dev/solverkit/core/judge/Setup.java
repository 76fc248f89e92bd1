package dev.solverkit.core.judge;

import dev.solverkit.core.Limits;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.check.CaseRule;
import dev.solverkit.core.check.OutputChecker;
import dev.solverkit.core.data.Scratch;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.core.process.Running;
import dev.solverkit.core.program.Build;
import dev.solverkit.core.program.Builder;
import dev.solverkit.core.program.FileIo;
import dev.solverkit.core.program.Program;
import dev.solverkit.core.program.RunOptions;
import dev.solverkit.core.program.Runner;
import dev.solverkit.core.worker.Task;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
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

        /** Opens it for one thread, with these variables set. It may use at least what a solution may, and five times as long. */
        public Runner open(Map<String, String> environment) throws IOException {
            Limits own = options.limits();
            Limits limits = new Limits(
                    Math.max(Limits.HELPER.timeMillis(), 5 * own.timeMillis()),
                    Math.max(Limits.HELPER.memoryBytes(), own.memoryBytes()),
                    Limits.HELPER.outputBytes());
            return built.open(new RunOptions(limits, io, options.testFiles(), environment), scratch);
        }
    }

    private final Scratch scratch = new Scratch();
    private final Builder builder = new Builder(scratch);
    private final OutputChecker.Factory checkers;
    private final RunOptions options;
    private final Build solution;
    private final Conditions conditions;

    public Setup(Program program, Problem problem) throws IOException {
        try {
            Rules rules = problem.rules();
            options = new RunOptions(
                    rules.limitsInForce(),
                    rules.io().orElse(FileIo.STANDARD),
                    problem.tests().onDisk(),
                    Map.of());
            checkers = rules.checking().prepare(builder, rules.checkerLimits().orElse(Limits.HELPER), scratch);
            solution = builder.build(program, rules.included());
            List<CaseRule> caseRules = problem.tests().cases().stream()
                    .map(TestCase::rule)
                    .distinct()
                    .toList();
            conditions = new Conditions(
                    rules,
                    Running.isMeasured(),
                    !(solution instanceof Build.Built built) || built.hasMemoryLimit(),
                    rules.checking().describe(caseRules.isEmpty() ? List.of(CaseRule.DEFAULT) : caseRules));
        } catch (IOException | RuntimeException e) {
            scratch.close();
            throw e;
        }
    }

    public Conditions conditions() {
        return conditions;
    }

    /** Returns the one result of a solution that does not compile. No case can run then. */
    public Optional<CaseResult> compileError() {
        return solution instanceof Build.CompileError error
                ? Optional.of(CaseResult.notRun("compile", Verdict.CE, error.message())
                        .withExcerpts(List.of(Excerpt.of("compiler", error.compilerOutput()))))
                : Optional.empty();
    }

    /** Opens a grader for one thread. A plugin's fast way keeps its static fields, so a solution never takes it. */
    public Grader newGrader(boolean withFastPath) throws IOException {
        Runner runner = solution.orNoVerdict("the solution").open(options, scratch);
        return new Grader(runner, withFastPath && !(solution instanceof Build.InWorker), checkers.open(), scratch);
    }

    public Helper generator(Program program) throws IOException {
        return new Helper("generator", program, builder.buildGenerator(program), FileIo.STANDARD);
    }

    /** It reads and writes where a solution does. */
    public Helper reference(Program program) throws IOException {
        return new Helper("reference", program, builder.build(program), options.io());
    }

    public Helper helper(String role, Program program) throws IOException {
        return new Helper(role, program, builder.build(program), FileIo.STANDARD);
    }

    public Path newFolder() throws IOException {
        return scratch.newFolder();
    }

    @Override
    public void close() {
        scratch.close();
    }
}
