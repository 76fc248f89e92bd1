package dev.solverkit.runner;

import com.google.inject.AbstractModule;
import com.google.inject.Provides;
import com.google.inject.TypeLiteral;
import dev.solverkit.core.Event;
import dev.solverkit.runner.command.RootCommand;
import dev.solverkit.runner.console.Terminal;
import dev.solverkit.runner.log.EventLog;
import dev.solverkit.runner.log.JsonLog;
import jakarta.inject.Singleton;
import java.util.function.Consumer;

/** Binds the one stream of events, and the log that listens to it. */
final class EventsModule extends AbstractModule {
    @Override
    protected void configure() {
        bind(new TypeLiteral<Consumer<Event>>() {}).to(Events.class);
    }

    @Provides
    @Singleton
    EventLog eventLog(RootCommand options, Terminal terminal) {
        return new EventLog(JsonLog.open(options.logFile(), options.logLevel(), terminal));
    }
}
