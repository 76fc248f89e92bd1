package dev.solverkit.core;

/** Something that judging relies on failed, such as a generator or a brute force. The solver is not at fault. */
@Supported
public final class NoVerdictException extends RuntimeException {
    private final String detail;

    public NoVerdictException(String message, String detail) {
        super(message);
        this.detail = detail;
    }

    /** Returns lines that help to find the fault, or an empty string. */
    public String detail() {
        return detail;
    }
}
