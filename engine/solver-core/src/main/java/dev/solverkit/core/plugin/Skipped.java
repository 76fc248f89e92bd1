package dev.solverkit.core.plugin;

import dev.solverkit.core.Event;
import dev.solverkit.core.Supported;
import java.nio.file.Path;

/** A jar, or a solver in it, could not be loaded. The reason ends with what to do about it. */
@Supported
public record Skipped(Path jar, String reason) implements Event {
    public String message() {
        return "skipped " + jar + ": " + reason;
    }
}
