package dev.solverkit.runner.check;

import dev.solverkit.cli.Commands;
import dev.solverkit.cli.Feature;

/** Checks a solution. */
@Commands(
        value = {"test", "stress", "shrink", "inputs"},
        group = Commands.CHECK)
public final class CheckFeature extends Feature {
    @Override
    protected void configure() {
        addCommand("test", TestCommand.class);
        addCommand("stress", StressCommand.class);
        addCommand("shrink", ShrinkCommand.class);
        addCommand("inputs", InputsCommand.class);
    }
}
