package dev.solverkit.api;

import java.io.PrintWriter;

/**
 * A solver that brings the means to check it: {@code solver stress} compares {@link #solve} with {@link #bruteForce}
 * on generated inputs, and shrinks the first one on which they differ.
 */
public interface Verifiable extends InputGenerator {

    /**
     * Answers the obvious way, sharing no reasoning with {@link #solve}.
     *
     * @throws TooLargeException if that would take too long
     */
    void bruteForce(Input in, PrintWriter out);

    /**
     * Makes an input. Without this method, SolverKit draws one from the bounds with which {@link #solve} reads, or else
     * guesses one from the examples.
     */
    @Override
    default String generate(Choices choices) {
        throw new UnsupportedOperationException(getClass().getName() + " has no generator");
    }
}
