package dev.solverkit.runner;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.inject.Injector;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.data.Cleanup;
import dev.solverkit.core.program.NotCompiled;
import dev.solverkit.runner.command.Action;
import dev.solverkit.runner.command.Parser;
import dev.solverkit.runner.command.Watch;
import dev.solverkit.runner.command.WatchOption;
import dev.solverkit.runner.console.ExitCode;
import dev.solverkit.runner.console.GlobalOptions;
import dev.solverkit.runner.console.Terminal;
import dev.solverkit.runner.host.Plugins;
import dev.solverkit.runner.host.SolverHost;
import dev.solverkit.runner.log.EventLog;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.util.Arrays;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Parses the arguments, runs one command, and turns whatever happens into a message and an exit code. */
final class Cli {
    private final Injector injector;
    private final Terminal terminal;
    private final GlobalOptions options;

    Cli(Injector injector) {
        this.injector = injector;
        terminal = injector.getInstance(Terminal.class);
        options = injector.getInstance(GlobalOptions.class);
    }

    // Closing the plugins is all that is done with them here.
    @SuppressWarnings("try")
    int run(String... args) {
        ParseResult parsed;
        try {
            parsed = Parser.parse(options, this::create, args);
        } catch (ParameterException e) {
            Parser.voidReport(args);
            terminal.error(Parser.describe(e));
            return ExitCode.BAD_CALL.number();
        }
        CommandLine command = parsed.asCommandLineList().get(parsed.hasSubcommand() ? 1 : 0);
        if (options.help() || options.showsVersion() || !parsed.hasSubcommand()) {
            return complete(() -> help(command)).number();
        }
        if (parsed.subcommand().matchedOptionValue(WatchOption.NAME, false)) {
            return complete(() -> injector.getInstance(Watch.class).run(parsed.subcommand(), args))
                    .number();
        }
        try (EventLog log = injector.getInstance(EventLog.class);
                Plugins plugins = injector.getInstance(Plugins.class)) {
            long start = System.nanoTime();
            log.started(command.getCommandName(), GlobalOptions.version());
            ExitCode code = complete(command.getCommand());
            log.finished(command.getCommandName(), code, (System.nanoTime() - start) / 1_000_000);
            return code.number();
        } catch (CancellationException e) {
            // Ctrl-C. The JVM is ending, with the signal's own exit code.
            return ExitCode.NO_VERDICT.number();
        }
    }

    /** Guice makes the commands, and picocli its own converters and lists. */
    private <T> T create(Class<T> type) throws Exception {
        return Action.class.isAssignableFrom(type)
                ? injector.getInstance(type)
                : CommandLine.defaultFactory().create(type);
    }

    private ExitCode help(CommandLine command) {
        if (!options.help() && !options.showsVersion()) {
            throw new UsageException("name a command: "
                    + String.join(", ", command.getSubcommands().keySet()) + ". See 'solver --help'");
        }
        String version = "solver " + GlobalOptions.version() + "\n";
        terminal.out().print(options.help() ? command.getUsageMessage(CommandLine.Help.Ansi.OFF) : version);
        return ExitCode.OK;
    }

    private ExitCode complete(Action action) {
        ExitCode code = attempt(action);
        terminal.out().flush();
        return terminal.outputFault()
                .map(fault -> fail(ExitCode.BAD_CALL, "cannot write the output: " + fault, ""))
                .orElse(code);
    }

    private ExitCode attempt(Action action) {
        try {
            return action.run();
        } catch (Terminal.OutputLost e) {
            return ExitCode.OK;
        } catch (UsageException | InvalidPathException e) {
            return fail(ExitCode.BAD_CALL, e.getMessage(), "");
        } catch (SolverHost.Crashed e) {
            return fail(ExitCode.SOLVER_FAILED, e.getMessage(), e.trace());
        } catch (NotCompiled e) {
            return fail(ExitCode.SOLVER_FAILED, e.getMessage(), e.error().compilerOutput());
        } catch (NoVerdictException e) {
            return fail(ExitCode.NO_VERDICT, e.getMessage(), e.detail());
        } catch (IOException e) {
            return cannotGoOn(e);
        } catch (UncheckedIOException e) {
            return cannotGoOn(requireNonNull(e.getCause()));
        } catch (OutOfMemoryError e) {
            return fail(ExitCode.NO_VERDICT, "SolverKit " + SolverHost.OUT_OF_MEMORY, "");
        } catch (CancellationException e) {
            throw e;
        } catch (RuntimeException | Error e) {
            // Left alone, this would end the JVM with 1, which blames the solver.
            String trace = Arrays.stream(e.getStackTrace())
                    .limit(5)
                    .map(frame -> "at " + frame)
                    .collect(joining("\n"));
            return fail(ExitCode.NO_VERDICT, "SolverKit itself failed: " + e, trace);
        }
    }

    private ExitCode cannotGoOn(IOException e) {
        String file = e instanceof FileSystemException fault && fault.getFile() != null ? fault.getFile() + ": " : "";
        return fail(ExitCode.NO_VERDICT, "cannot go on: " + file + Text.reason(e), "");
    }

    private ExitCode fail(ExitCode code, @Nullable String message, String detail) {
        if (Cleanup.isEnding()) {
            throw new CancellationException();
        }
        terminal.error(String.valueOf(message));
        terminal.errorDetail(detail);
        return code;
    }
}
