package dev.solverkit.runner;

import com.google.inject.AbstractModule;
import com.google.inject.Provides;
import com.google.inject.TypeLiteral;
import com.google.inject.multibindings.Multibinder;
import dev.solverkit.core.Event;
import dev.solverkit.runner.command.RootCommand;
import dev.solverkit.runner.console.Terminal;
import dev.solverkit.runner.console.Warnings;
import dev.solverkit.runner.log.EventLog;
import dev.solverkit.runner.log.JsonLog;
import jakarta.inject.Singleton;
import java.util.function.Consumer;

/** Binds the one stream of events, and those who listen to it in every command. */
final class EventsModule extends AbstractModule {
    @Override
    protected void configure() {
        TypeLiteral<Consumer<Event>> consumer = new TypeLiteral<>() {};
        bind(consumer).to(Events.class);
        Multibinder<Consumer<Event>> listeners = Multibinder.newSetBinder(binder(), consumer);
        listeners.addBinding().to(EventLog.class);
        listeners.addBinding().to(Warnings.class);
    }

    @Provides
    @Singleton
    EventLog eventLog(RootCommand options, Terminal terminal) {
        return new EventLog(JsonLog.open(options.logFile(), options.logLevel(), terminal));
    }
}
