package dev.solverkit.core.judge;

import dev.solverkit.core.Supported;

/** Whose fault a verdict other than {@code AC} is. */
@Supported
public enum Culprit {
    SOLUTION,
    /** A checker, an output validator or an interactor. */
    CHECKER,
    /** The test data, the reference that was to answer the case, or this machine. */
    SETUP
}
