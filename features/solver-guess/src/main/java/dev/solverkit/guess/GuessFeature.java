package dev.solverkit.guess;

import dev.solverkit.cli.Commands;
import dev.solverkit.cli.Feature;

/** Adds the command {@code guess}. */
@Commands(value = "guess", group = Commands.STUDY)
public final class GuessFeature extends Feature {
    @Override
    protected void configure() {
        addCommand("guess", GuessCommand.class);
    }
}
