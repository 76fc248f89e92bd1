package dev.solverkit.core.stress;

import java.util.List;
import java.util.Optional;

/**
 * Whether one input is known to be legal. Only then can a failure on it be a verdict.
 *
 * @param assurance a sentence that says what has accepted the input. A generator's input and a user's own file need none
 * @param doubts why the input may be illegal, each as something to look up in the statement. It is empty if the input is legal
 * @param advice how to settle the doubts, or what else to check
 * @param guessedShape the shape from which an input with doubts was guessed
 */
public record Legality(
        Optional<String> assurance, List<String> doubts, List<String> advice, Optional<String> guessedShape) {
    public static final Legality GIVEN = new Legality(Optional.empty(), List.of(), List.of(), Optional.empty());

    public static Legality assured(String assurance, List<String> advice) {
        return new Legality(Optional.of(assurance), List.of(), advice, Optional.empty());
    }

    public boolean isKnown() {
        return doubts.isEmpty();
    }
}
