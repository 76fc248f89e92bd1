package dev.solverkit.core.stress;

import dev.solverkit.core.Supported;

/** Where the inputs of a search come from. */
@Supported
public enum InputOrigin {
    GENERATOR,
    /** An input validator, or a solver's own reads, run backwards. */
    VALIDATOR,
    /** The shape of existing inputs. */
    TESTS,
    /** The layout and the bounds that the statement gives. */
    STATEMENT
}
