package dev.solverkit.harden;

import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.Grader;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.core.stress.Counterexample;
import dev.solverkit.exec.program.Build;
import dev.solverkit.exec.program.BuildOptions;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.RunPurpose;
import dev.solverkit.harden.code.Lexed;
import dev.solverkit.harden.proof.Prover;
import dev.solverkit.harden.proof.SearchedProblem;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Looks for another cause of a mutant's failure than its change. */
record ProofCheck(SearchedProblem problem, Rebuilder rebuilder, Findings findings) {
    /**
     * The builds that may show undefined behaviour, the most telling first. Not every compiler has them all. Arithmetic that overflows wraps around in
     * each, as it does on any judge, and a variable that is not set gets an unusual value.
     */
    private static final List<BuildOptions> CHECKS = List.of(
            new BuildOptions(
                    true,
                    List.of("-fwrapv", "-fno-sanitize=signed-integer-overflow", "-ftrivial-auto-var-init=pattern")),
            new BuildOptions(true, List.of("-fwrapv", "-fno-sanitize=signed-integer-overflow")),
            new BuildOptions(false, List.of("-fwrapv", "-O0")));

    /** A copy of a program in Java or Python may lack a file that only this input needs. */
    boolean isTheChangesFault(Mutant mutant, Counterexample proof) throws IOException {
        Lexed code = mutant.original.code();
        if (code.syntax().hasPreprocessor()) {
            return true;
        }
        try (Grader grader = mutant.witness
                .with(rebuilder.solution(mutant.original, code.text()))
                .newGrader(RunPurpose.suite(1))) {
            return grade(grader, proof).result().verdict() == Verdict.AC;
        }
    }

    /** A result is taken as defined if a build with sanitizers and no optimisation reports nothing, and gives the same. */
    Optional<String> undefinedBehaviour(Mutant mutant, Counterexample proof) throws IOException {
        Rules rules = mutant.witness.conditions().rules();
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
                    boolean isSame = graded.result().verdict() == proof.result().verdict()
                            && run.output().text().equals(proof.actual());
                    return isSame ? Optional.empty() : Optional.of("ends otherwise without optimisation");
                }
            }
        }
        return Optional.of("could not be checked");
    }

    private Grader.Graded grade(Grader grader, Counterexample proof) throws IOException {
        return problem.grade(grader, new Prover(problem).kept(proof.input(), proof.expected()));
    }
}
