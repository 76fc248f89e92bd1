package dev.solverkit.core.stress;

import dev.solverkit.core.Internal;
import dev.solverkit.core.Supported;
import dev.solverkit.exec.process.Usage;

/**
 * The run of a search that took longest.
 *
 * @param subject the solution's name
 * @param number the number of the case, counted from 1
 * @param input the input, held as in a {@link Counterexample}
 * @param answer the output on which several solutions agree, or an empty string
 * @param isLegal whether a search for the slowest input knows that this one is legal
 */
@Supported
public record Slowest(
        String subject,
        long number,
        Usage usage,
        String input,
        String answer,
        @Internal boolean isLegal) {
    /** Takes an input that is not known to be legal. */
    public Slowest(String subject, long number, Usage usage, String input, String answer) {
        this(subject, number, usage, input, answer, false);
    }
}
