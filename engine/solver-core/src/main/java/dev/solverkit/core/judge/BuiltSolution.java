package dev.solverkit.core.judge;

import dev.solverkit.core.Limits;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.check.Checking;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.exec.program.Build;
import dev.solverkit.exec.program.CompileError;
import dev.solverkit.exec.program.RunPurpose;
import dev.solverkit.exec.program.Unusable;
import java.io.IOException;
import java.util.Optional;

/** A solution that is built for a problem. It can be used until that problem is closed. */
public record BuiltSolution(BuiltProblem problem, Build build, Conditions conditions) {
    /** Returns the one result of a solution that does not compile or cannot be used. No case can run then. */
    public Optional<CaseResult> buildFailure() {
        if (build instanceof Unusable unusable) {
            return Optional.of(CaseResult.notRun("build", Verdict.JE, unusable.reason()));
        }
        return build instanceof CompileError error ? Optional.of(CaseResult.of(error)) : Optional.empty();
    }

    /** Opens a grader for one thread. */
    public Grader newGrader(RunPurpose purpose) throws IOException {
        return problem.newGrader(build.orNoVerdict("the solution"), conditions.limits(), purpose);
    }

    /** Returns this solution with another time limit. */
    public BuiltSolution within(long millis) {
        Rules rules = Rules.of(Limits.ofTime(millis), new Checking.Unstated(), Optional.empty())
                .orElse(conditions.rules());
        return new BuiltSolution(
                problem,
                build,
                new Conditions(
                        rules,
                        conditions.timeIsCpu(),
                        conditions.memoryIsMeasured(),
                        conditions.isConfined(),
                        conditions.comparison()));
    }

    /** Returns another program under the same conditions. */
    public BuiltSolution with(Build other) {
        return new BuiltSolution(problem, other, conditions);
    }
}
