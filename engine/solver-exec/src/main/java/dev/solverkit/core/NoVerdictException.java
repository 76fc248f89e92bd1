package dev.solverkit.core;

/**
 * No verdict is possible, because something that judging relies on has failed, such as a generator or a brute force.
 * The solution is not at fault.
 */
@Supported
public final class NoVerdictException extends RuntimeException {
    private final String detail;
    private final String program;

    public NoVerdictException(String message) {
        this(message, "");
    }

    public NoVerdictException(String message, String detail) {
        this(message, detail, "");
    }

    public NoVerdictException(String message, String detail, String program) {
        super(message);
        this.program = program;
        this.detail = detail;
    }

    /** Returns the name of the program that could not be built, or an empty string. */
    public String program() {
        return program;
    }

    /** Returns lines that help to find the fault, or an empty string. */
    public String detail() {
        return detail;
    }
}
