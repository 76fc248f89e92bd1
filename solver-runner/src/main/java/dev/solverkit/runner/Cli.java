package dev.solverkit.runner;

import com.google.inject.Guice;
import com.google.inject.Injector;
import dev.solverkit.SolverKit;
import dev.solverkit.cli.ErrorHandler;
import dev.solverkit.cli.ExitCode;
import dev.solverkit.cli.GlobalOptions;
import dev.solverkit.cli.KitModule;
import dev.solverkit.cli.Terminal;
import dev.solverkit.core.report.Events;
import dev.solverkit.core.resolve.Solvers;
import dev.solverkit.runner.resolve.PluginPaths;
import java.io.IOException;
import java.util.concurrent.CancellationException;

/** One run of the command line: makes the kit and the Guice injector, and hands the arguments to the {@link Dispatcher}. */
final class Cli {
    private Cli() {}

    /** Returns the exit code. */
    static int run(Terminal terminal, String... args) {
        ErrorHandler errors = new ErrorHandler(terminal);
        try {
            return errors.run(() -> start(terminal, errors, args), ErrorHandler.SOLVERKIT)
                    .number();
        } catch (CancellationException e) {
            // Ctrl-C. The JVM is ending, with the signal's own exit code.
            return ExitCode.NO_VERDICT.number();
        }
    }

    private static ExitCode start(Terminal terminal, ErrorHandler errors, String... args) throws IOException {
        ArgumentParser.Preview preview = ArgumentParser.preview(args);
        GlobalOptions options = preview.options();
        Events events = new Events();
        PluginWarnings warnings = new PluginWarnings(terminal);
        events.add(warnings);
        try (SolverKit kit = options.newKit(new PluginPaths(options).all(), events);
                Solvers solvers = kit.newSolvers()) {
            Injector injector = Guice.createInjector(new KitModule(kit, solvers, options, terminal), binder -> {
                binder.bind(ErrorHandler.class).toInstance(errors);
                binder.bind(PluginWarnings.class).toInstance(warnings);
            });
            return injector.getInstance(Dispatcher.class)
                    .run(new Features(kit.extensions(), injector, preview.command()), args);
        }
    }
}
