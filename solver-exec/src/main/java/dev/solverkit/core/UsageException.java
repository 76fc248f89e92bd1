package dev.solverkit.core;

import java.io.IOException;

/** The call or its input is at fault. The message is one line that names the culprit and the next step. */
@Supported
public final class UsageException extends RuntimeException {
    public UsageException(String message) {
        super(message);
    }

    /** Words a failed file operation, such as "cannot read a.txt", with the system's reason. */
    public UsageException(String failure, IOException cause) {
        super(failure + ": " + Text.reason(cause), cause);
    }
}
