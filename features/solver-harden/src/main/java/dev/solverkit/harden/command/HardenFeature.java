package dev.solverkit.harden.command;

import dev.solverkit.cli.Commands;
import dev.solverkit.cli.Feature;

/** Shows which wrong solutions the tests let through. */
@Commands(value = "harden", group = Commands.CHECK)
public final class HardenFeature extends Feature {
    @Override
    protected void configure() {
        addCommand("harden", HardenCommand.class);
    }
}
