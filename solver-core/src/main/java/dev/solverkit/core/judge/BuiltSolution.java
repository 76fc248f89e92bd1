package dev.solverkit.core.judge;

import dev.solverkit.core.Verdict;
import dev.solverkit.exec.program.Build;
import dev.solverkit.exec.program.CompileError;
import dev.solverkit.exec.program.Purpose;
import dev.solverkit.exec.program.Unusable;
import java.io.IOException;
import java.util.Optional;

/** A solution as it was built for a problem. It lasts as long as that does. */
public record BuiltSolution(BuiltProblem problem, Build build, Conditions conditions) {
    /** Returns the one result of a solution that does not compile or cannot be used. No case can run then. */
    public Optional<CaseResult> unfit() {
        if (build instanceof Unusable unusable) {
            return Optional.of(CaseResult.notRun("build", Verdict.JE, unusable.reason()));
        }
        return build instanceof CompileError error ? Optional.of(CaseResult.of(error)) : Optional.empty();
    }

    /** Opens a grader for one thread. */
    public Grader newGrader(Purpose purpose) throws IOException {
        return problem.newGrader(build.orNoVerdict("the solution"), conditions.limits(), purpose);
    }
}
