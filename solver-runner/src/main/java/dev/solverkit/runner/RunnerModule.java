package dev.solverkit.runner;

import com.google.inject.AbstractModule;
import com.google.inject.TypeLiteral;
import dev.solverkit.core.Event;
import dev.solverkit.runner.console.GlobalOptions;
import dev.solverkit.runner.console.Terminal;
import java.util.function.Consumer;

/** Binds what a run is given, and the one stream of its events. Every other class says with {@code @Inject} what it needs. */
final class RunnerModule extends AbstractModule {
    private final Terminal terminal;

    RunnerModule(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    protected void configure() {
        bind(Terminal.class).toInstance(terminal);
        bind(GlobalOptions.class).toInstance(new GlobalOptions());
        bind(new TypeLiteral<Consumer<Event>>() {}).to(Events.class);
    }
}
