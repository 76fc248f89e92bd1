package dev.solverkit.cli.host;

import dev.solverkit.api.Input;
import dev.solverkit.api.InputException;
import dev.solverkit.api.TooLargeException;
import dev.solverkit.cli.ExitCode;
import dev.solverkit.cli.SolverCrashed;
import dev.solverkit.cli.Terminal;
import dev.solverkit.core.Log;
import dev.solverkit.core.UsageException;
import dev.solverkit.exec.plugin.Crash;
import dev.solverkit.exec.plugin.Invocation;
import dev.solverkit.exec.plugin.PluginSolver;
import dev.solverkit.exec.plugin.SolverLogForwarder;
import dev.solverkit.exec.plugin.Task;
import dev.solverkit.exec.plugin.TestsFormat;
import jakarta.inject.Inject;
import java.io.InterruptedIOException;
import java.io.StringWriter;
import java.lang.System.Logger.Level;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs a solver's code in this JVM, on a large stack. A refused input becomes a {@link UsageException}, and any other
 * exception a {@link SolverCrashed}.
 */
public final class SolverHost {

    private enum Ending {
        ANSWERED,
        REFUSED,
        CRASHED,
        STOPPED
    }

    /** Calls one solver, each time on a new instance. */
    public static final class Calls {
        private final PluginSolver solver;
        private final DebugOutputFilter debug;
        private final Invocation invocation;
        private final SharedMemos memos;

        private Calls(PluginSolver solver, Terminal terminal) {
            this.solver = solver;
            debug = new DebugOutputFilter(terminal.err());
            invocation = new Invocation(debug);
            memos = new SharedMemos(solver, terminal);
        }

        /** Throws the solver's {@link InputException} or {@link TooLargeException}, or else {@link SolverCrashed}. */
        public void call(Invocation.Work work) {
            call(solver, memos, work);
        }

        void call(PluginSolver loaded, SharedMemos memos, Invocation.Work work) {
            requireReturned(invocation.call(loaded.type(), instance -> {
                memos.attachTo(instance);
                work.with(instance);
            }));
        }

        /** Returns the way to answer many inputs, each as if it were the only one. */
        public InputSeries series() {
            return new InputSeries(this, solver, memos, debug);
        }

        private void requireReturned(Invocation.Ending ending) {
            if (ending instanceof Invocation.Ending.Refused refused) {
                throw refused.reason();
            } else if (ending instanceof Invocation.Ending.Crashed crashed) {
                throw blame(crashed.thrown());
            }
        }

        /** Returns an answerer whose inputs hold one test each, even for a solver that reads several tests. */
        public Answerer answerer(Task task) {
            InputSeries series = series();
            return new Answerer() {
                @Override
                public String answer(String input) {
                    StringWriter answer = new StringWriter();
                    series.answer(
                            (instance, out) -> {
                                if (task == Task.GRUNDY) {
                                    TestsFormat.ONE_TEST.printGrundyValues(instance, Input.of(input), out);
                                } else if (task == Task.BRUTE_FORCE) {
                                    TestsFormat.ONE_TEST.bruteForce(instance, Input.of(input), out);
                                } else {
                                    instance.solve(Input.of(input), out);
                                }
                            },
                            Invocation.answerWriter(answer));
                    return answer.toString();
                }

                @Override
                public String whySilent() {
                    return Calls.this.whySilent();
                }
            };
        }

        /** Says why there is no answer, as far as that is known. */
        public String whySilent() {
            return invocation.hint().orElse("the solver wrote nothing to its parameter 'out'");
        }

        /**
         * An exception from SolverKit's own streams passes through the solver's code, but is not the solver's fault.
         */
        private RuntimeException blame(Throwable thrown) {
            if (thrown instanceof UsageException || thrown instanceof Terminal.OutputLost) {
                return (RuntimeException) thrown;
            }
            Crash crash = Crash.of(thrown);
            return thrown instanceof OutOfMemoryError
                    ? new SolverCrashed(solver.id() + " " + SolverCrashed.OUT_OF_MEMORY, "", crash.type())
                    : new SolverCrashed(solver.id() + " threw " + crash.summary(), crash.trace(), crash.type());
        }
    }

