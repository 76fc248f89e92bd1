package dev.solverkit.api;

/** A solver that can make inputs of its problem, for {@code solver stress} with a reference from elsewhere. */
public interface InputGenerator extends Solver {
    /**
     * Returns a legal input that is small enough for a brute force.
     *
     * <p>Take all randomness from {@code choices}, and let values nearer to zero make smaller inputs. Shrinking replays this
     * method with other choices, so a shrunk input is always legal.
     */
    String generate(Choices choices);
}
