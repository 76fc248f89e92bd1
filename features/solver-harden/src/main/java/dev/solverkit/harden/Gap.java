package dev.solverkit.harden;

import dev.solverkit.core.stress.Counterexample;
import dev.solverkit.harden.proof.SearchedProblem;
import dev.solverkit.inputs.choice.InputText;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Something wrong that the tests let through, with an input that shows it.
 *
 * @param input the input, in the encoding of {@link InputText}, like the answer
 * @param answer none if no solution gives one
 * @param proof how a program fails on the input. A gap of the kind {@link Kind#BOUND} has none
 * @param groups where a new test with this input may be saved
 */
public record Gap(
        Kind kind,
        Location location,
        String message,
        String input,
        Optional<String> answer,
        Optional<Counterexample> proof,
        TargetGroups groups) {
    /**
     * The program that a gap is about.
     *
     * @param line the line of the change or of the bound
     * @param change the change that was made to that line, in words
     */
    public record Location(String program, OptionalInt line, Optional<String> change) {}

    public enum Kind {
        /** A changed solution passes all the tests, and is wrong. */
        MUTANT,
        /** Two solutions give different answers, and none of the tests that there was time to run shows that. */
        DISAGREEMENT,
        /** A solution crashes, or passes all the tests but exceeds a limit. */
        CRASH,
        /** A legal input can reach a bound of the validator, but no test does. */
        BOUND
    }

    /** Tells whether the input is known to be legal. Only then is the gap certain. */
    public boolean isLegal() {
        return proof.map(Counterexample::legal).orElse(true);
    }

    static Gap of(Kind kind, Location location, String message, Counterexample proof, SearchedProblem problem) {
        return new Gap(
                kind,
                location,
                message,
                proof.input(),
                Optional.of(proof.expected()).filter(any -> proof.hasAnswer()),
                Optional.of(proof),
                TargetGroups.of(problem.casesAlike(), problem.built().problem()));
    }
}
