package dev.solverkit.harden;

import dev.solverkit.core.stress.Counterexample;
import dev.solverkit.harden.proof.SearchedProblem;
import dev.solverkit.inputs.choice.InputText;
import java.util.Optional;

/**
 * Something wrong that the tests let through, with an input that shows it.
 *
 * @param subject the name of the program that it is about
 * @param line in that program, or 0
 * @param change what was done to that line, or an empty string
 * @param input as {@link InputText} holds it, like the answer
 * @param answer none if no solution gives one
 * @param proof how a program fails on the input. A bound has none
 */
public record Gap(
        Kind kind,
        String subject,
        int line,
        String change,
        String message,
        String input,
        Optional<String> answer,
        Optional<Counterexample> proof,
        Placement placement) {
    public enum Kind {
        /** A changed solution passes all the tests, and is wrong. */
        MUTANT,
        /** Two solutions give different answers, and no test that there was time for shows that. */
        DISAGREEMENT,
        /** A solution crashes, or passes all the tests and then a limit. */
        CRASH,
        /** No test reaches a bound that a legal input can. */
        BOUND
    }

    static Gap of(
            Kind kind,
            String subject,
            int line,
            String change,
            String message,
            Counterexample proof,
            SearchedProblem problem) {
        return new Gap(
                kind,
                subject,
                line,
                change,
                message,
                proof.input(),
                Optional.of(proof.expected()).filter(any -> proof.hasAnswer()),
                Optional.of(proof),
                Placement.of(problem.casesAlike(), problem.built().problem()));
    }
}
