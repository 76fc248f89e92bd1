package dev.solverkit.exec.warm;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.solverkit.core.Limits;
import dev.solverkit.core.Log;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.data.Spool;
import dev.solverkit.exec.plugin.Task;
import dev.solverkit.exec.process.Usage;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.worker.Reply;
import dev.solverkit.exec.worker.Request;
import dev.solverkit.exec.workspace.Workspace;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Runs a source in a warm process, for as long as that saves time. */
final class WarmProcess implements WarmMode {

    /** A warm run is abandoned after this long. It is generous because the first runs load classes and modules. */
    private static final Duration TIMEOUT = Duration.ofSeconds(1);

    /** This much of the process's standard error may still be in the pipe. */
    private static final long PIPE_BYTES = 128 << 10;

    private final WarmHost host;
    private final UnaryOperator<List<String>> allArguments;
    private final Limits limits;
    private final Map<String, String> environment;

    private final Workspace workspace;
    private @Nullable WorkerProcess process;
    private final SlowRunBudget budget = new SlowRunBudget();

    WarmProcess(
            WarmHost host,
            UnaryOperator<List<String>> allArguments,
            Limits limits,
            Map<String, String> environment,
            Workspace workspace) {
        this.host = host;
        this.allArguments = allArguments;
        this.limits = limits;
        this.environment = environment;
        this.workspace = workspace;
    }

    @Override
    public Kind kind() {
        return host.kind;
    }

    /** Returns none unless the run ended within a tenth of the time limit, and well within the other limits. */
    @Override
    public Optional<Execution> run(Content input, List<String> arguments) throws IOException {
        if (budget.isSpent() || !input.isInMemory()) {
            return Optional.empty();
        }
        workspace.reset();
        List<String> all = allArguments.apply(arguments);
        try {
            process = process != null
                    ? process
                    : WorkerProcess.start(host.starter.apply(all), limits, environment, workspace);
        } catch (NoVerdictException e) {
            Log.fallback(WarmProcess.class, "a warm process that does not start", "real processes");
            budget.exhaust();
            return Optional.empty();
        }
        Content words = Spool.of(
                all.stream().map(word -> word + "\0").collect(joining()),
                workspace.files().resolve("arguments"));

        WorkerProcess.Answer answer = process.ask(
                new Request(Task.MAIN, Request.Classes.NEW, List.of(input, words)),
                usage -> usage.wall().compareTo(TIMEOUT) > 0
                        || (host.kind == Kind.FORK && usage.breach(limits).isPresent()));
        Log.debug(
                WarmProcess.class,
                "warm.finished",
                "wallMillis",
                answer.usage().wall().toMillis());
        Optional<Execution> ended = answer.reply()
                .filter(reply -> !reply.needsNewWorker() && !isCutOff(reply))
                .map(reply -> execution(reply, answer.usage()));
        long errorBytes = process.errorBytes() + PIPE_BYTES;
        if (ended.isEmpty() || process.hasGrownTo(ended.get().usage().peakBytes())) {
            close();
        }
        Optional<Execution> quick = ended.filter(run -> WarmMode.isQuick(run, limits)
                && !limits.isTooMuchOutput(run.output().size(), errorBytes));
        budget.record(quick.isPresent());
        return quick;
    }

    /** A fork reports what it used, and a JVM is measured from outside. Only a real run is shown to a person, so this one has no diagnostics. */
    private Execution execution(Reply reply, Usage measured) {
        Usage usage = reply.forkUsage()
                .map(fork -> new Usage(
                        Duration.ofNanos(fork.cpuNanos()), measured.wall(), Duration.ZERO, fork.peakBytes(), false))
                .orElseGet(() ->
                        measured.withPeak(requireNonNull(process).running().peakBytes()));
        return new Execution(reply.outcome(), usage, reply.output(), Execution.Diagnostics.NONE);
    }

    /** A fork sends only as much output as fits in memory, so what it says of a longer one is no result. */
    private boolean isCutOff(Reply reply) {
        return host.kind == Kind.FORK && reply.output().size() >= Content.MAX_IN_MEMORY;
    }

    @Override
    public void close() throws IOException {
        WorkerProcess running = process;
        process = null;
        if (running != null) {
            running.close();
        }
    }
}
