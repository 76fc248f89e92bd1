package dev.solverkit.exec.warm;

import dev.solverkit.core.Limits;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Verdict;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.jvm.DeepRecursion;
import dev.solverkit.exec.jvm.Jvm;
import dev.solverkit.exec.jvm.OwnJars;
import dev.solverkit.exec.plugin.PluginSolver;
import dev.solverkit.exec.process.Access;
import dev.solverkit.exec.process.Platform;
import dev.solverkit.exec.process.Running;
import dev.solverkit.exec.process.Usage;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.RunOptions;
import dev.solverkit.exec.program.Toolchain;
import dev.solverkit.exec.program.Variation;
import dev.solverkit.exec.worker.Reply;
import dev.solverkit.exec.worker.Request;
import dev.solverkit.exec.worker.WorkerMain;
import dev.solverkit.exec.workspace.ProgramFiles;
import dev.solverkit.exec.workspace.Workspace;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Calls the methods of a plugin's solver in a warm JVM. A JVM that dies, exceeds a limit or has a thread left over is
 * killed with all that it started, and the next call gets a new one.
 */
final class WorkerJvm implements Closeable {
    private final PluginSolver solver;
    private final Limits limits;
    private final boolean asserts;
    private final Platform platform;
    private final Workspace workspace;
    private final WorkerLog log;
    private @Nullable WorkerProcess process;
    private DeepRecursion.Depth startedAt = DeepRecursion.Depth.SHALLOW;
    private @Nullable Boolean hasRandomOrder;

    WorkerJvm(PluginSolver solver, RunOptions options, Toolchain toolchain, boolean asserts, Scratch scratch)
            throws IOException {
        this.asserts = asserts;
        this.solver = solver;
        platform = toolchain.platform();
        limits = options.limits();
        List<Path> jars = new ArrayList<>(OwnJars.ofWorker());
        jars.addAll(solver.plugin().classPath());
        workspace = new Workspace(
                ProgramFiles.NONE, options, new Access(List.of(), Set.of(), jars, false), toolchain, scratch);
        log = new WorkerLog(solver.id(), workspace.files());
    }

    boolean hasRandomOrder() throws IOException {
        if (hasRandomOrder == null) {
            hasRandomOrder = Variation.inPackageOf(solver).contains(Variation.COLLECTION_ORDER);
        }
        return hasRandomOrder;
    }

    Limits limits() {
        return limits;
    }

    boolean hosts(PluginSolver other) {
        return solver.equals(other);
    }

    boolean isRunning() {
        return process != null;
    }

    Execution call(Request request) throws IOException {
        workspace.reset();
        List<Content> contents = new ArrayList<>();
        for (Content content : request.arguments()) {
            contents.add(content.copyIfFile(workspace.files().resolve("argument" + contents.size())));
        }
        Request readable = new Request(request.task(), request.classes(), contents);
        Execution execution = DeepRecursion.run(
                process == null ? DeepRecursion.assumedOn(platform) : startedAt,
                limits,
                watch -> call(readable, watch));
        log.forward();
        if (startedAt == DeepRecursion.Depth.ENDLESS) {
            stop();
        }
        return execution.withAdvice(workspace.advice(execution.message() + execution.errors()));
    }

    private Execution call(Request request, DeepRecursion watch) throws IOException {
        if (process == null || startedAt != watch.depth()) {
            stop();
            workspace.reset();
            List<String> flags = new ArrayList<>(watch.flags());
            flags.add("-D" + WorkerMain.MULTI_TEST + "=" + solver.multiTest());
            flags.addAll(log.flags());
            flags.addAll(asserts ? List.of("-ea") : List.of());
            WorkerProcess.Starter starter =
                    WorkerProcess.jvm(solver.type().getName(), solver.plugin().classPath(), List.of(), flags);
            process = WorkerProcess.start(starter, limits, Map.of(), workspace);
            startedAt = watch.depth();
        }
        WorkerProcess worker = process;
        // The JVM enforces the memory limit itself, through its heap size.
        Limits time = Limits.ofTime(watch.limits().timeMillis());
        WorkerProcess.Answer answer = worker.ask(
                request,
                usage -> watch.shouldRestart(worker.running()::threadStackBytes, usage)
                        || usage.breach(time).isPresent());
        Usage usage = request.classes() == Request.Classes.NEW
                ? answer.usage()
                        .withPeak(Math.max(
                                answer.usage().peakBytes(), worker.running().peakBytes()))
                : answer.usage();
        Optional<Usage.Breach> overrun = usage.breach(time);
        if (overrun.isPresent()) {
            stop();
            return Execution.stopped(overrun.get(), usage, Content.EMPTY, worker.errors());
        }
        if (answer.reply().isEmpty()) {
            if (watch.hasGoneDeep()) {
                worker.running().kill();
            }
            return resultOfExit(worker, usage);
        }
        Reply reply = answer.reply().get();
        boolean printedTooMuch = limits.isTooMuchOutput(reply.output().size(), worker.errorBytes());
        if (request.classes() != Request.Classes.KEPT
                && (reply.needsNewWorker() || worker.hasGrownTo(usage.peakBytes()))) {
            stop();
        }
        return switch (printedTooMuch ? Verdict.OLE : reply.outcome().verdict()) {
            case MLE ->
                Execution.stopped(
                        Usage.Breach.ofMemory(limits),
                        usage,
                        reply.output(),
                        reply.diagnostics().errors());
            case OLE ->
                Execution.stopped(
                        Usage.Breach.ofOutput(limits),
                        usage,
                        reply.output(),
                        reply.diagnostics().errors());
            case JE -> throw new NoVerdictException(reply.outcome().message());
            default -> new Execution(reply.outcome(), usage, reply.output(), reply.diagnostics());
        };
    }

    private Execution resultOfExit(WorkerProcess worker, Usage lap) throws IOException {
        process = null;
        Running.Ending ending = worker.awaitEnd();
        Usage usage = lap.withPeak(ending.usage().peakBytes());
        String errors = worker.errors();
        if (Jvm.ranOutOfMemory(ending.exitCode(), errors)) {
            return Execution.stopped(Usage.Breach.ofMemory(limits), usage, Content.EMPTY, errors);
        }
        String message = "ended its JVM with " + Running.describeExit(ending.exitCode()) + " instead of returning";
        return new Execution(
                Execution.Outcome.failure(Verdict.RTE, message, Execution.NO_EXIT_CODE),
                usage,
                Content.EMPTY,
                Execution.Diagnostics.of(errors));
    }

    /** Kills the JVM, so that the next call gets a new one. */
    void stop() throws IOException {
        WorkerProcess running = process;
        process = null;
        if (running != null) {
            running.close();
        }
    }

    @Override
    public void close() throws IOException {
        try (workspace) {
            stop();
        }
    }
}
