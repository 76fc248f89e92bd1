package dev.solverkit.inputs.shrink;

import java.io.IOException;

/** Judges the candidate inputs of a {@link Reduction}. */
public interface CandidateJudge {
    enum Answer {
        /** The input fails in the same way as the original. */
        FAILS,
        PASSES,
        /** The input could not be judged, for example because the reference is too slow on it. */
        UNKNOWN
    }

    /** Tells whether an input is legal. It is not called for a generator's inputs. */
    boolean isLegal(String input) throws IOException;

    Answer attempt(String input) throws IOException;

    /** Called when the input that last failed has become the smallest so far. */
    void keepLast();
}
