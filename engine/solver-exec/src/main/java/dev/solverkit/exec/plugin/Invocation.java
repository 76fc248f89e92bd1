package dev.solverkit.exec.plugin;

import static java.util.Objects.requireNonNullElse;

import dev.solverkit.api.InputException;
import dev.solverkit.api.Solver;
import dev.solverkit.api.TooLargeException;
import dev.solverkit.core.Limits;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Calls a solver as its contract promises, and classifies how each call ended. Both the runner's JVM and a worker use
 * it. Create it and call it on a thread from {@link #startThread}.
 */
public final class Invocation {
    /** Enough for a recursion 1,000,000 deep. */
    public static final long STACK_BYTES = 256 * Limits.MEGABYTE;

    /** How a call ended. */
    public sealed interface Ending {
        Ending RETURNED = new Returned();

        record Returned() implements Ending {}

        /** The solver threw an {@link InputException} or a {@link TooLargeException}. */
        record Refused(RuntimeException reason) implements Ending {}

        /** The solver threw anything else, on any of its threads. */
        record Crashed(Throwable thrown) implements Ending {}
    }

    /** What to do with a solver. */
    public interface Work {
        void with(Solver solver) throws IOException;
    }

    /** Code that calls into the solver's class. */
    public interface Code {
        void run() throws IOException, ReflectiveOperationException;
    }

    private final DebugOutput debugOutput;
    private final StartedThreads threads = new StartedThreads();
    private final AtomicReference<@Nullable Throwable> thrown = new AtomicReference<>();
    private @Nullable Constructor<? extends Solver> constructor;

    /**
     * Takes over the JVM's standard streams and locale. What the solver prints to those streams goes to {@code debug}.
     */
    public Invocation(OutputStream debug) {
        debugOutput = DebugOutput.install(debug);
        Thread.setDefaultUncaughtExceptionHandler((thread, e) -> thrown.compareAndSet(null, e));
    }

    public static Thread startThread(Runnable work, long stackBytes) {
        // It inherits no thread-local values, which could keep an earlier case's memory alive.
        Thread thread = new Thread(null, work, "solver", stackBytes, false);
        // The solver's own threads would inherit the daemon flag, and then nothing would wait for them.
        thread.setDaemon(false);
        thread.start();
        return thread;
    }

    /** Returns a writer for the answer, which the solver may close without harm. */
    public static PrintWriter answerWriter(Writer target) {
        return new PrintWriter(target) {
            @Override
            public void close() {
                flush();
            }
        };
    }

    /** Does the work with a new instance of the solver. */
    public Ending call(Class<?> type, Work work) {
        return run(type, () -> {
            if (constructor == null || constructor.getDeclaringClass() != type) {
                constructor = type.asSubclass(Solver.class).getConstructor();
            }
            work.with(constructor.newInstance());
        });
    }

    /** Runs the code, and waits for the threads that it starts: contest code often answers from one. */
    public Ending run(Class<?> type, Code code) {
        Thread.currentThread().setContextClassLoader(type.getClassLoader());
        try {
            code.run();
            threads.await(() -> thrown.get() != null);
        } catch (InvocationTargetException e) {
            thrown.compareAndSet(null, requireNonNullElse(e.getCause(), e));
        } catch (Throwable e) {
            thrown.compareAndSet(null, e);
        }
        // An interrupt that the solver left set would close the caller's channels.
        Thread.interrupted();
        Throwable failure = thrown.getAndSet(null);
        if (failure instanceof InputException || failure instanceof TooLargeException) {
            return new Ending.Refused((RuntimeException) failure);
        }
        return failure == null ? Ending.RETURNED : new Ending.Crashed(failure);
    }

    /** Returns a likely reason for an empty answer. */
    public Optional<String> hint() {
        return debugOutput.wasUsed()
                ? Optional.of(
                        "the solver printed to System.out, which is no answer. Print to the parameter 'out' instead")
                : Optional.empty();
    }
}
