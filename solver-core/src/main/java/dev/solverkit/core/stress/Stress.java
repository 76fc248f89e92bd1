package dev.solverkit.core.stress;

import dev.solverkit.core.Event;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Remedy;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.judge.BuiltProblem;
import dev.solverkit.core.judge.BuiltSolution;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.layout.Formats;
import dev.solverkit.core.problem.Helpers;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.Suite;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.Purpose;
import dev.solverkit.exec.program.Toolchain;
import dev.solverkit.exec.worker.Task;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Searches for an input on which a subject fails. */
public final class Stress {
    private final Consumer<Event> events;
    private final Toolchain toolchain;
    private final Formats formats;

    /** Emits {@link StressStarted}, a {@link StressProgress} for each case, and the {@link StressReport}. After Ctrl-C it still emits a failure's. */
    public Stress(Consumer<Event> events, Toolchain toolchain, Formats formats) {
        this.toolchain = toolchain;
        this.events = events;
        this.formats = formats;
    }

    /**
     * Searches, and shrinks what it finds.
     *
     * @throws UsageException if there is nothing to make inputs from
     * @throws NoVerdictException if the generator, the reference or the checker fails, or if nothing was checked
     */
    public StressReport run(Subject subject, StressOptions options) throws IOException {
        return run(subject, Problem.UNSTATED, options);
    }

    /** The same, by the rules of a problem and with its helpers. The options go before those. Its cases are not run. */
    public StressReport run(Subject subject, Problem given, StressOptions options) throws IOException {
        Problem stated = new Problem(Suite.EMPTY, options.rules(), options.helpers()).orElse(given);
        if (options.helpers().reference().isEmpty()
                && given.helpers().reference().isPresent()
                && Lineup.isCopy(subject.program(), given.helpers().reference().get())) {
            throw new UsageException(
                    subject.name() + " is the package's own reference, so nothing would be checked",
                    Remedy.GIVE_REFERENCE);
        }
        try (Material material = Material.of(
                        subject, stated, helpers -> helpers.generator().isEmpty(), formats, toolchain);
                BuiltProblem problem = new BuiltProblem(material.problem(), toolchain)) {
            if (!options.isLarge()) {
                requireMoreThanRules(subject, material.problem().helpers());
            }
            StressReport report = search(material, problem, options);
            events.accept(report);
            return report;
        }
    }

    private StressReport search(Material material, BuiltProblem problem, StressOptions options) throws IOException {
        Subject subject = material.subject();
        List<String> notes = new ArrayList<>();
        Map<String, BuiltSolution> solutions = Lineup.solutions(material, problem, notes);
        BuiltSolution first = solutions.values().iterator().next();
        if (first.unfit().isPresent()) {
            events.accept(new StressStarted(subject, options.seed(), first.conditions()));
            InputOrigin origin =
                    material.problem().helpers().generator().isPresent() ? InputOrigin.GENERATOR : InputOrigin.TESTS;
            return new Tally(subject, options, notes, events)
                    .report(
                            StressReport.Supply.MORE,
                            Steering.FULL,
                            origin,
                            Counterexample.withoutInput(first.unfit().get(), subject.name()));
        }
        InputGroup group = InputGroup.of(material, problem, options.isLarge());
        Lineup lineup = Lineup.of(material, solutions, group, problem, !options.isLarge(), notes);
        Provision provision = Provision.of(material, group, problem);
        requireNoNeedOfAnswers(lineup, group);
        notes.addAll(group.notes());
        if (!lineup.checksAnswers()) {
            notes.add("no answer is checked, " + (options.isLarge() ? "" : "since there is no reference: ")
                    + "only crashes and limits");
        }
        events.accept(new StressStarted(subject, options.seed(), first.conditions()));
        return search(subject, lineup, provision, group, notes, options);
    }

    private StressReport search(
            Subject subject,
            Lineup given,
            Provision provision,
            InputGroup group,
            List<String> notes,
            StressOptions options)
            throws IOException {
        Lineup lineup = provision.isDerived()
                ? given.forDerivedInputs(!group.validators().isEmpty())
                : given;
        int jobs = options.isLarge() ? 1 : options.jobs().orElseGet(lineup.conditions()::defaultJobs);
        Tally tally = new Tally(
                subject,
                options,
                Stream.concat(notes.stream(), Stream.of(provision.note())).toList(),
                events);
        List<String> examples;
        try (Feed feed = new Feed(
                provision, group, options.seed(), jobs, lineup.first().problem().scratch())) {
            if (options.isLarge()) {
                return Climb.run(lineup, feed, options.seed(), tally);
            }
            try (Jobs<Trial> trials = new Jobs<>(
                    jobs, index -> new Trial(lineup, feed.station(index).maker().runner(), Purpose.SEARCH))) {
                StressRun run = new StressRun(lineup, feed, trials, tally, events);
                Optional<StressReport> report = run.run();
                if (report.isPresent()) {
                    return report.get();
                }
                examples = run.examples();
            }
        }
        NoVerdictException tooSlow = tally.firstDrop().orElseThrow();
        Provision smaller = Provision.guessed(
                        examples,
                        "those of " + provision.name(),
                        !group.validators().isEmpty())
                .orElseThrow(() -> tooSlow);
        notes.add(tooSlow.getMessage() + " on an input of " + provision.name() + ", so smaller ones were tried");
        return search(subject, given, smaller, group, notes, options);
    }

    private static void requireMoreThanRules(Subject subject, Helpers helpers) {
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
    }

    /** An answer file may hold more than an output, such as an interactor's secret. A search has none, which would frame a solution. */
    private static void requireNoNeedOfAnswers(Lineup lineup, InputGroup group) throws IOException {
        if (lineup.reference().isEmpty()
                && !group.inputs().isEmpty()
                && (lineup.isInteractive() || lineup.hasChecker())) {
            KnownInput known = group.inputs().get(0);
            try (Trial trial = new Trial(lineup.onlyFirst(), Optional.empty(), Purpose.suite(1))) {
                if (trial.passes(known.test()) && !passesAlone(trial, known.text())) {
                    throw new UsageException(
                            "the test " + known.test().name()
                                    + " passes only with its answer file, so a new input cannot be judged without one",
                            Remedy.GIVE_REFERENCE);
                }
            }
        }
    }

    private static boolean passesAlone(Trial trial, String input) throws IOException {
        try {
            return trial.attempt(input).hasPassed();
        } catch (NoVerdictException e) {
            return false;
        }
    }
}
