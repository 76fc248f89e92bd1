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
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** One program and one problem, with all that they need built. Closing it removes every temporary file. */
public final class Setup implements AutoCloseable {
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
                    problem.tests().onDisk());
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

    /** Opens a grader for one thread. */
    public Grader newGrader() throws IOException {
        return new Grader(solution.orNoVerdict("the solution").open(options, scratch), checkers.open(), scratch);
    }

    /** Opens a program that judging relies on. Its role, such as "the generator", is for messages. */
    public Runner newHelper(Program program, String role) throws IOException {
        return builder.build(program).orNoVerdict(role).open(RunOptions.of(Limits.HELPER), scratch);
    }

    public Path newFolder() throws IOException {
        return scratch.newFolder();
    }

    @Override
    public void close() {
        scratch.close();
    }
}
