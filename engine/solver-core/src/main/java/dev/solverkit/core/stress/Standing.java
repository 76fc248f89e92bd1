package dev.solverkit.core.stress;

import dev.solverkit.inputs.shape.Shape;
import dev.solverkit.inputs.shrink.Reduction;
import java.util.Optional;

/**
 * What is known of the legality of some inputs, besides what a validator says.
 *
 * @param guess if they may be illegal, what was guessed, and else an empty string
 * @param shape one that has to stand in for a validator
 * @param areRead whether a solver's own reads have accepted them
 */
record Standing(String guess, Optional<Shape> shape, boolean areRead) {
    /** That of a user's file, of a generator's inputs, and of any that a validator has seen. */
    static final Standing GIVEN = new Standing("", Optional.empty(), false);

    static Standing of(Shape shape) {
        return new Standing(shape.words(), Optional.of(shape), false);
    }

    /** Returns a failure as the last word of a search. */
    Counterexample mark(Counterexample found, Reduction.End end, boolean isValidated) {
        return found.ended(
                end,
                isValidated
                        ? "the validator accepts it"
                        : areRead ? "the solver's own reads accept it, though the statement may demand more" : "",
                guess);
    }
}
