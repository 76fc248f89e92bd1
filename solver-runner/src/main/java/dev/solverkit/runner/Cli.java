package dev.solverkit.runner;

import com.google.inject.Guice;
import com.google.inject.Injector;
import dev.solverkit.Services;
import dev.solverkit.cli.Action;
import dev.solverkit.cli.AddOn;
import dev.solverkit.cli.ExitCode;
import dev.solverkit.cli.GlobalOptions;
import dev.solverkit.cli.Terminal;
import dev.solverkit.cli.WatchOption;
import dev.solverkit.core.Log;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.plugin.Extensions;
import dev.solverkit.core.plugin.Skipped;
import dev.solverkit.core.report.Events;
import dev.solverkit.core.report.Listener;
import dev.solverkit.core.resolve.Solvers;
import dev.solverkit.runner.resolve.Places;
import dev.solverkit.runner.watch.Watch;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** One run: it finds the features, parses the arguments, and runs the command with the listeners around it. */
final class Cli {

    private final Terminal terminal;
    private final Endings endings;
    private final Events events = new Events();

    /** What was skipped before there were listeners to tell. */
    private final List<Skipped> skipped = new ArrayList<>();

    Cli(Terminal terminal) {
        this.terminal = terminal;
        endings = new Endings(terminal);
        events.add(new Listener.Adapter() {
            @Override
            public void pluginSkipped(Skipped event) {
                skipped.add(event);
                terminal.error(event.message());
            }
        });
    }

    int run(String... args) {
        try {
            return endings.of(() -> start(args), Endings.OURS).number();
        } catch (CancellationException e) {
            // Ctrl-C. The JVM is ending, with the signal's own exit code.
            return ExitCode.NO_VERDICT.number();
        }
    }

    private ExitCode start(String... args) throws IOException {
        Parser.Preview preview = Parser.preview(args);
        Places places = new Places(preview.options());
        try (Services services = new Services(places.configuration(), events);
                Solvers solvers = services.newSolvers()) {
            Injector core = Guice.createInjector(new RunnerModule(terminal, preview.options(), services, solvers));
            Features features = new Features(services.extensions(), core, preview.command());
            Parser parser = new Parser(features, services.extensions());
            ParseResult parsed;
            try {
                parsed = parser.parse(args);
            } catch (ParameterException e) {
                features.withAddOns(addOn -> addOn.refused(List.of(args)));
                places.requireAll();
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
                    .anyMatch(mixin -> mixin.userObject() instanceof WatchOption watch && watch.isOn())) {
                places.requireAll();
                return core.getInstance(Watch.class).run(command, args);
            }
            Action action = () -> runWithAddOns(command.commandSpec(), features, places, List.of(args));
            return heard(command.commandSpec(), action, features, services.extensions());
        }
    }

    private ExitCode heard(CommandSpec command, Action action, Features features, Extensions extensions) {
        List<Listener> listeners = features.newListeners();
        try {
            List<Skipped> earlier = List.copyOf(skipped);
            Events guests = new Events();
            listeners.forEach(
                    listener -> guests.addGuest(listener, fault -> extensions.skip(listener.getClass(), fault)));
            events.add(guests);
            return logged(
                    command.name(),
                    () -> {
                        earlier.forEach(guests);
                        return action.run();
                    },
                    culpritOf(command, extensions));
        } finally {
            for (Listener listener : listeners) {
                if (listener instanceof AutoCloseable closeable) {
                    features.guard(listener.getClass(), closeable::close);
                }
            }
        }
    }

    private static ExitCode runWithAddOns(CommandSpec command, Features features, Places places, List<String> args)
            throws IOException {
        Action action = () -> {
            GlobalOptions.refuseUnused(command);
            places.requireAll();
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

    private static String culpritOf(CommandSpec command, Extensions extensions) {
        return extensions.inUse().stream()
                .filter(used -> used.isDropped() && used.type().isInstance(command.userObject()))
                .map(used -> "the command " + used.name() + " of " + used.jar())
                .findFirst()
                .orElse(Endings.OURS);
    }

    private ExitCode logged(String command, Action action, String culprit) {

        long start = System.nanoTime();
        Log.at(
                System.Logger.Level.INFO,
                Cli.class,
                "run.started",
                "command",
                command,
                "version",
                GlobalOptions.version());
        ExitCode code = endings.of(action, culprit);
        Log.at(
                code == ExitCode.NO_VERDICT ? System.Logger.Level.ERROR : System.Logger.Level.INFO,
                Cli.class,
                "run.finished",
                "command",
                command,
                "durationMillis",
                (System.nanoTime() - start) / 1_000_000,
                "outcome",
                code.name().toLowerCase(Locale.ROOT),
                "exitCode",
                code.number());
        return code;
    }
}