    private final Terminal terminal;

    @Inject
    SolverHost(Terminal terminal) {
        this.terminal = terminal;
    }

    /** Does the work. A message about the input starts with the place, such as "a.txt: ", which may be empty. */
    public void run(PluginSolver solver, String place, Consumer<Calls> work) throws InterruptedIOException {
        long start = System.nanoTime();
        Throwable thrown = onSolverThread(solver, work);
        log(
                solver,
                (System.nanoTime() - start) / 1_000_000,
                endingOf(thrown),
                thrown instanceof SolverCrashed crash ? crash.exceptionClass() : Optional.empty());
        if (thrown instanceof InputException || thrown instanceof TooLargeException) {
            throw new UsageException(place + thrown.getMessage());
        } else if (thrown instanceof Error error) {
            throw error;
        } else if (thrown != null) {
            throw (RuntimeException) thrown;
        }
    }

    /** Logs the class of an exception but not its message, which may quote the user's input. */
    private static void log(PluginSolver solver, long millis, Ending ending, Optional<String> exceptionClass) {
        List<Object> fields = new ArrayList<>(List.of(
                "solver",
                solver.id(),
                "jar",
                solver.jar(),
                "durationMillis",
                millis,
                "outcome",
                ending.name().toLowerCase(Locale.ROOT)));
        exceptionClass.ifPresent(name -> fields.addAll(List.of("exception", name)));
        Log.at(
                ending == Ending.CRASHED ? Level.ERROR : Level.INFO,
                SolverHost.class,
                "solver.finished",
                fields.toArray());
    }

    private static Ending endingOf(@Nullable Throwable thrown) {
        if (thrown == null) {
            return Ending.ANSWERED;
        }
        if (thrown instanceof InputException
                || thrown instanceof TooLargeException
                || thrown instanceof UsageException) {
            return Ending.REFUSED;
        }
        return thrown instanceof Terminal.OutputLost ? Ending.STOPPED : Ending.CRASHED;
    }

    // The scope only has to be open.
    @SuppressWarnings("try")
    private @Nullable Throwable onSolverThread(PluginSolver solver, Consumer<Calls> work)
            throws InterruptedIOException {
        AtomicReference<@Nullable Throwable> thrown = new AtomicReference<>();
        Thread onExit = new Thread(() -> {
            if (isExitCalled()) {
                reportExit(solver);
            }
        });
        Runtime.getRuntime().addShutdownHook(onExit);

        Runnable calls = () -> {
            try {
                work.accept(new Calls(solver, terminal));
            } catch (RuntimeException | Error e) {
                thrown.set(e);
            }
        };
        try (SolverLogForwarder.Scope logging = new SolverLogForwarder(solver.id()).capture()) {
            Invocation.startThread(calls, Invocation.STACK_BYTES).join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        } finally {
            forget(onExit);
            terminal.clearStatus();
        }
        return thrown.get();
    }

    private static void forget(Thread hook) {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException e) {
            // The JVM is ending.
        }
    }

    /** A solver that calls System.exit(0) would otherwise lose the answers so far, and look like a success. */
    private void reportExit(PluginSolver solver) {
        terminal.error(solver.id() + " called System.exit. Let it return instead");
        log(solver, 0, Ending.CRASHED, Optional.empty());
        Runtime.getRuntime().halt(ExitCode.SOLVER_FAILED.number());
    }

    /** Tells whether the JVM is ending by System.exit, rather than by Ctrl-C. */
    private static boolean isExitCalled() {
        return Thread.getAllStackTraces().values().stream()
                .flatMap(Arrays::stream)
                .anyMatch(frame -> frame.getClassName().equals("java.lang.Runtime")
                        && frame.getMethodName().equals("exit"));
    }
}
