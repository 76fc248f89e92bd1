package dev.solverkit.runner;

import com.google.inject.AbstractModule;
import com.google.inject.Provides;
import dev.solverkit.core.Event;
import dev.solverkit.runner.command.RootCommand;
import dev.solverkit.runner.host.Plugins;
import jakarta.inject.Singleton;
import java.util.function.Consumer;

/** Binds the solvers of this run. */
final class PluginsModule extends AbstractModule {
    @Provides
    @Singleton
    Plugins plugins(RootCommand options, Consumer<Event> events) {
        return new Plugins(options::plugins, options::libraries, events);
    }
}
