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

/** A process that was started. Closing it, or Ctrl-C, kills it with all that it started. */
public final class Running implements AutoCloseable {
    private static final Duration GRACE = Duration.ofSeconds(5);
    private static final int KILLED = 128 + 9;

    private static final ExecutorService THREADS = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "solver process");
        thread.setDaemon(true);
        return thread;
    });

    /** Processes start under the read lock. See {@link #whileNoneStarts}. */
    private static final ReadWriteLock STARTS = new ReentrantReadWriteLock();

    /** Numbers the processes for the log. */
    private static final AtomicLong STARTED = new AtomicLong();

    /** How a process ended. One that was stopped has the exit code of a killed one. */
    public record Ending(int exitCode, Usage usage) {}

    /** Work on files. */
    public interface Writing {
        void write() throws IOException;
    }

    private final SystemProcess process;
    private final long number = STARTED.incrementAndGet();
    private final Cleanup cleanup;
    private final Stopwatch sinceStart;
    private final CompletableFuture<Integer> exit;
    private final List<Future<?>> pumps;

    private Running(SystemProcess process, OutputStream output, OutputStream errors) throws IOException {
        this.process = process;
        exit = CompletableFuture.supplyAsync(process::awaitExit, THREADS);
        pumps = List.of(pump(process.output(), output), pump(process.errors(), errors));
        cleanup = new Cleanup(process::kill);
        sinceStart = new Stopwatch(System::nanoTime, process::sample, 0);
        process.release();
        Log.debug(Running.class, "process.started", "process", number);
    }

    /** Starts a process, and copies what it prints to two streams, each of which it closes when that ends. */
    public static Running start(Launch launch, OutputStream output, OutputStream errors) throws IOException {
        STARTS.readLock().lock();
        try {
            return new Running(launch.platform().processes().start(launch), output, errors);
        } finally {
            STARTS.readLock().unlock();
        }
    }

    /** Writes executables. A process that started meanwhile would inherit one while it is open, and make it "busy". */
    public static void whileNoneStarts(Writing writing) throws IOException {
        STARTS.writeLock().lock();
        try {
            writing.write();
        } finally {
            STARTS.writeLock().unlock();
        }
    }

    /** Returns why the program could not be run at all, if that is what its exit code and standard error say. */
    public static Optional<String> startFault(int exitCode, String errors) {
        return (exitCode == 126 || exitCode == 127) && errors.matches("(" + Launch.SHELL_NAME + "|\\S*env): .*(\\n.*)?")
                ? Optional.of(errors.lines().findFirst().orElse("").replaceFirst("^" + Launch.SHELL_NAME + ".*: ", ""))
                : Optional.empty();
    }

    public static String describeExit(int code) {
        // Windows ends a crashed process with the status of its fault, which is negative.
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

    /** Lets it run until it ends or has used too much, and then closes it. */
    public Ending finish(Predicate<Usage> isTooMuch) throws IOException {
        Duration wall;
        try {
            boolean ended;
            do {
                ended = waitFor(Stopwatch.INTERVAL);
            } while (!ended && !isTooMuch.test(sinceStart.look()));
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

    /** Returns what it has used so far. */
    public Usage look() {
        return sinceStart.look();
    }

    /** Returns the time since its start. */
    public Duration wall() {
        return sinceStart.including(UsageSample.NONE).wall();
    }

    /** Returns its standard input, if that is a {@link Launch#PIPE}. It is closed with the process. */
    public OutputStream input() {
        return process.input();
    }

    /** Kills it with all that it started, and does not wait. */
    public void kill() {
        process.kill();
    }

    /** Waits until any of some processes has ended, or for a while. */
    public static void waitForAny(List<Running> processes, Duration patience) throws IOException {
        await(
                CompletableFuture.anyOf(
                        processes.stream().map(running -> running.exit).toArray(CompletableFuture<?>[]::new)),
                patience);
    }

    /** Starts to measure one piece of work of a process that does many. */
    public Stopwatch startLap() {
        return new Stopwatch(System::nanoTime, process::sample, process.cpuNanos());
    }

    /** Returns the time of that piece of work. */
    public Usage endLap(Stopwatch lap) {
        return lap.including(new UsageSample(process.cpuNanos(), 0, 0));
    }

    /** Returns the most memory that it has held so far, or 0. */
    public long peakBytes() {
        return process.peakBytes();
    }

    /** Returns the most memory that one of its living processes has held, other than a JVM, or 0. */
    public long peakBytesOutsideJvms() {
        return process.peakBytesOutsideJvms();
    }

    /** Returns the most memory that the stack of a thread which it started holds, or 0. This takes milliseconds. */
    public long threadStackBytes() {
        return process.threadStackBytes();
    }

    /** Waits for it to end, and tells whether it has. */
    public boolean waitFor(Duration patience) throws IOException {
        return await(exit, patience).isPresent();
    }

    /** Returns none if it is still running. */
    public Optional<Integer> exitCode() throws IOException {
        return await(exit, Duration.ZERO);
    }

    /** Returns when all that it printed has been copied. An interrupt does not fail it, so its caller goes on to close the rest. */
    @Override
    public void close() throws IOException {
        cleanup.close();
        Interruption.despite(() -> {
            waitFor(GRACE);
            for (Future<?> pump : pumps) {
                await(pump, GRACE);
            }
        });
        try {
            process.input().close();
        } catch (IOException e) {
            // Nobody is left to read what was not sent.
        }
    }

    private static Future<Boolean> pump(InputStream from, OutputStream to) {
        return THREADS.submit(() -> {
            try (from;
                    to) {
                from.transferTo(to);
                return true;
            } catch (IOException | Spool.Overflow e) {
                // The process was killed, or is about to be for printing too much.
                return false;
            }
        });
    }

    private static <T> Optional<T> await(Future<T> future, Duration patience) throws IOException {
        try {
            return Optional.of(future.get(patience.toNanos(), TimeUnit.NANOSECONDS));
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
