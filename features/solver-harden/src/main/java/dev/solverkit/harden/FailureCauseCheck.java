package dev.solverkit.harden;

import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.Grader;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.core.stress.Counterexample;
import dev.solverkit.exec.program.Build;
import dev.solverkit.exec.program.BuildOptions;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.RunPurpose;
import dev.solverkit.harden.code.TokenizedSource;
import dev.solverkit.harden.proof.Prover;
import dev.solverkit.harden.proof.SearchedProblem;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Checks whether a mutant fails because of its change, and not because of a missing file or undefined behaviour. */
record FailureCauseCheck(SearchedProblem problem, Rebuilder rebuilder, Findings findings) {
    /**
     * The builds that can reveal undefined behaviour, the most thorough first, since not every compiler supports them
     * all. In each, signed overflow wraps around, as it does on any judge. The first also gives uninitialised variables
     * an unusual value.
     */
    private static final List<BuildOptions> CHECKS = List.of(
            new BuildOptions(
                    true,
                    List.of("-fwrapv", "-fno-sanitize=signed-integer-overflow", "-ftrivial-auto-var-init=pattern")),
            new BuildOptions(true, List.of("-fwrapv", "-fno-sanitize=signed-integer-overflow")),
            new BuildOptions(false, List.of("-fwrapv", "-O0")));

    /**
     * Tells whether an unchanged copy passes the input. A copy of a Java or Python program may lack a file that only
     * this input needs.
     */
    boolean isTheChangesFault(Mutant mutant, Counterexample proof) throws IOException {
        TokenizedSource code = mutant.original.code();
        if (code.syntax().hasPreprocessor()) {
            return true;
        }
        try (Grader grader = mutant.originalBuild
                .with(rebuilder.solution(mutant.original, code.text()))
                .newGrader(RunPurpose.suite(1))) {
            return grade(grader, proof).result().verdict() == Verdict.AC;
        }
    }

    /**
     * Returns why the failure may be undefined behaviour. It counts as defined if an unoptimised build with sanitizers
     * reports nothing and gives the same result.
     */
    Optional<String> undefinedBehaviour(Mutant mutant, Counterexample proof) throws IOException {
        Rules rules = mutant.originalBuild.conditions().rules();
        for (BuildOptions check : CHECKS) {
            BuildOptions options = new BuildOptions(
                    check.debug(),
                    Stream.concat(rules.building().flags().stream(), check.flags().stream())
                            .toList());
            if (rebuilder.solution(mutant.original, mutant.change.applyTo(mutant.original.code()), options)
                    instanceof Build.Built built) {
                if (!check.debug()) {
                    findings.note("the compiler has no sanitizers, so a gap may depend on undefined behaviour");
                }
                try (Grader grader = problem.built()
                        .newGrader(built, CHECKS.get(0).widen(rules.limitsInForce()), RunPurpose.suite(1))) {
                    Grader.Graded graded = grade(grader, proof);
                    Execution run = graded.execution();
                    if (run.hasSanitizerReport()) {
                        return Optional.of("stops with " + run.message());
                    }
                    boolean isSame =
                            graded.result().verdict() == proof.failure().verdict()
                                    && run.output().text().equals(proof.actual());
                    return isSame ? Optional.empty() : Optional.of("behaves differently without optimisation");
                }
            }
        }
        return Optional.of("could not be checked");
    }

    private Grader.Graded grade(Grader grader, Counterexample proof) throws IOException {
        return problem.grade(grader, new Prover(problem).withAnswer(proof.input(), proof.expected()));
    }
}
