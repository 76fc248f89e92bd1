package dev.solverkit.runner.command;

import dev.solverkit.runner.console.ExitCode;
import java.io.IOException;

/** A command whose options have been parsed. */
public interface Action {
    ExitCode run() throws IOException;
}
