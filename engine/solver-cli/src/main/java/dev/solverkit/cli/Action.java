package dev.solverkit.cli;

import dev.solverkit.core.Supported;
import java.io.IOException;

/** A command whose options have been parsed. */
@Supported
public interface Action {
    ExitCode run() throws IOException;
}
