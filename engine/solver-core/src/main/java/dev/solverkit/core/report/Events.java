package dev.solverkit.core.report;

import dev.solverkit.core.Event;
import dev.solverkit.core.UsageException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/**
 * Hands each event to all listeners in turn, from one thread at a time. So the terminal, the log and the reports all
 * see the same events in the same order.
 */
public final class Events implements Consumer<Event> {
    private final List<Consumer<Event>> listeners = new CopyOnWriteArrayList<>();

    /** Adds a listener that is part of the run, so an exception from it ends the run. */
    public void add(Consumer<Event> listener) {
        listeners.add(listener);
    }

    /**
     * Adds a listener that cannot change a result. If it throws, it gets no further events, and {@code failed} gets the
     * exception.
     */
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

    /**
     * Throws a {@link UsageException} if the calling thread is inside a listener. A job started there would deadlock on
     * its own events.
     */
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
