package dev.solverkit.core.search;

import dev.solverkit.core.generation.InputLegality;
import dev.solverkit.core.stress.Counterexample;
import dev.solverkit.inputs.choice.Generated;
import java.util.Optional;

/**
 * Keeps the failure whose input is the likeliest to be legal. After a doubtful failure a search looks on briefly, and tries only inputs
 * with fewer doubts. How long depends on the doubts and not on the clock, so a seed gives the same result on any machine.
 */
final class LeastDoubtfulFailure {
    /** Only an input whose doubts weigh this much less is worth a further case. */
    private static final double LEAST_GAIN = 0.1;

    /** How many more cases are run for each unit of weight. */
    private static final int CASES_PER_WEIGHT = 300;

    /** So many inputs may be made for each of those cases, since most have no fewer doubts. */
    private static final int INPUTS_PER_CASE = 10;

    record Failure(Generated made, InputLegality.Assessment assessment, Counterexample counterexample) {}

    private Optional<Failure> best = Optional.empty();
    private long casesLeft;
    private long inputsLeft;

    Optional<Failure> best() {
        return best;
    }

    /** Takes a failure on an input that {@link #isWorthTrying}. */
    void keep(Failure failure) {
        best = Optional.of(failure);
        double weight = failure.assessment().reading().weight();
        casesLeft = weight <= LEAST_GAIN ? 0 : Math.round(CASES_PER_WEIGHT * weight);
        inputsLeft = INPUTS_PER_CASE * casesLeft;
    }

    /** Tells whether a failure on an input would be less doubtful than the best so far. */
    boolean isWorthTrying(InputLegality.Assessment input) {
        return best.map(Failure::assessment)
                .map(own -> own.legality().isKnown() == input.legality().isKnown()
                        ? input.reading().weight() < own.reading().weight() - LEAST_GAIN
                        : input.legality().isKnown())
                .orElse(true);
    }

    long casesLeft() {
        return best.isPresent() ? casesLeft : Long.MAX_VALUE;
    }

    void countCase() {
        casesLeft--;
    }

    void countInputs(int made) {
        inputsLeft -= made;
    }

    /** Tells whether there is a failure, and the search has looked on for long enough. */
    boolean isSettled() {
        return best.isPresent() && (casesLeft <= 0 || inputsLeft <= 0);
    }
}
