package dev.solverkit.core.judge;

import dev.solverkit.core.Supported;

/** Whose fault a verdict is, unless that is {@code AC}. */
@Supported
public enum Culprit {
    SOLUTION,
    /** A checker, an output validator or an interactor. */
    CHECKER,
    /** The test data, the reference that was to answer it, or this machine. */
    SETUP
}
