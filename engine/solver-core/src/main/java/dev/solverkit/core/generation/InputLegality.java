package dev.solverkit.core.generation;

import dev.solverkit.core.stress.Counterexample;
import dev.solverkit.inputs.shape.Shape;
import dev.solverkit.inputs.shrink.Reduction;
import java.util.Optional;

/**
 * What is known about whether some inputs are legal, apart from what a validator says.
 *
 * @param guess what was guessed, in words, if the inputs may be illegal
 * @param shape the shape that has to stand in for a validator
 * @param areReadBySolver whether a solver's own bounded reads have accepted the inputs
 */
public record InputLegality(Optional<String> guess, Optional<Shape> shape, boolean areReadBySolver) {
    /** For a user's own file, a generator's inputs, and any input that a validator has seen. */
    public static final InputLegality GIVEN = new InputLegality(Optional.empty(), Optional.empty(), false);

    static final InputLegality READ_BY_SOLVER = new InputLegality(Optional.empty(), Optional.empty(), true);

    public static InputLegality of(Shape shape) {
        return new InputLegality(Optional.of(shape.describe()), Optional.of(shape), false);
    }

    static InputLegality guessed(String words) {
        return new InputLegality(Optional.of(words), Optional.empty(), false);
    }

    /** Returns what a report says about a failing input that has no refutation. */
    public Counterexample.Conclusion conclusion(Reduction.End end, boolean isValidated) {
        return conclusion(end, isValidated, Optional.empty());
    }

    public Counterexample.Conclusion conclusion(Reduction.End end, boolean isValidated, Optional<String> refutation) {
        Optional<String> assurance = isValidated
                ? Optional.of("the validator accepts it")
                : Optional.of("the solver's own reads accept it, though the statement may demand more")
                        .filter(any -> areReadBySolver);
        return new Counterexample.Conclusion(end, refutation, assurance, guess);
    }
}
