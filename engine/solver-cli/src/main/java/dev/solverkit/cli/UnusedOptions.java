package dev.solverkit.cli;

import dev.solverkit.core.UsageException;
import picocli.CommandLine.Model.CommandSpec;

/** Refuses the options that a call would otherwise ignore. */
public final class UnusedOptions {
    private UnusedOptions() {}

    /**
     * Throws a {@link UsageException} if one of the options was given. {@code when} completes "has no effect", as in
     * "on a jar".
     */
    public static void refuse(CommandSpec command, String when, String... options) {
        for (String option : options) {
            // A global option may also stand before the command's name.
            if (command.commandLine().getParseResult().hasMatchedOption(option)
                    || command.root().commandLine().getParseResult().hasMatchedOption(option)) {
                throw new UsageException(option + " has no effect " + when + ". Leave it out");
            }
        }
    }
}
