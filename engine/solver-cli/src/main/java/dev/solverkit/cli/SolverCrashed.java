package dev.solverkit.cli;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A solver has thrown, or a program has failed, while a command asked it for answers. */
public final class SolverCrashed extends RuntimeException {
    public static final String OUT_OF_MEMORY = "ran out of memory. Give Java more, as with JAVA_OPTS=-Xmx4g";

    private final String trace;
    private final @Nullable String exceptionClass;

    /**
     * Takes a message of one line.
     *
     * @param trace the solver's stack trace, or the program's standard error
     * @param exceptionClass the name of the class that the solver has thrown, if it has thrown one in this JVM
     */
    public SolverCrashed(String message, String trace, @Nullable String exceptionClass) {
        super(message);
        this.trace = trace;
        this.exceptionClass = exceptionClass;
    }

    public String trace() {
        return trace;
    }

    public Optional<String> exceptionClass() {
        return Optional.ofNullable(exceptionClass);
    }

    /** Returns the same crash with a place, such as "line 3: ", before its message. */
    public SolverCrashed at(String place) {
        return new SolverCrashed(place + getMessage(), trace, exceptionClass);
    }
}
