package dev.solverkit.api;

/**
 * Thrown when an input is not legal. {@link Input} throws it, and a solver raises its own with {@link Input#reject}.
 */
public final class InputException extends RuntimeException {
    private final transient Input source;
    private final String reason;

    InputException(Input source, long line, String reason) {
        super("line " + line + ": " + reason);
        this.source = source;
        this.reason = reason;
    }

    /** Returns the message without its line number. */
    public String reason() {
        return reason;
    }

    /** Tells whether the error is in the given input, for code that reads several. */
    public boolean isFrom(Input input) {
        return source == input;
    }
}
