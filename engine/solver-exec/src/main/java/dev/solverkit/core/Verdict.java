package dev.solverkit.core;

/** The result of one case. */
@Supported
public enum Verdict {
    /** Accepted. */
    AC,
    /** Wrong answer. */
    WA,
    /** Time limit exceeded. */
    TLE,
    /** Memory limit exceeded. */
    MLE,
    /** Output limit exceeded. */
    OLE,
    /** Run-time error. */
    RTE,
    /** Compile error. */
    CE,
    /** Judging error: the checker or the test data is at fault, not the solver. */
    JE,
    /**
     * The input has no answer to compare with, and the solution ended normally. Only the command {@code test} gives
     * this.
     */
    UNCHECKED
}
