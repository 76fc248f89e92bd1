package dev.solverkit.inputs.ctd;

/** Why a script has not accepted an input. */
public final class CtdFault extends RuntimeException {
    public enum Kind {
        /** The input is not legal. */
        INPUT,
        /** The script has an error, such as reading a variable that it has not set. */
        SCRIPT,
        /** The script has run for too long. */
        TIME
    }

    private final Kind kind;
    private final boolean hasLine;

    CtdFault(Kind kind, String message) {
        this(kind, message, false);
    }

    private CtdFault(Kind kind, String message, boolean hasLine) {
        super(message, null, false, false);
        this.kind = kind;
        this.hasLine = hasLine;
    }

    static CtdFault ofInput(String message) {
        return new CtdFault(Kind.INPUT, message);
    }

    static CtdFault ofScript(String message) {
        return new CtdFault(Kind.SCRIPT, message);
    }

    public Kind kind() {
        return kind;
    }

    /** Returns this fault with its location before the message. A fault that already has a location keeps it. */
    CtdFault at(String place) {
        return hasLine ? this : new CtdFault(kind, place + ": " + getMessage(), true);
    }
}
