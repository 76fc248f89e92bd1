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

/** One worker and the socket to it, which no stream that its program can print to shares. */
final class WorkerProcess implements AutoCloseable {
    private static final Limits START = Limits.ofTime(30_000);
    private static final Duration MAX_DYING = Duration.ofSeconds(5);

    /** The shortest limit that a system sets on a socket's path is a little above this. */
    private static final int MAX_SOCKET_PATH = 100;

    /**
     * A worker's peak memory never falls, so one that has grown this much would be charged to the next case. Compiled code
     * and the classes of earlier cases come to 60 MB by themselves.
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
        link(running.startLap(), usage -> usage.breach(START).isPresent()).receive();
        startBytes = running.peakBytes();
    }

    /** Returns what starts a worker JVM for a class, with a user's options and our own flags. */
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

    /** Returns when the worker is ready, so that its start is charged to no case. */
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
            Launch launch =
                    workspace.launch(starter.command(socket, limits, workspace), environment, Launch.NO_INPUT, limits);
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

    /** Sends a request, and waits for the reply until the call has used too much. */
    Answer ask(Request request, Predicate<Usage> isTooMuch) throws InterruptedIOException {
        errors.clear();
        Stopwatch lap = running.startLap();
        FramedChannel link = link(lap, isTooMuch);
        try {
            link.send(request);
            return new Answer(Optional.of(Reply.readFrom(link.receive())), running.endLap(lap));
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

    /** Returns how much it printed during the last call. What is still in the pipe is missing. */
    long errorBytes() {
        return errors.length();
    }

    /** Returns what it printed during the last call. */
    String errors() {
        return errors.text();
    }

    /** Closes a worker that has broken its connection, once it has ended by itself. */
    Running.Ending awaitEnd() throws IOException {
        try (this) {
            running.waitFor(MAX_DYING);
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

    private FramedChannel link(Stopwatch lap, Predicate<Usage> isTooMuch) {
        return new FramedChannel(channel, readyFor -> {
            channel.register(selector, readyFor);
            boolean quiet = selector.select(key -> {}, Stopwatch.INTERVAL.toMillis()) == 0;
            if (Thread.currentThread().isInterrupted() || (quiet && isTooMuch.test(lap.look()))) {
                throw new InterruptedIOException();
            }
        });
    }

    private static SocketChannel accept(ServerSocketChannel server, Running running) throws IOException {
        SocketChannel channel;
        // It counts tries and not time, so that a pause of the whole run costs nothing.
        for (long tries = START.timeMillis(); (channel = server.accept()) == null; tries--) {
            if (running.waitFor(Duration.ofMillis(2)) || tries == 0) {
                throw new EOFException();
            }
        }
        return channel;
    }
}
