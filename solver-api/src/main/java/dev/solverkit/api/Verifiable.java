package dev.solverkit.api;

import java.io.PrintWriter;

/**
 * A solver that includes a brute force. {@code solver stress} compares {@link #solve} with {@link #bruteForce} on
 * generated inputs, and shrinks the first input on which they differ.
 */
public interface Verifiable extends InputGenerator {

    /**
     * Answers the obvious way, sharing no reasoning with {@link #solve}.
     *
     * @throws TooLargeException if that would take too long
     */
    void bruteForce(Input in, PrintWriter out);

    /**
     * Generates an input. If this is not overridden, SolverKit draws inputs from the bounds that {@link #solve} passes
     * to its reads, or else guesses them from the examples.
     */
    @Override
    default String generate(Choices choices) {
        throw new UnsupportedOperationException(getClass().getName() + " has no generator");
    }
}
