package dev.solverkit.cli;

import java.io.IOException;
import java.util.List;
import java.util.Set;

/** Options that a feature adds to the commands of others, with picocli's annotations, and what it does around such a command. */
public interface AddOn {
    Set<String> commands();

    ExitCode around(Action command) throws IOException;

    /** Is called instead if the arguments cannot be parsed. */
    void refused(List<String> arguments);
}
