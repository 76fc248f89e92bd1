package dev.solverkit.inputs.ctd;

/** Why a script has not accepted an input. */
public final class CtdFault extends RuntimeException {
    public enum Kind {
        /** The input is not legal. */
        INPUT,
        /** The script is at fault, as when it reads a variable that it has not set. */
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

    /** Returns it with the place at which it was met, unless it has one. */
    CtdFault at(String place) {
        return hasLine ? this : new CtdFault(kind, place + ": " + getMessage(), true);
    }
}
