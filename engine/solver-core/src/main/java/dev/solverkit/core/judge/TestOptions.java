package dev.solverkit.core.judge;

import dev.solverkit.core.Internal;
import dev.solverkit.core.Supported;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.exec.program.Program;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * How a suite is run.
 *
 * @param rules the rules that override those of the package and the solver
 * @param reference the program that answers the inputs that have no answer
 * @param writeAnswers whether to save the reference's answers as files, if nothing contradicts them. With no reference
 *     here, the problem's own reference is used
 * @param globs the patterns of the cases to run. With none, all cases run
 * @param jobs how many cases run at once. By default this depends on the machine
 * @param failFast whether to stop at the first case that is not accepted
 * @param expected the verdict that some case must get, while the others are accepted
 */
@Supported
public record TestOptions(
        @Internal Rules rules,
        @Internal Optional<Program> reference,
        boolean writeAnswers,
        List<String> globs,
        OptionalInt jobs,
        boolean failFast,
        Verdict expected) {
    public static final TestOptions DEFAULT = of(Rules.UNSTATED);

    public TestOptions {
        Conditions.checkJobs(jobs);
        if (expected == Verdict.JE || expected == Verdict.UNCHECKED) {
            throw new UsageException(expected + " says nothing about a solution, so it cannot be expected");
        }
    }

    @Internal
    public static TestOptions of(Rules rules) {
        return new TestOptions(rules, Optional.empty(), false, List.of(), OptionalInt.empty(), false, Verdict.AC);
    }

    TestOptions expecting(Verdict verdict) {
        return new TestOptions(rules, reference, writeAnswers, globs, jobs, failFast, verdict);
    }
}
