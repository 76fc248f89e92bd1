package dev.solverkit.cli;

import dev.solverkit.core.Supported;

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

    public ExitCode or(ExitCode other) {
        return number >= other.number ? this : other;
    }
}
