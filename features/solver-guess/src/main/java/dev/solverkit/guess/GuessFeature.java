package dev.solverkit.guess;

import dev.solverkit.cli.Commands;
import dev.solverkit.cli.Feature;

/** Finds a rule for a table of answers. */
@Commands(value = "guess", group = Commands.STUDY)
public final class GuessFeature extends Feature {
    @Override
    protected void configure() {
        addCommand("guess", GuessCommand.class);
    }
}
