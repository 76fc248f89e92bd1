package dev.solverkit.api;

/** A solver that can give the reasons for its answer, for {@code solver explain}. */
public interface Explainable extends Solver {
    /** Reads the same input as {@link #solve}, and returns the answer with its reasons. */
    Explanation explain(Input in);
}
