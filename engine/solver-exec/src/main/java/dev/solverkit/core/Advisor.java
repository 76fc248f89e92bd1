package dev.solverkit.core;

import java.util.Optional;

/** Explains to the users of one front end, such as the command line or Maven, how to apply a {@link Remedy}. */
public interface Advisor {
    /** Gives no advice. It suits a library caller, who can see the settings in their own code. */
    Advisor SILENT = remedy -> Optional.empty();

    /** Returns a sentence without its full stop, or none if this front end has no such setting. */
    Optional<String> on(Remedy remedy);

    /** Returns the message, followed by the advice if there is any. */
    default String add(String message, Remedy remedy) {
        return message + on(remedy).map(advice -> ". " + advice).orElse("");
    }

    /** Returns an exception's message, followed by the advice if it carries a remedy. */
    default String describe(RuntimeException fault) {
        String message = String.valueOf(fault.getMessage());
        return fault instanceof UsageException usage
                ? usage.remedy().map(remedy -> add(message, remedy)).orElse(message)
                : message;
    }
}
