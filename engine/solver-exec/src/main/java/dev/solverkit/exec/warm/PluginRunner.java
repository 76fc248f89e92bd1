package dev.solverkit.exec.warm;

import dev.solverkit.core.Log;
import dev.solverkit.core.Verdict;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.plugin.PluginSolver;
import dev.solverkit.exec.plugin.Task;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.RunOptions;
import dev.solverkit.exec.program.RunPurpose;
import dev.solverkit.exec.program.Runner;
import dev.solverkit.exec.program.Toolchain;
import dev.solverkit.exec.worker.Request;
import dev.solverkit.inputs.shape.Reading;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Runs one method of a plugin's solver in a {@link WorkerJvm}. */
public final class PluginRunner implements Runner {
    private final WorkerJvm jvm;
    private final Task task;
    private final WarmRule rule;

    public PluginRunner(
            PluginSolver solver, Task task, RunOptions options, Toolchain toolchain, boolean asserts, Scratch scratch)
            throws IOException {
        this(new WorkerJvm(solver, options, toolchain, asserts, scratch), task, options.purpose());
    }

    private PluginRunner(WorkerJvm jvm, Task task, RunPurpose purpose) {
        this.jvm = jvm;
        this.task = task;
        rule = new WarmRule(purpose, this::run, List.of(new KeptLoader(), new StatelessLoader()));
    }

    /**
     * Returns a runner that shares this one's JVM, if the program is another method of the same solver. Closing either
     * closes both.
     */
    Optional<Runner> beside(Program.Plugin other) {
        return jvm.hosts(other.solver())
                ? Optional.of(new PluginRunner(jvm, other.task(), RunPurpose.HELPER))
                : Optional.empty();
    }

    /** A plugin ignores the arguments. */
    @Override
    public Execution run(Content input, List<String> arguments) throws IOException {
        return call(List.of(input));
    }

    @Override
    public <T> T attempt(Content input, List<String> arguments, Reading<T> reading, Predicate<T> isGood)
            throws IOException {
        if (rule.wantsNewJvm(jvm.hasRandomOrder())) {
            jvm.stop();
        }
        return rule.attempt(input, arguments, reading, isGood);
    }

    @Override
    public Execution runUnchecked(Content input) throws IOException {
        return rule.runUnchecked(input);
    }

    @Override
    public Execution confirm(Execution attempted) throws IOException {
        return rule.confirm(attempted);
    }

    /** Calls the method in a new class loader, with the contents that its {@link Task} takes. */
    public Execution call(List<Content> contents) throws IOException {
        Request request = new Request(task, Request.Classes.NEW, contents);
        boolean used = jvm.isRunning();
        Execution execution = jvm.call(request);
        // Repeats an MLE in a new JVM: an earlier call may have left memory that the JDK holds on to, as in a shutdown
        // hook.
        return used && execution.verdict() == Verdict.MLE ? jvm.call(request) : execution;
    }

    @Override
    public void close() throws IOException {
        jvm.close();
    }

    /** Keeps the classes between calls, so that the JIT can optimise them. */
    private final class KeptLoader implements WarmMode {
        @Override
        public Kind kind() {
            return Kind.KEPT_LOADER;
        }

        @Override
        public Optional<Execution> run(Content input, List<String> arguments) throws IOException {
            return Optional.of(jvm.call(new Request(task, Request.Classes.KEPT, List.of(input))));
        }

        @Override
        public void close() {
            // The runner owns the JVM.
        }
    }

    /** Keeps the classes of a quick solver that has no static state. For a slow solver, reloading them costs little. */
    private final class StatelessLoader implements WarmMode {
        private final SlowRunBudget budget = new SlowRunBudget();

        @Override
        public Kind kind() {
            return Kind.STATELESS_LOADER;
        }

        @Override
        public Optional<Execution> run(Content input, List<String> arguments) throws IOException {
            if (budget.isSpent()) {
                return Optional.empty();
            }
            Execution execution = jvm.call(new Request(task, Request.Classes.STATELESS, List.of(input)));
            if (!jvm.isRunning()) {
                Log.fallback(PluginRunner.class, "classes that are kept", "new ones for each case");
                budget.exhaust();
                return Optional.empty();
            }
            boolean isQuick = WarmMode.isQuick(execution, jvm.limits());
            budget.record(isQuick);
            return Optional.of(execution).filter(any -> isQuick);
        }

        @Override
        public void close() {
            // The runner owns the JVM.
        }
    }
}
