package dev.solverkit.exec.process;

import dev.solverkit.core.Log;
import dev.solverkit.exec.data.Cleanup;
import dev.solverkit.exec.data.Interruption;
import dev.solverkit.exec.data.Spool;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Predicate;

/** A started process. Closing it, or Ctrl-C, kills it and everything that it started. */
public final class Running implements AutoCloseable {
    private static final Duration GRACE = Duration.ofSeconds(5);
    private static final int KILLED = 128 + 9;

    private static final ExecutorService THREADS = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "solver process");
        thread.setDaemon(true);
        return thread;
    });

    /** Processes start under the read lock. See {@link #writeExecutables}. */
    private static final ReadWriteLock STARTS = new ReentrantReadWriteLock();

    /** Numbers the processes for the log. */
    private static final AtomicLong STARTED = new AtomicLong();

    /** How a process ended. A process that we stopped has the exit code of SIGKILL. */
    public record Ending(int exitCode, Usage usage) {}

    /** Code that writes files. */
    public interface FileWork {
        void write() throws IOException;
    }

    private final SystemProcess process;
    private final long number = STARTED.incrementAndGet();
    private final Cleanup cleanup;
    private final Stopwatch sinceStart;
    private final CompletableFuture<Integer> exit;
    private final List<CompletableFuture<Boolean>> pumps;
    private boolean isClosed;

    private Running(SystemProcess process, OutputStream output, OutputStream errors) throws IOException {
        this.process = process;
        sinceStart = new Stopwatch(System::nanoTime, process::sample, 0);
        process.release();
        exit = CompletableFuture.supplyAsync(process::awaitExit, THREADS);
        pumps = List.of(pump(process.output(), output), pump(process.errors(), errors));
        cleanup = new Cleanup(process::kill);
        Log.debug(Running.class, "process.started", "process", number);
    }

    /**
     * Starts a process, and copies its standard output and standard error to two streams. Each stream is closed when
     * its source ends.
     */
    public static Running start(Launch launch, OutputStream output, OutputStream errors) throws IOException {
        STARTS.readLock().lock();
        try {
            return new Running(launch.platform().processes().start(launch), output, errors);
        } finally {
            STARTS.readLock().unlock();
        }
    }

    /**
     * Writes executables while no process can start. A new process would inherit the open file, and running that file
     * would then fail with "Text file busy".
     */
    public static void writeExecutables(FileWork work) throws IOException {
        STARTS.writeLock().lock();
        try {
            work.write();
        } finally {
            STARTS.writeLock().unlock();
        }
    }

    /** Returns why the program could not be started, if its exit code and standard error show that. */
    public static Optional<String> startFault(int exitCode, String errors) {
        return (exitCode == 126 || exitCode == 127) && errors.matches("(" + Launch.SHELL_NAME + "|\\S*env): .*(\\n.*)?")
                ? Optional.of(errors.lines().findFirst().orElse("").replaceFirst("^" + Launch.SHELL_NAME + ".*: ", ""))
                : Optional.empty();
    }

    public static String describeExit(int code) {
        // Windows ends a crashed process with an NTSTATUS code, which is negative.
        String cause = switch (code) {
            case 128 + 6, 0xC0000409 -> " (aborted)";
            case 128 + 8, 0xC0000094 -> " (arithmetic fault)";
            case 128 + 9 -> " (killed)";
            case 128 + 11, 0xC0000005 -> " (segmentation fault)";
            case 0xC00000FD -> " (stack overflow)";
            default -> "";
        };
        return "exit code " + code + cause;
    }

    /** Waits until the process ends or has used too much, and then closes it. */
    public Ending finish(Predicate<Usage> isTooMuch) throws IOException {
        Duration wall;
        try {
            boolean ended;
            do {
                ended = waitFor(Stopwatch.INTERVAL);
            } while (!ended && !isTooMuch.test(sinceStart.poll()));
            wall = wall();
        } finally {
            close();
        }
        Usage usage = sinceStart.including(process.total());
        Log.debug(
                Running.class,
                "process.finished",
                "process",
                number,
                "exitCode",
                exitCode().orElse(KILLED),
                "cpuMillis",
                usage.cpu().toMillis(),
                "wallMillis",
                wall.toMillis(),
                "memoryBytes",
                usage.peakBytes());
        return new Ending(
                exitCode().orElse(KILLED),
                new Usage(usage.cpu(), wall, usage.blocked(), usage.peakBytes(), usage.parallel()));
    }

    /** Measures the process, and returns its usage so far. */
    public Usage poll() {
        return sinceStart.poll();
    }

    /** Returns the wall time since the start. */
    public Duration wall() {
        return sinceStart.including(UsageSample.NONE).wall();
    }

    /** Returns standard input, if the launch names no input file. The pipe is closed with the process. */
    public OutputStream input() {
        return process.input();
    }

    /** Kills the process and everything that it started, without waiting. */
    public void kill() {
        process.kill();
    }

    /** Waits until one of the processes has ended, or the timeout has passed. */
    public static void waitForAny(List<Running> processes, Duration timeout) throws IOException {
        await(
                CompletableFuture.anyOf(
                        processes.stream().map(running -> running.exit).toArray(CompletableFuture<?>[]::new)),
                timeout);
    }

    /** Starts measuring one request of a process that serves many. */
    public Stopwatch startLap() {
        return new Stopwatch(System::nanoTime, process::sample, process.cpuNanos());
    }

    /** Returns the usage since {@link #startLap}. */
    public Usage endLap(Stopwatch lap) {
        return lap.including(new UsageSample(process.cpuNanos(), 0, 0));
    }

    /** Returns the peak memory of the process so far, or 0 if it is unknown. */
    public long peakBytes() {
        return process.peakBytes();
    }

    /** Returns the highest peak memory among the live processes of this tree that are not JVMs, or 0. */
    public long peakBytesOutsideJvms() {
        return process.peakBytesOutsideJvms();
    }

    /** Returns the size of the largest thread stack other than the main one, or 0. This takes milliseconds. */
    public long threadStackBytes() {
        return process.threadStackBytes();
    }

    /** Waits for the process to end, and tells whether it did so before the timeout. */
    public boolean waitFor(Duration timeout) throws IOException {
        return await(exit, timeout).isPresent();
    }

    /** Returns the exit code, or none if the process is still running. */
    public Optional<Integer> exitCode() throws IOException {
        return await(exit, Duration.ZERO);
    }

    /**
     * Kills the process, and waits until all its output has been copied. An interrupt does not make this fail, so the
     * caller goes on to close its other resources.
     */
    @Override
    public void close() throws IOException {
        if (isClosed) {
            return;
        }
        isClosed = true;
        try {
            cleanup.close();
            Interruption.waitEvenIfInterrupted(() -> {
                waitFor(GRACE);
                for (Future<?> pump : pumps) {
                    await(pump, GRACE);
                }
            });
        } finally {
            // A pump may still be blocked in writing. It then frees the pipes itself.
            var unused = pumps.get(0)
                    .thenCombine(pumps.get(1), Boolean::logicalAnd)
                    .whenComplete((isAllRead, thrown) -> process.close(thrown == null && isAllRead));
        }
        try {
            process.input().close();
        } catch (IOException e) {
            // Nobody is left to read what was not sent.
        }
    }

    /** The result tells whether all was copied. */
    private static CompletableFuture<Boolean> pump(InputStream from, OutputStream to) {
        return CompletableFuture.supplyAsync(
                () -> {
                    try (from;
                            to) {
                        from.transferTo(to);
                        return true;
                    } catch (IOException | Spool.Overflow e) {
                        // The process was killed, or is about to be for printing too much.
                        return false;
                    }
                },
                THREADS);
    }

    private static <T> Optional<T> await(Future<T> future, Duration timeout) throws IOException {
        try {
            return Optional.of(future.get(timeout.toNanos(), TimeUnit.NANOSECONDS));
        } catch (TimeoutException e) {
            return Optional.empty();
        } catch (ExecutionException e) {
            throw new IOException("a process was lost", e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        }
    }
}
