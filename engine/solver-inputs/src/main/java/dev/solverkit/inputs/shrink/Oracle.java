package dev.solverkit.inputs.shrink;

import java.io.IOException;

/** What a {@link Reduction} asks about an input. */
public interface Oracle {
    enum Answer {
        /** It fails in the way that is being looked for. */
        FAILS,
        PASSES,
        /** There is no telling, as when the reference is too slow for it. */
        UNKNOWN
    }

    /** Is asked only about inputs that no generator made. */
    boolean isLegal(String input) throws IOException;

    Answer attempt(String input) throws IOException;

    /** Is told that the last input which failed is the smallest so far. */
    void keepLast();
}
