package dev.solverkit.exec.warm;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solverkit.core.Limits;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.exec.data.Tail;
import dev.solverkit.exec.jvm.Jvm;
import dev.solverkit.exec.jvm.OwnJars;
import dev.solverkit.exec.process.Launch;
import dev.solverkit.exec.process.Running;
import dev.solverkit.exec.process.Stopwatch;
import dev.solverkit.exec.process.Usage;
import dev.solverkit.exec.worker.FramedChannel;
import dev.solverkit.exec.worker.Reply;
import dev.solverkit.exec.worker.Request;
import dev.solverkit.exec.worker.WorkerMain;
import dev.solverkit.exec.workspace.Workspace;
import java.io.EOFException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.Selector;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * One worker process and the socket to it. The socket is separate from the standard streams, so nothing that the
 * program prints can corrupt a message.
 */
final class WorkerProcess implements AutoCloseable {
    private static final Limits START_LIMITS = Limits.ofTime(30_000);
    private static final Duration EXIT_TIMEOUT = Duration.ofSeconds(5);

    /** Every system allows a socket's path to be at least this long. */
    private static final int MAX_SOCKET_PATH = 100;

    /**
     * A worker that has grown this much is replaced, since its peak memory never falls and would be charged to the next
     * case. JIT-compiled code and the classes of earlier cases alone take 60 MB.
     */
    private static final long MAX_GROWTH_BYTES = 80 * Limits.MEGABYTE;

    /** Gives the command of a worker that connects to a socket. */
    interface Starter {
        List<String> command(Path socket, Limits limits, Workspace workspace) throws IOException;
    }

    /** The reply is missing if the worker died, or used too much. */
    record Answer(Optional<Reply> reply, Usage usage) {}

    private final Running running;
    private final Tail errors;
    private final SocketChannel channel;
    private final SocketChannel lifeline;
    private final Selector selector;
    private final long startBytes;

    private WorkerProcess(Running running, Tail errors, ServerSocketChannel server) throws IOException {
        this.running = running;
        this.errors = errors;
        channel = accept(server, running);
        lifeline = accept(server, running);
        selector = Selector.open();
        channel.configureBlocking(false);
        framedChannel(running.startLap(), usage -> usage.breach(START_LIMITS).isPresent())
                .receive();
        startBytes = running.peakBytes();
    }

    /** Returns the starter of a worker JVM for a class, with the user's options and our own flags. */
    static Starter jvm(String className, List<Path> classPath, List<String> options, List<String> flags) {
        return (socket, limits, workspace) -> {
            List<String> command = new ArrayList<>(List.of(Jvm.JAVA));
            command.addAll(options);
            command.addAll(List.of("-cp", OwnJars.classPathOfWorker(), WorkerMain.class.getName()));
            Stream.concat(
                            Stream.of(socket, workspace.files().resolve("output"), limits.outputBytes(), className),
                            classPath.stream())
                    .forEach(argument -> command.add(argument.toString()));
            return Jvm.limited(command, Jvm.options(limits, flags, workspace.temporary()));
        };
    }

    /** Starts a worker and waits until it is ready, so that its start-up is charged to no case. */
    static WorkerProcess start(Starter starter, Limits limits, Map<String, String> environment, Workspace workspace)
            throws IOException {
        try (ServerSocketChannel server = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
            Path preferred = workspace.files().resolve("socket");
            // With no address, the JDK picks a short one.
            server.bind(
                            preferred.toString().getBytes(UTF_8).length <= MAX_SOCKET_PATH
                                    ? UnixDomainSocketAddress.of(preferred)
                                    : null)
                    .configureBlocking(false);
            Path socket = ((UnixDomainSocketAddress) server.getLocalAddress()).getPath();
            Launch launch = workspace.launch(
                    starter.command(socket, limits, workspace), environment, Optional.of(Launch.NO_INPUT), limits);
            Tail errors = new Tail();
            Running running = Running.start(launch, errors, errors);
            try {
                return new WorkerProcess(running, errors, server);
            } catch (IOException e) {
                running.close();
                throw new NoVerdictException("a worker process did not start", errors.text());
            } finally {
                Files.deleteIfExists(socket);
            }
        }
    }

    /** Sends a request, and waits until the reply arrives or the call has used too much. */
    Answer ask(Request request, Predicate<Usage> isTooMuch) throws InterruptedIOException {
        errors.clear();
        Stopwatch lap = running.startLap();
        FramedChannel framedChannel = framedChannel(lap, isTooMuch);
        try {
            framedChannel.send(request);
            return new Answer(Optional.of(Reply.readFrom(framedChannel.receive())), running.endLap(lap));
        } catch (IOException e) {
            if (Thread.currentThread().isInterrupted()) {
                throw new InterruptedIOException("interrupted");
            }
            return new Answer(Optional.empty(), running.endLap(lap));
        }
    }

    boolean hasGrownTo(long peakBytes) {
        return peakBytes > startBytes + MAX_GROWTH_BYTES;
    }

    Running running() {
        return running;
    }

    /** Returns how many bytes the worker printed during the last call, not counting those still in the pipe. */
    long errorBytes() {
        return errors.length();
    }

    /** Returns what the worker printed during the last call. */
    String errors() {
        return errors.text();
    }

    /** Waits for a worker that has closed its connection to exit, and then closes it. */
    Running.Ending awaitEnd() throws IOException {
        try (this) {
            running.waitFor(EXIT_TIMEOUT);
            return running.finish(usage -> true);
        }
    }

    @Override
    public void close() throws IOException {
        try (channel;
                lifeline;
                selector) {
            running.close();
        }
    }

    private FramedChannel framedChannel(Stopwatch lap, Predicate<Usage> isTooMuch) {
        return new FramedChannel(channel, readyFor -> {
            channel.register(selector, readyFor);
            boolean quiet = selector.select(key -> {}, Stopwatch.INTERVAL.toMillis()) == 0;
            if (Thread.currentThread().isInterrupted() || (quiet && isTooMuch.test(lap.poll()))) {
                throw new InterruptedIOException();
            }
        });
    }

    private static SocketChannel accept(ServerSocketChannel server, Running running) throws IOException {
        SocketChannel channel;
        // Counts tries and not time, so that suspending the whole run causes no timeout.
        for (long tries = START_LIMITS.timeMillis(); (channel = server.accept()) == null; tries--) {
            if (running.waitFor(Duration.ofMillis(2)) || tries == 0) {
                throw new EOFException();
            }
        }
        return channel;
    }
}
