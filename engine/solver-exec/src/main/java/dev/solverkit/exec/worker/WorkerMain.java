package dev.solverkit.exec.worker;

import dev.solverkit.exec.data.Spool;
import dev.solverkit.exec.plugin.Invocation;
import dev.solverkit.exec.plugin.Plugin;
import dev.solverkit.exec.plugin.StaticState;
import dev.solverkit.exec.plugin.Task;
import java.io.IOException;
import java.io.PrintStream;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.Properties;
import java.util.TimeZone;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The main class of a worker JVM.
 *
 * <p>The solver's thread serves the requests. The main thread only reads a second connection, the lifeline, on which
 * nothing is ever sent. So it sees at once when the host is gone, whatever the solver is doing.
 */
public final class WorkerMain {
    /** The system property that says whether the solver's inputs hold several tests. */
    public static final String MULTI_TEST = "solver.multiTest";

    /** Selects the JVM's default stack size, which the host has set. */
    private static final long DEFAULT_STACK = 0;

    private final FramedChannel link;
    private final SocketChannel lifeline;
    private final Path outputFile;
    private final long outputLimit;
    private final String className;
    private final Plugin plugin;
    private final Map<Task, ClassLoader> keptLoaders = new EnumMap<>(Task.class);

    private final PrintStream standardError = System.err;
    private final Properties properties = System.getProperties();
    private final ThreadGroup allThreads =
            Thread.currentThread().getThreadGroup().getParent();
    private @Nullable Thread previous;

    /** The arguments are the socket, the output's file and size limit, the solver's class and its class path. */
    private WorkerMain(String[] args) throws IOException {
        link = new FramedChannel(SocketChannel.open(UnixDomainSocketAddress.of(args[0])), readyFor -> {});
        lifeline = SocketChannel.open(UnixDomainSocketAddress.of(args[0]));
        outputFile = Path.of(args[1]);
        outputLimit = Long.parseLong(args[2]);
        className = args[3];
        plugin = new Plugin(Arrays.stream(args).skip(4).map(Path::of).toList());
    }

    public static void main(String[] args) throws Exception {
        WorkerMain worker = new WorkerMain(args);
        try {
            worker.start();
        } finally {
            try {
                ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
            } finally {
                Runtime.getRuntime().halt(1);
            }
        }
    }

    private void start() throws IOException, ClassNotFoundException {
        // Opens the jar, so that the first case does not pay for it.
        plugin.newLoader().loadClass(className);
        link.send(out -> {});
        int idleThreads = allThreads.activeCount();
        Invocation.startThread(() -> serve(idleThreads), DEFAULT_STACK);
        lifeline.read(ByteBuffer.allocate(1));
    }

    /** Serves requests until one has used a new class loader. The next request then gets a new thread as well. */
    private void serve(int idleThreads) {
        try {
            if (previous != null) {
                previous.join();
                // Through its context class loader, it would keep the last case's static fields alive.
                previous = null;
            }
            Request request;
            do {
                request = Request.readFrom(link.receive());
                link.send(answer(request, idleThreads));
            } while (request.classes() != Request.Classes.NEW);
            previous = Thread.currentThread();
            Invocation.startThread(() -> serve(idleThreads), DEFAULT_STACK);
        } catch (IOException e) {
            // The host is gone, and the main thread is cleaning up.
        } catch (Throwable e) {
            e.printStackTrace(standardError);
            Runtime.getRuntime().halt(1);
        }
    }

    private Reply answer(Request request, int idleThreads) throws ClassNotFoundException {
        System.setProperties((Properties) properties.clone());
        TimeZone.setDefault(null);
        ClassLoader loader = request.classes() == Request.Classes.NEW
                ? plugin.newLoader()
                : keptLoaders.computeIfAbsent(request.task(), task -> plugin.newLoader());
        // A child process counts too, through the JDK's thread that waits for it.
        BooleanSupplier hasLeftSomething = () -> allThreads.activeCount() > idleThreads + 1
                || (request.classes() == Request.Classes.STATELESS && !StaticState.isAbsentFrom(loader));
        return new Call(request, Boolean.getBoolean(MULTI_TEST), new Spool(outputFile, outputLimit))
                .run(loader.loadClass(className), standardError, hasLeftSomething);
    }
}
