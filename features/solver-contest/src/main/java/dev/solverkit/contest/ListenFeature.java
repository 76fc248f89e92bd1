package dev.solverkit.contest;

import dev.solverkit.cli.Commands;
import dev.solverkit.cli.Feature;

/** Receives problems from the browser. */
@Commands(value = "listen", group = Commands.WRITE)
public final class ListenFeature extends Feature {
    @Override
    protected void configure() {
        addCommand("listen", ListenCommand.class);
    }
}
