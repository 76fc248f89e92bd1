package dev.solverkit.core;

import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The caller or their input is at fault. The message is one line that names the culprit and the next step. */
@Supported
public final class UsageException extends RuntimeException {
    private final @Nullable Remedy remedy;

    public UsageException(String message) {
        super(message);
        remedy = null;
    }

    @Internal
    public UsageException(String message, Remedy remedy) {
        super(message);
        this.remedy = remedy;
    }

    /** Describes a failed file operation, such as "cannot read a.txt", and adds the system's reason. */
    public UsageException(String failure, IOException cause) {
        super(failure + ": " + Text.reason(cause), cause);
        remedy = null;
    }

    @Internal
    public Optional<Remedy> remedy() {
        return Optional.ofNullable(remedy);
    }
}
