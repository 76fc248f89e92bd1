package dev.solverkit.api;

/** Thrown when an input is legal, but too large for the method that was asked to answer it. */
public final class TooLargeException extends RuntimeException {
    /** Creates the exception. The message should name the value, and the range that the method supports. */
    public TooLargeException(String message) {
        super(message);
    }
}
