package dev.solverkit.core.program;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.solverkit.core.Limits;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.data.Content;
import dev.solverkit.core.data.Scratch;
import dev.solverkit.core.data.Spool;
import dev.solverkit.core.process.Usage;
import dev.solverkit.core.worker.Reply;
import dev.solverkit.core.worker.Request;
import dev.solverkit.core.worker.Task;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs a source from a process that is warm already, for as long as that saves time. */
final class FastPath implements Closeable {

    /** A run that is not quick is made twice. So many of them are borne, and one more for each 50 quick ones. */
    private static final int SLOW_RUNS = 3;

    private final WorkerProcess.Starter server;
    private final Limits limits;
    private final Map<String, String> environment;
    private final Path files;
    private final Workspace workspace;
    private @Nullable WorkerProcess process;
    private long credit = 50L * SLOW_RUNS;

    FastPath(WorkerProcess.Starter server, Limits limits, Map<String, String> environment, Scratch scratch)
            throws IOException {
        this.server = server;
        this.limits = limits;
        this.environment = environment;
        files = scratch.newFolder();
        workspace = new Workspace(scratch.newFolder(), Mirror.EMPTY);
    }

    /** Returns none unless the run ended within a tenth of the time limit, and well within the other limits. */
    Optional<Execution> run(Content input, List<String> arguments) throws IOException {
        if (credit <= 0 || !input.isInMemory()) {
            return Optional.empty();
        }
        Path folder = workspace.reset();
        try {
            process = process != null ? process : WorkerProcess.start(server, limits, environment, folder, files);
        } catch (NoVerdictException e) {
            close();
            return Optional.empty();
        }
        Content words =
                Spool.of(arguments.stream().map(word -> word + "\0").collect(joining()), files.resolve("arguments"));
        WorkerProcess.Answer answer = process.ask(
                new Request(Task.MAIN, true, List.of(input, words)),
                usage -> usage.wall().compareTo(server.patience()) > 0);
        Optional<Execution> ended =
                answer.reply().filter(reply -> !reply.leftThreads()).map(reply -> execution(reply, answer.usage()));
        if (ended.isEmpty() || process.hasGrownTo(ended.get().usage().peakBytes())) {
            stop();
        }
        Optional<Execution> quick = ended.filter(this::isQuick);
        credit += quick.isPresent() ? 1 : -50;
        return quick;
    }

    /** Ends it for good. */
    @Override
    public void close() throws IOException {
        credit = 0;
        stop();
    }

    /** A fork reports what it used. A JVM is measured from outside. */
    private Execution execution(Reply reply, Usage outside) {
        Usage usage = reply.peakBytes() > 0
                ? new Usage(Duration.ofNanos(reply.cpuNanos()), outside.wall(), Duration.ZERO, reply.peakBytes(), false)
                : outside.withPeak(requireNonNull(process).running().peakBytes());
        return new Execution(reply.verdict(), reply.message(), reply.exitCode(), usage, reply.output(), "", "");
    }

    private boolean isQuick(Execution execution) {
        return execution.usage().time().multipliedBy(10).compareTo(limits.time()) <= 0
                && execution.usage().wall().compareTo(limits.time()) <= 0
                && execution.usage().peakBytes() <= limits.memoryBytes() / 2
                && execution.output().size() <= limits.outputBytes();
    }

    private void stop() throws IOException {
        WorkerProcess running = process;
        process = null;
        if (running != null) {
            running.close();
        }
    }
}
