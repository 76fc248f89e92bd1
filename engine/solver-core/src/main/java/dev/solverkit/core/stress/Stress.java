package dev.solverkit.core.stress;

import dev.solverkit.core.Event;
import dev.solverkit.core.Limits;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Remedy;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.check.Checking;
import dev.solverkit.core.judge.BuiltHelper;
import dev.solverkit.core.judge.BuiltProblem;
import dev.solverkit.core.judge.BuiltSolution;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.layout.Formats;
import dev.solverkit.core.parallel.Workers;
import dev.solverkit.core.problem.Helpers;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.core.problem.Suite;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.RunPurpose;
import dev.solverkit.exec.program.Toolchain;
import dev.solverkit.exec.worker.Task;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Searches for an input on which a subject fails. */
public final class Stress {
    /** A jury sets the limit by its accepted solutions, so a default one could frame them. */
    private static final Rules UNHURRIED = Rules.of(Limits.ofTime(20_000), new Checking.Unstated(), Optional.empty());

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

    /** The same, by the rules of a problem and with its helpers. The options go before those.  Its cases are not judged. */
    public StressReport run(Subject subject, Problem given, StressOptions options) throws IOException {
        List<String> notes = new ArrayList<>();
        Problem stated = unhurried(
                subject, Problem.stated(options.rules(), options.helpers()).orElse(given), notes);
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
            StressReport report = search(material, problem, options, notes);
            events.accept(report);
            return report;
        }
    }

    /** Gives a package with no time limit a wide one, and notes that. */
    static Problem unhurried(Subject subject, Problem stated, List<String> notes) {
        if (!subject.isPackage() || stated.rules().limits().timeMillis() != 0) {
            return stated;
        }
        notes.add("the package states no time limit, so only a far longer time than usual counts as a timeout");
        return stated.orElse(Problem.of(Suite.EMPTY, UNHURRIED));
    }

    private StressReport search(Material material, BuiltProblem problem, StressOptions options, List<String> notes)
            throws IOException {
        Subject subject = material.subject();

        Map<String, BuiltSolution> solutions = Lineup.solutions(material, problem, notes);
        BuiltSolution first = solutions.values().iterator().next();
        if (first.buildFailure().isPresent()) {
            events.accept(new StressStarted(subject, options.seed(), first.conditions()));
            InputOrigin origin =
                    material.problem().helpers().generator().isPresent() ? InputOrigin.GENERATOR : InputOrigin.TESTS;
            return new Tally(subject, options, notes, events)
                    .report(
                            StressReport.Supply.MORE,
                            Steering.FULL,
                            origin,
                            Counterexample.withoutInput(first.buildFailure().get(), subject.name()));
        }
        InputGroup group = InputGroup.of(material, problem, options.isLarge());
        Lineup lineup = Lineup.of(material, solutions, group, problem, !options.isLarge(), notes);
        Provision provision = Provision.of(
                material,
                group,
                problem,
                subject.isSolver()
                        && lineup.reference().map(BuiltHelper::isMethod).orElse(true));
        Rehearsal.requireNoNeedOfAnswers(lineup, group);
        if (provision.isDerived()) {
            Rehearsal.requireAWorkingReference(lineup.forDerivedInputs(true), group);
        }
        notes.addAll(group.notes());
        if (!lineup.checksAnswers()) {
            notes.add("no answer is checked, " + (options.isLarge() ? "" : "since there is no reference: ")
                    + "only crashes and limits");
        } else if (lineup.checksItself()) {
            notes.add(
                    "with no reference, the checker gets the solution's own output as the answer, so it finds only what it can tell without one");
        }
        events.accept(new StressStarted(subject, options.seed(), first.conditions()));
        return search(lineup, provision, group, new Tally(subject, options, notes, events), options);
    }

    private StressReport search(Lineup given, Provision provision, InputGroup group, Tally tally, StressOptions options)
            throws IOException {
        Lineup lineup = provision.isDerived()
                ? given.forDerivedInputs(!group.validators().isEmpty())
                : given;
        int jobs = options.isLarge() ? 1 : options.jobs().orElseGet(lineup.conditions()::defaultJobs);
        tally.note(provision.note());
        List<String> examples;
        try (Feed feed = new Feed(
                provision, group, options.seed(), jobs, lineup.first().problem().scratch())) {
            if (options.isLarge()) {
                return Climb.run(lineup, feed, options.seed(), tally);
            }
            try (Workers<AnswerOracle> oracles = new Workers<>(
                    jobs,
                    index ->
                            new AnswerOracle(lineup, feed.station(index).maker().runner(), RunPurpose.SEARCH))) {
                StressRun run = new StressRun(lineup, feed, oracles, tally, events);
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
        tally.note("the inputs of " + provision.name() + " are too much for the reference, so smaller ones were tried");
        return search(given, smaller, group, tally, options);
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
}
