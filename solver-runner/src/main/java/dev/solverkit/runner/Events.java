package dev.solverkit.runner;

import dev.solverkit.core.Event;
import dev.solverkit.core.plugin.Skipped;
import dev.solverkit.runner.console.Terminal;
import dev.solverkit.runner.log.EventLog;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import jakarta.inject.Singleton;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Hands each event to the log, and tells the user about each plugin that was skipped. */
@Singleton
final class Events implements Consumer<Event> {
    /** The log needs the parsed options, so it is opened later than this is made. */
    private final Provider<EventLog> provider;

    private final Terminal terminal;
    private @Nullable EventLog log;

    @Inject
    Events(Provider<EventLog> provider, Terminal terminal) {
        this.provider = provider;
        this.terminal = terminal;
    }

    @Override
    public synchronized void accept(Event event) {
        if (log == null) {
            log = provider.get();
        }
        log.accept(event);
        if (event instanceof Skipped skipped) {
            terminal.error(skipped.message());
        }
    }
}
