package dev.solverkit.runner.console;

import dev.solverkit.core.Event;
import dev.solverkit.core.plugin.Skipped;
import jakarta.inject.Inject;
import java.util.function.Consumer;

/** Tells the user about each plugin that was skipped. */
public final class Warnings implements Consumer<Event> {
    private final Terminal terminal;

    @Inject
    Warnings(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void accept(Event event) {
        if (event instanceof Skipped skipped) {
            terminal.error(skipped.message());
        }
    }
}
