package dev.solverkit.core;

import java.util.Optional;

/** Tells the users of one front end how to apply a {@link Remedy}. */
public interface Advisor {
    /** For a caller whose settings are plain from its own code. */
    Advisor SILENT = remedy -> Optional.empty();

    /** Returns a sentence without its full stop, or none if this front end has no such setting. */
    Optional<String> on(Remedy remedy);

    default String add(String message, Remedy remedy) {
        return message + on(remedy).map(advice -> ". " + advice).orElse("");
    }

    /** Returns the message of any exception, with the advice on it if there is some. */
    default String words(RuntimeException fault) {
        String message = String.valueOf(fault.getMessage());
        return fault instanceof UsageException usage
                ? usage.remedy().map(remedy -> add(message, remedy)).orElse(message)
                : message;
    }
}
