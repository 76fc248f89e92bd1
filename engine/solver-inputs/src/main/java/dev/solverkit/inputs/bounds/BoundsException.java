package dev.solverkit.inputs.bounds;

/** Stated bounds cannot be read, or contradict a sample. The message is one line for the user. */
public final class BoundsException extends RuntimeException {
    public BoundsException(String message) {
        super(message);
    }
}
