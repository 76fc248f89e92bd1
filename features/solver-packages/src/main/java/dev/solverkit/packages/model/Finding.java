package dev.solverkit.packages.model;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Supported;
import java.util.List;

/**
 * Something that an audit reports to the jury.
 *
 * @param subject what it is about, by its path in the package
 * @param only the value of {@code --only} that repeats just this check, or an empty string
 */
@Supported
public record Finding(Kind kind, String subject, String message, List<String> detail, String only) {
    @Supported
    public enum Kind {
        /** The problem is not sound. */
        UNEXPECTED,
        /** Something could not be checked. */
        SKIPPED,
        /** The package is sound here, but may not be on another machine, or has files that were not checked. */
        WARNING,
        /** The package cannot be read. */
        UNREADABLE,
        /** The user selected only some checks, and this is not among them. */
        LEFT_OUT
    }

    public static Finding of(Kind kind, String subject, String message) {
        return new Finding(kind, subject, message, List.of(), "");
    }

    public static Finding fault(String subject, String message) {
        return of(Kind.UNEXPECTED, subject, message);
    }

    public static Finding warning(String subject, String message) {
        return of(Kind.WARNING, subject, message);
    }

    /** Returns the finding for a program of the package that has failed. */
    public static Finding failure(String subject, NoVerdictException e) {

        return new Finding(
                Kind.UNEXPECTED,
                subject,
                String.valueOf(e.getMessage()),
                e.detail().lines().toList(),
                "");
    }
}
