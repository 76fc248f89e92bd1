package dev.solverkit.core.verify;

import dev.solverkit.core.Event;
import dev.solverkit.core.Supported;
import java.util.List;

/**
 * A problem package has been checked.
 *
 * @param checks one for each submission, and one for each other fault or skipped part
 */
@Supported
public record PackageVerified(String name, int cases, boolean passed, List<Check> checks) implements Event {
    @Supported
    public enum Status {
        PASSED,
        FAILED,
        SKIPPED
    }

    /** The subject is a path in the package. */
    @Supported
    public record Check(String subject, Status status, long millis, String message, List<String> detail) {}
}
