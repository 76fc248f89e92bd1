package dev.solverkit.runner;

import dev.solverkit.cli.Action;
import dev.solverkit.cli.AddOn;
import dev.solverkit.cli.ErrorHandler;
import dev.solverkit.cli.ExitCode;
import dev.solverkit.cli.GlobalOptions;
import dev.solverkit.cli.Terminal;
import dev.solverkit.core.Log;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.plugin.Extensions;
import dev.solverkit.core.plugin.Skipped;
import dev.solverkit.core.report.Events;
import dev.solverkit.core.report.Listener;
import dev.solverkit.runner.resolve.PluginPaths;
import dev.solverkit.runner.watch.Watch;
import dev.solverkit.runner.watch.WatchOption;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Parses the arguments, and runs the named command with the features' add-ons and listeners around it. */
final class Dispatcher {
    private final Terminal terminal;
    private final ErrorHandler errors;
    private final Events events;
    private final Extensions extensions;
    private final PluginPaths paths;
    private final PluginWarnings warnings;
    private final Provider<Watch> watch;

    @Inject
    Dispatcher(
            Terminal terminal,
            ErrorHandler errors,
            Events events,
            Extensions extensions,
            PluginPaths paths,
            PluginWarnings warnings,
            Provider<Watch> watch) {
        this.terminal = terminal;
        this.errors = errors;
        this.events = events;
        this.extensions = extensions;
        this.paths = paths;
        this.warnings = warnings;
        this.watch = watch;
    }

    ExitCode run(Features features, String... args) throws IOException {
        ArgumentParser parser = new ArgumentParser(features, extensions);
        ParseResult parsed;
        try {
            parsed = parser.parse(args);
        } catch (ParameterException e) {
            features.withAddOns(addOn -> addOn.refused(List.of(args)));
            paths.requireAll();
            throw new UsageException(parser.describe(e));
        }
        ParseResult command = parsed.hasSubcommand() ? parsed.subcommand() : parsed;
        GlobalOptions options = parsed.commandSpec().commandLine().getCommand();
        if (options.help() || options.showsVersion()) {
            terminal.out()
                    .print(
                            options.help()
                                    ? command.commandSpec().commandLine().getUsageMessage(CommandLine.Help.Ansi.OFF)
                                    : "solver " + GlobalOptions.version() + "\n");
            return ExitCode.OK;
        } else if (!parsed.hasSubcommand()) {
            throw new UsageException("name a command: " + parser.names() + ". See 'solver --help'");
        } else if (command.commandSpec().mixins().values().stream()
                .anyMatch(mixin -> mixin.userObject() instanceof WatchOption option && option.isOn())) {
            paths.requireAll();
            return watch.get().run(command, args);
        }
        return runWithListeners(command.commandSpec(), features, List.of(args));
    }

    private ExitCode runWithListeners(CommandSpec command, Features features, List<String> args) {
        List<Listener> listeners = features.newListeners();
        try {
            List<Skipped> earlierWarnings = warnings.soFar();
            Events ofFeatures = new Events();
            listeners.forEach(
                    listener -> ofFeatures.addIsolated(listener, fault -> extensions.skip(listener.getClass(), fault)));
            events.add(ofFeatures);
            return runLogged(command, () -> {
                earlierWarnings.forEach(ofFeatures);
                return runWithAddOns(command, features, args);
            });
        } finally {
            for (Listener listener : listeners) {
                if (listener instanceof AutoCloseable closeable) {
                    features.guard(listener.getClass(), closeable::close);
                }
            }
        }
    }

    private ExitCode runLogged(CommandSpec command, Action action) {
        long start = System.nanoTime();
        Log.at(
                System.Logger.Level.INFO,
                Dispatcher.class,
                "run.started",
                "command",
                command.name(),
                "version",
                GlobalOptions.version());
        String author = authorOf(command);
        // Only its author knows whether a plugin's command is working or waiting.
        ExitCode code = author.equals(ErrorHandler.SOLVERKIT)
                ? terminal.withHeartbeat(() -> errors.run(action, author))
                : errors.run(action, author);
        Log.at(
                code == ExitCode.NO_VERDICT ? System.Logger.Level.ERROR : System.Logger.Level.INFO,
                Dispatcher.class,
                "run.finished",
                "command",
                command.name(),
                "durationMillis",
                (System.nanoTime() - start) / 1_000_000,
                "outcome",
                code.name().toLowerCase(Locale.ROOT),
                "exitCode",
                code.number());
        return code;
    }

    private ExitCode runWithAddOns(CommandSpec command, Features features, List<String> args) throws IOException {
        Action action = () -> {
            GlobalOptions.refuseUnused(command);
            paths.requireAll();
            return command.commandLine().<Action>getCommand().run();
        };
        List<AddOn> notStarted = new ArrayList<>(features.addOns());
        notStarted.removeIf(addOn -> !addOn.commands().contains(command.name()));
        for (AddOn addOn : notStarted) {
            Action inner = action;
            action = () -> {
                notStarted.remove(addOn);
                return addOn.around(inner);
            };
        }
        try {
            return action.run();
        } finally {
            notStarted.forEach(addOn -> features.guard(addOn.getClass(), () -> addOn.refused(args)));
        }
    }

    /** Returns who is named if the command throws an unexpected exception: a plugin's jar, or SolverKit. */
    private String authorOf(CommandSpec command) {
        return extensions.inUse().stream()
                .filter(used -> used.isFromPlugin() && used.type().isInstance(command.userObject()))
                .map(used -> "the command " + used.name() + " of " + used.jar())
                .findFirst()
                .orElse(ErrorHandler.SOLVERKIT);
    }
}
