package dev.solverkit.core.stress;

import dev.solverkit.core.check.CaseRule;
import dev.solverkit.core.judge.BuiltHelper;
import dev.solverkit.core.judge.BuiltProblem;
import dev.solverkit.core.problem.Helpers;
import dev.solverkit.exec.program.Program;
import java.io.IOException;
import java.util.Optional;

/** The helpers of one search, built, and the rule by which its inputs are judged. */
record BuiltHelpers(
        CaseRule rule,
        Optional<BuiltGenerator> generator,
        Optional<BuiltHelper> reference,
        Optional<BuiltHelper> validator,
        Optional<BuiltHelper> explainer) {
    static BuiltHelpers of(Helpers helpers, BuiltProblem problem) throws IOException {
        return new BuiltHelpers(
                problem.problem().ruleOfNewCase(),
                build(helpers.generator(), program -> BuiltGenerator.of(program, problem)),
                build(helpers.reference(), problem::reference),
                build(helpers.validator(), program -> problem.helper("input validator", program)),
                build(helpers.explainer(), program -> problem.helper("explanation", program)));
    }

    private interface Building<T> {
        T build(Program program) throws IOException;
    }

    private static <T> Optional<T> build(Optional<Program> program, Building<T> building) throws IOException {
        return program.isPresent() ? Optional.of(building.build(program.get())) : Optional.empty();
    }
}
