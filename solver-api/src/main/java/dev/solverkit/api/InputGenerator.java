package dev.solverkit.api;

/**
 * A solver that can generate inputs for its problem, so that {@code solver stress} can compare it with a separate
 * reference.
 */
public interface InputGenerator extends Solver {
    /**
     * Returns a legal input that is small enough for a brute force.
     *
     * <p>Take all randomness from {@code choices}, and let values nearer to zero make smaller inputs. Shrinking replays this
     * method with other choices, so a shrunk input is always legal.
     */
    String generate(Choices choices);
}
