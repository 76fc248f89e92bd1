package dev.solverkit.cli;

import dev.solverkit.core.Supported;
import java.io.IOException;
import java.util.List;
import java.util.Set;

/** Options that a feature adds to the commands of others, with picocli's annotations, and what it does around such a command. */
@Supported
public interface AddOn {
    /** Returns the names of those commands. */
    Set<String> commands();

    /** Runs the command, and returns its exit code. */
    ExitCode around(Action command) throws IOException;

    /** Is called instead if the arguments cannot be parsed, or if another add-on ends the run first. */
    default void refused(List<String> arguments) {}
}
