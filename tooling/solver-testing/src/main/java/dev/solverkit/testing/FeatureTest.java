package dev.solverkit.testing;

import static java.util.Objects.requireNonNull;

import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.Key;
import com.google.inject.multibindings.Multibinder;
import dev.solverkit.SolverKit;
import dev.solverkit.cli.Action;
import dev.solverkit.cli.ErrorHandler;
import dev.solverkit.cli.ExitCode;
import dev.solverkit.cli.Feature;
import dev.solverkit.cli.GlobalOptions;
import dev.solverkit.cli.KitModule;
import dev.solverkit.cli.Terminal;
import dev.solverkit.cli.host.JvmGlobals;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.report.Events;
import dev.solverkit.core.report.Listener;
import dev.solverkit.core.resolve.Solvers;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.Set;
import picocli.CommandLine;

/**
 * Runs the commands of one feature without the runner, so that the feature's own module can test them. The command gets the same
 * bindings and exit codes as under the runner. The solvers on the test's class path can be named by their ids.
 */
public abstract class FeatureTest extends CommandTest {
    private final Feature feature;

    protected FeatureTest(Feature feature) {
        this.feature = feature;
    }

    @Override
    protected int run(InputStream in, OutputStream out, OutputStream err, List<String> args) {
        Terminal terminal = new Terminal(in, out, err);
        // A solver that is called in this JVM takes over the standard streams.
        JvmGlobals before = JvmGlobals.current();
        try {
            return new ErrorHandler(terminal)
                    .run(() -> run(terminal, args.toArray(String[]::new)), ErrorHandler.SOLVERKIT)
                    .number();
        } finally {
            before.restore();
        }
    }

    private ExitCode run(Terminal terminal, String[] args) throws IOException {
        GlobalOptions options = new GlobalOptions();
        new CommandLine(options).setUnmatchedArgumentsAllowed(true).parseArgs(args);
        try (SolverKit kit = options.newKit(options.plugins(), new Events());
                Solvers solvers = kit.newSolvers()) {
            Injector injector = Guice.createInjector(
                    new KitModule(kit, solvers, options, terminal),
                    feature,
                    binder -> Multibinder.newSetBinder(binder, Listener.class));
            injector.getInstance(new Key<Set<Listener>>() {}).forEach(kit.events()::add);
            Action command = requireNonNull(
                    injector.getInstance(new Key<Map<String, Action>>() {}).get(args[0]));
            new CommandLine(new GlobalOptions())
                    .addSubcommand(args[0], command)
                    .setCaseInsensitiveEnumValuesAllowed(true)
                    .parseArgs(args);
            return command.run();
        } catch (CommandLine.ParameterException e) {
            throw new UsageException(String.valueOf(e.getMessage()));
        }
    }
}
