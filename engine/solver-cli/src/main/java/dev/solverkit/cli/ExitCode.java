package dev.solverkit.cli;

import dev.solverkit.core.Internal;
import dev.solverkit.core.Supported;
import dev.solverkit.core.stress.Counterexample;
import org.jspecify.annotations.Nullable;

/** How a run ends. If a run has several results, the highest number counts. */
@Supported
public enum ExitCode {
    OK(0),
    SOLVER_FAILED(1),
    BAD_CALL(2),
    NO_VERDICT(3);

    private final int number;

    ExitCode(int number) {
        this.number = number;
    }

    public int number() {
        return number;
    }

    /** Returns the code for the end of a search. A failure on an input that may be illegal is no verdict. */
    @Internal
    public static ExitCode of(@Nullable Counterexample found) {
        return found == null ? OK : found.legal() ? SOLVER_FAILED : NO_VERDICT;
    }

    public ExitCode or(ExitCode other) {
        return number >= other.number ? this : other;
    }
}
