package dev.solverkit.cli;

import dev.solverkit.core.Supported;
import java.io.IOException;
import java.util.List;
import java.util.Set;

/**
 * Options that a feature adds to other features' commands, with picocli's annotations, and code that runs around those
 * commands.
 */
@Supported
public interface AddOn {
    /** Returns the names of the commands that get these options. */
    Set<String> commands();

    /** Runs the command, and returns its exit code. */
    ExitCode around(Action command) throws IOException;

    /**
     * Is called in place of {@link #around} if the arguments cannot be parsed, or if another add-on ends the run first.
     */
    default void refused(List<String> arguments) {}
}
