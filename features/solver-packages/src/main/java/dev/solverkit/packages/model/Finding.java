package dev.solverkit.packages.model;

import dev.solverkit.core.Internal;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Supported;
import java.util.List;

/**
 * Something that an audit reports to the jury.
 *
 * @param subject what it is about, by its path in the package
 * @param only the value of {@code --only} that repeats just this check, or an empty string
 * @param stopsExport whether this is a warning about something that a package may not have when it is shipped
 */
@Supported
public record Finding(
        Kind kind, String subject, String message, List<String> detail, String only, boolean stopsExport) {
    public Finding(Kind kind, String subject, String message, List<String> detail, String only) {
        this(kind, subject, message, detail, only, false);
    }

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

    /** Returns a warning that stops an export. */
    @Internal
    public static Finding notReady(String subject, String message) {
        return warning(subject, message).stoppingExport();
    }

    @Internal
    public Finding stoppingExport() {
        return new Finding(kind, subject, message, detail, only, true);
    }

    /** Returns this finding as an export reports it, for which a warning may be a fault. */
    @Internal
    public Finding inExport() {
        return stopsExport ? new Finding(Kind.UNEXPECTED, subject, message, detail, only) : this;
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
