package dev.solverkit.core.stress;

import static java.util.stream.Collectors.joining;

import dev.solverkit.core.Event;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.judge.Setup;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.problem.Helpers;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.Suite;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.Toolchain;
import dev.solverkit.exec.worker.Task;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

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
        if (subject.program() instanceof Program.Plugin own
                && own.solver().isOnlyRules()
                && helpers.reference()
                        .map(new Program.Plugin(own.solver(), Task.BRUTE_FORCE)::equals)
                        .orElse(true)) {
            throw new UsageException(own.name() + " has only its rules, so there is nothing to check against them."
                    + " Override fastOutcome or fastLead, or pass --program PROGRAM");
        }
        boolean compiles = !(subject.program() instanceof Program.Uncompiled);
        if (compiles && (helpers.generator().isEmpty() || helpers.reference().isEmpty())) {
            String missing = Stream.of(
                            helpers.generator().isEmpty() ? "--generator PROGRAM" : "",
                            helpers.reference().isEmpty() ? "--reference PROGRAM" : "")
                    .filter(option -> !option.isEmpty())
                    .collect(joining(" and "));
            throw new UsageException("stress needs " + missing
                    + subject.plugin()
                            .map(plugin -> ". Or let the class of "
                                    + plugin.definition().id() + " implement Verifiable")
                            .orElse(""));
        }
        try (Setup setup = new Setup(subject.program(), problem, toolchain)) {
            BuiltHelpers built = BuiltHelpers.of(helpers, setup);
            events.accept(new StressStarted(subject, options.seed(), setup.conditions()));
            Optional<Counterexample> unfit = setup.compileError().map(Counterexample::withoutInput);
            StressReport report;
            if (unfit.isPresent()) {
                report = new StressReport(
                        subject, options.seed(), 0, 0, StressReport.Supply.MORE, Steering.FULL, unfit.get());
            } else {
                try (Jobs jobs = new Jobs(
                                options.jobs().orElseGet(setup.conditions()::defaultJobs),
                                options.seed(),
                                built,
                                setup);
                        Shrinking shrinking =
                                new Shrinking(setup, built, jobs.first().trial())) {
                    report = new StressRun(subject, options, setup.conditions(), built, jobs, shrinking, events).run();
                }
            }
            events.accept(report);
            return report;
        }
    }
}
