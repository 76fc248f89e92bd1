package dev.solverkit.runner;

import com.google.inject.AbstractModule;
import dev.solverkit.runner.command.RootCommand;
import dev.solverkit.runner.console.Terminal;
import java.io.InputStream;
import java.io.OutputStream;

/** Binds what a run is given: its streams, and the options that every command takes. */
final class ConsoleModule extends AbstractModule {
    private final Terminal terminal;

    ConsoleModule(InputStream in, OutputStream out, OutputStream err) {
        terminal = new Terminal(in, out, err);
    }

    @Override
    protected void configure() {
        bind(Terminal.class).toInstance(terminal);
        bind(RootCommand.class).toInstance(new RootCommand());
    }
}
