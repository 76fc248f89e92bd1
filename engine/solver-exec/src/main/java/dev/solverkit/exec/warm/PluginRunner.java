package dev.solverkit.exec.warm;

import dev.solverkit.core.Log;
import dev.solverkit.core.Verdict;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.plugin.PluginSolver;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.RunOptions;
import dev.solverkit.exec.program.RunPurpose;
import dev.solverkit.exec.program.Runner;
import dev.solverkit.exec.program.Toolchain;
import dev.solverkit.exec.worker.Request;
import dev.solverkit.exec.worker.Task;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Runs one method of a plugin's solver. */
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

    /** Returns one that shares its JVM, if the program is another method of the same solver. Closing either closes both. */
    Optional<Runner> beside(Program.Plugin other) {
        return jvm.hosts(other.solver())
                ? Optional.of(new PluginRunner(jvm, other.task(), RunPurpose.HELP))
                : Optional.empty();
    }

    /** A plugin takes no arguments. */
    @Override
    public Execution run(Content input, List<String> arguments) throws IOException {
        return call(List.of(input));
    }

    @Override
    public <T> T attempt(Content input, List<String> arguments, Reading<T> reading, Predicate<T> isWell)
            throws IOException {
        if (rule.wantsNewJvm(jvm.isSalted())) {
            jvm.stop();
        }
        return rule.attempt(input, arguments, reading, isWell);
    }

    @Override
    public Execution confirm(Execution attempted) throws IOException {
        return rule.confirm(attempted);
    }

    /** Makes the call in a class loader of its own, with what its {@link Task} takes. */
    public Execution call(List<Content> contents) throws IOException {
        Request request = new Request(task, Request.Classes.NEW, contents);
        boolean used = jvm.isRunning();
        Execution execution = jvm.call(request);
        // An earlier call may have left memory where the JDK holds on to it, such as in a shutdown hook.
        return used && execution.verdict() == Verdict.MLE ? jvm.call(request) : execution;
    }

    @Override
    public void close() throws IOException {
        jvm.close();
    }

    /** It lets the JIT do its work. */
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
            // The JVM is the worker's.
        }
    }

    /** It serves a solver that has no state and is quick. For a slow one, new classes cost little. */
    private final class StatelessLoader implements WarmMode {
        private final SlowRunBudget credit = new SlowRunBudget();

        @Override
        public Kind kind() {
            return Kind.STATELESS_LOADER;
        }

        @Override
        public Optional<Execution> run(Content input, List<String> arguments) throws IOException {
            if (credit.isSpent()) {
                return Optional.empty();
            }
            Execution execution = jvm.call(new Request(task, Request.Classes.STATELESS, List.of(input)));
            if (!jvm.isRunning()) {
                Log.debug(
                        PluginRunner.class,
                        "fallback",
                        "from",
                        "classes that are kept",
                        "to",
                        "new ones for each case");
                credit.cancel();
                return Optional.empty();
            }
            boolean isQuick = WarmMode.isQuick(execution, jvm.limits());
            credit.note(isQuick);
            return Optional.of(execution).filter(any -> isQuick);
        }

        @Override
        public void close() {
            // The JVM is the worker's.
        }
    }
}
