package dev.solverkit.core.program;

import dev.solverkit.core.Limits;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.data.Content;
import dev.solverkit.core.data.Scratch;
import dev.solverkit.core.plugin.PluginSolver;
import dev.solverkit.core.process.Running;
import dev.solverkit.core.process.Usage;
import dev.solverkit.core.worker.Reply;
import dev.solverkit.core.worker.Request;
import dev.solverkit.core.worker.WorkerMain;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Calls the methods of a plugin's solver in a warm JVM. A JVM that dies, overruns or is left unclean is killed with all that
 * it started, and the next call gets a new one.
 */
final class WorkerJvm implements Closeable {
    private final PluginSolver solver;
    private final Limits limits;
    private final Path files;
    private final Workspace workspace;
    private @Nullable WorkerProcess process;
    private boolean startedDeep;

    WorkerJvm(PluginSolver solver, Limits limits, Scratch scratch) throws IOException {
        this.solver = solver;
        this.limits = limits;
        files = scratch.newFolder();
        workspace = new Workspace(scratch.newFolder(), Mirror.EMPTY);
    }

    boolean hosts(PluginSolver other) {
        return solver.equals(other);
    }

    boolean isRunning() {
        return process != null;
    }

    Execution call(Request request) throws IOException {
        return call(request, DeepRecursion.isAssumed());
    }

    private Execution call(Request request, boolean deep) throws IOException {
        Path folder = workspace.reset();
        if (process == null) {
            List<String> flags = new ArrayList<>(deep ? DeepRecursion.FLAGS : List.of());
            flags.add("-D" + WorkerMain.MULTI_TEST + "=" + solver.multiTest());
            WorkerProcess.Starter starter =
                    Jvm.worker(solver.type().getName(), solver.plugin().classPath(), flags);
            process = WorkerProcess.start(starter, limits, Variables.with(Map.of()), folder, files);
            startedDeep = deep;
        }
        WorkerProcess worker = process;
        // The JVM keeps the memory limit, which is its heap.
        Limits time = Limits.ofTime(limits.timeMillis());
        DeepRecursion recursion = new DeepRecursion(worker.running());
        WorkerProcess.Answer answer =
                worker.ask(request, usage -> usage.breach(time).isPresent() || (!startedDeep && recursion.look(usage)));
        if (recursion.wasSeen()) {
            stop();
            return call(request, true);
        }
        Usage usage = request.fresh()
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
            return death(worker, usage);
        }
        Reply reply = answer.reply().get();
        if (request.fresh() && (reply.leftThreads() || worker.hasGrownTo(usage.peakBytes()))) {
            stop();
        }
        return switch (reply.verdict()) {
            case MLE -> Execution.stopped(Usage.Breach.ofMemory(limits), usage, reply.output(), reply.errors());
            case OLE -> Execution.stopped(Usage.Breach.ofOutput(limits), usage, reply.output(), reply.errors());
            case JE -> throw new NoVerdictException(reply.message(), "");
            default ->
                new Execution(
                        reply.verdict(),
                        reply.message(),
                        reply.exitCode(),
                        usage,
                        reply.output(),
                        reply.errors(),
                        reply.hint());
        };
    }

    private Execution death(WorkerProcess worker, Usage lap) throws IOException {
        process = null;
        Running.Ending ending = worker.awaitEnd();
        Usage usage = lap.withPeak(ending.usage().peakBytes());
        String errors = worker.errors();
        if (ending.exitCode() != 0 && errors.contains(Jvm.OUT_OF_MEMORY)) {
            return Execution.stopped(Usage.Breach.ofMemory(limits), usage, Content.EMPTY, errors);
        }
        String message = "ended its JVM with " + Running.describeExit(ending.exitCode()) + " instead of returning";
        return new Execution(Verdict.RTE, message, Execution.NO_EXIT_CODE, usage, Content.EMPTY, errors, "");
    }

    private void stop() throws IOException {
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
