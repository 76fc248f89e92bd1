package dev.solverkit.core.report;

import dev.solverkit.core.Event;
import dev.solverkit.core.UsageException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** Hands each event to all listeners in turn, from one thread at a time. So the terminal, the log and the reports cannot disagree. */
public final class Events implements Consumer<Event> {
    private final List<Consumer<Event>> listeners = new CopyOnWriteArrayList<>();

    /** Adds a part of the run itself, which ends it by throwing. */
    public void add(Consumer<Event> listener) {
        listeners.add(listener);
    }

    /** Adds one that can change no result. If it throws, it hears no more, and the handler is told. */
    public void addIsolated(Listener listener, Consumer<Throwable> failed) {
        listeners.add(new Consumer<>() {
            @Override
            public void accept(Event event) {
                try {
                    listener.accept(event);
                } catch (Exception | Error e) {
                    listeners.remove(this);
                    failed.accept(e);
                }
            }
        });
    }

    /** Throws a {@link UsageException} on a thread that is in a listener. A job there would wait for ever to tell its own events. */
    public void requireOutsideListener() {
        if (Thread.holdsLock(this)) {
            throw new UsageException("a listener cannot start a job");
        }
    }

    @Override
    public synchronized void accept(Event event) {
        listeners.forEach(listener -> listener.accept(event));
    }
}
