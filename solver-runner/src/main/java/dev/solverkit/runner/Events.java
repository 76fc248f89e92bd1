package dev.solverkit.runner;

import dev.solverkit.core.Event;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import jakarta.inject.Singleton;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Hands each event to every listener. They are made at the first event, since the log needs the parsed options. */
@Singleton
final class Events implements Consumer<Event> {
    private final Provider<Set<Consumer<Event>>> provider;
    private @Nullable Set<Consumer<Event>> listeners;

    @Inject
    Events(Provider<Set<Consumer<Event>>> provider) {
        this.provider = provider;
    }

    @Override
    public synchronized void accept(Event event) {
        if (listeners == null) {
            listeners = provider.get();
        }
        for (Consumer<Event> listener : listeners) {
            listener.accept(event);
        }
    }
}
