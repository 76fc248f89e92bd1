package dev.solverkit.core.program;

import dev.solverkit.core.Limits;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.data.Content;
import dev.solverkit.core.data.Scratch;
import dev.solverkit.core.plugin.PluginSolver;
import dev.solverkit.core.worker.Request;
import dev.solverkit.core.worker.Task;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Runs one method of a plugin's solver. */
public final class Worker implements Runner {
    private final WorkerJvm jvm;
    private final Task task;
    private boolean distrusted;

    public Worker(PluginSolver solver, Task task, Limits limits, Scratch scratch) throws IOException {
        this(new WorkerJvm(solver, limits, scratch), task);
    }

    private Worker(WorkerJvm jvm, Task task) {
        this.jvm = jvm;
        this.task = task;
    }

    /** Returns one that shares its JVM, if the program is another method of the same solver. Closing either closes both. */
    public Optional<Runner> beside(Program program) {
        return program instanceof Program.Plugin other && jvm.hosts(other.solver())
                ? Optional.of(new Worker(jvm, other.task()))
                : Optional.empty();
    }

    /** A plugin takes no arguments. */
    @Override
    public Execution run(Content input, List<String> arguments) throws IOException {
        return call(List.of(input));
    }

    /** Keeps the class loader, which lets the JIT do its work, and static fields survive. */
    @Override
    public Optional<Execution> runFast(Content input, List<String> arguments) throws IOException {
        return distrusted ? Optional.empty() : Optional.of(jvm.call(new Request(task, false, List.of(input))));
    }

    @Override
    public void distrustFastPath() {
        distrusted = true;
    }

    /** Makes the call in a class loader of its own, with what its {@link Task} takes. */
    public Execution call(List<Content> contents) throws IOException {
        Request request = new Request(task, true, contents);
        boolean used = jvm.isRunning();
        Execution execution = jvm.call(request);
        // An earlier call may have left memory where the JDK holds on to it, such as in a shutdown hook.
        return used && execution.verdict() == Verdict.MLE ? jvm.call(request) : execution;
    }

    @Override
    public void close() throws IOException {
        jvm.close();
    }
}
