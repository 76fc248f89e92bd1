package dev.solverkit.core.worker;

import dev.solverkit.core.choice.Generated;
import dev.solverkit.core.choice.Recipe;

/** What a worker can be asked to call on its solver. */
public enum Task {
    /** Takes an input. */
    SOLVE,
    /** Takes an input. */
    BRUTE_FORCE,
    /** Takes a {@link Recipe}, and gives a {@link Generated}. */
    GENERATE,
    /** Takes an input, an output and an answer, and fails with {@code WA} if the output is wrong. */
    CHECK
}
