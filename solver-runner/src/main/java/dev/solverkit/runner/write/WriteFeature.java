package dev.solverkit.runner.write;

import dev.solverkit.cli.Commands;
import dev.solverkit.cli.Feature;

/** Starts a solver. */
@Commands(value = "new", group = Commands.WRITE)
public final class WriteFeature extends Feature {
    @Override
    protected void configure() {
        addCommand("new", NewCommand.class);
    }
}
