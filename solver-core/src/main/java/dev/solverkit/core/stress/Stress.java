package dev.solverkit.core.stress;

import dev.solverkit.core.Event;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Remedy;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.judge.BuiltProblem;
import dev.solverkit.core.judge.BuiltSolution;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.problem.Helpers;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.Suite;
import dev.solverkit.exec.program.CompileError;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.Toolchain;
import dev.solverkit.exec.worker.Task;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;

/** Searches for an input on which a subject and a reference differ. */
public final class Stress {
    private final Consumer<Event> events;
    private final Toolchain toolchain;

    /** Emits {@link StressStarted}, a {@link StressProgress} for each case, and the {@link StressReport}. After Ctrl-C it still emits a failure's. */
    public Stress(Consumer<Event> events, Toolchain toolchain) {
        this.toolchain = toolchain;
        this.events = events;
    }

    /**
     * Searches, and shrinks what it finds.
     *
     * @throws UsageException if there is no generator or no reference
     * @throws NoVerdictException if one of them or the checker fails, or if nothing was checked
     */
    public StressReport run(Subject subject, StressOptions options) throws IOException {
        return run(subject, Problem.UNSTATED, options);
    }

    /** The same, by the rules of a problem and with its helpers. The options go before those. Its cases are not run. */
    public StressReport run(Subject subject, Problem given, StressOptions options) throws IOException {
        Problem problem = new Problem(Suite.EMPTY, options.rules(), options.helpers())
                .orElse(given)
                .orElse(subject.problem());
        Helpers helpers = problem.helpers();
        if (subject.own()
                .filter(own -> own.isOnlyRules()
                        && helpers.reference()
                                .map(new Program.Plugin(own, Task.BRUTE_FORCE)::equals)
                                .orElse(true))
                .isPresent()) {
            throw new UsageException(
                    subject.name() + " has only its rules, so there is nothing to check against them."
                            + " Override fastOutcome or fastLead",
                    Remedy.GIVE_PROGRAM);
        }
        if (options.helpers().reference().isEmpty()
                && isCopy(subject.program(), given.helpers().reference())) {
            throw new UsageException(
                    subject.name() + " is the package's own reference, so nothing would be checked",
                    Remedy.GIVE_REFERENCE);
        }
        boolean compiles = !(subject.program() instanceof CompileError);
        if (compiles && (helpers.generator().isEmpty() || helpers.reference().isEmpty())) {
            boolean lacksBoth =
                    helpers.generator().isEmpty() && helpers.reference().isEmpty();
            throw new UsageException(
                    "stress needs "
                            + (lacksBoth
                                    ? "a generator and a reference"
                                    : helpers.generator().isEmpty() ? "a generator" : "a reference")
                            + subject.plugin()
                                    .map(plugin -> ", which "
                                            + plugin.definition().id() + " has if its class implements Verifiable")
                                    .orElse(""),
                    lacksBoth
                            ? Remedy.GIVE_GENERATOR_AND_REFERENCE
                            : helpers.generator().isEmpty() ? Remedy.GIVE_GENERATOR : Remedy.GIVE_REFERENCE);
        }
        try (BuiltProblem builtProblem = new BuiltProblem(problem, toolchain)) {
            BuiltSolution solution = builtProblem.solution(subject.program());
            BuiltHelpers built = BuiltHelpers.of(helpers, builtProblem);
            events.accept(new StressStarted(subject, options.seed(), solution.conditions()));
            Optional<Counterexample> unfit = solution.unfit().map(Counterexample::withoutInput);
            StressReport report;
            if (unfit.isPresent()) {
                report = new StressReport(
                        subject, options.seed(), 0, 0, StressReport.Supply.MORE, Steering.FULL, unfit.get());
            } else {
                try (Jobs jobs = new Jobs(
                                options.jobs().orElseGet(solution.conditions()::defaultJobs),
                                options.seed(),
                                built,
                                solution);
                        Shrinking shrinking =
                                new Shrinking(solution, built, jobs.first().trial())) {
                    report = new StressRun(subject, options, solution.conditions(), built, jobs, shrinking, events)
                            .run();
                }
            }
            events.accept(report);
            return report;
        }
    }

    private static boolean isCopy(Program solution, Optional<Program> reference) throws IOException {
        Optional<Path> one = solution.place().filter(Files::isRegularFile);
        Optional<Path> other = reference.flatMap(Program::place).filter(Files::isRegularFile);
        return one.isPresent() && other.isPresent() && Files.mismatch(one.get(), other.get()) < 0;
    }
}
