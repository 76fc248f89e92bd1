package dev.solverkit.core.search;

import dev.solverkit.core.Event;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Remedy;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.generation.InputBatches;
import dev.solverkit.core.generation.InputLegality;
import dev.solverkit.core.generation.InputSource;
import dev.solverkit.core.judge.BuiltSolution;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.layout.Formats;
import dev.solverkit.core.oracle.AnswerOracle;
import dev.solverkit.core.oracle.BuiltSolutions;
import dev.solverkit.core.parallel.Workers;
import dev.solverkit.core.problem.Helpers;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.core.stress.Counterexample;
import dev.solverkit.core.stress.InputOrigin;
import dev.solverkit.core.stress.Steering;
import dev.solverkit.core.stress.StressProgress;
import dev.solverkit.core.stress.StressReport;
import dev.solverkit.core.stress.StressStarted;
import dev.solverkit.core.validation.InputGroup;
import dev.solverkit.exec.plugin.Task;
import dev.solverkit.exec.program.BuildOptions;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.RunPurpose;
import dev.solverkit.exec.program.Toolchain;
import dev.solverkit.inputs.shape.Shape;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The entry point of {@code stress}: searches for an input on which a subject fails.
 *
 * <p>{@link SearchSetup} builds the programs. Then {@link SmallInputSearch} looks for a small failing input and shrinks it, or {@link
 * SlowInputSearch} looks for the slowest input at the upper bounds.
 */
public final class Stress {
    private final Consumer<Event> events;
    private final Toolchain toolchain;
    private final Formats formats;

    /** Emits {@link StressStarted}, a {@link StressProgress} for each case, and the {@link StressReport}. A failure is reported even after Ctrl-C. */
    public Stress(Consumer<Event> events, Toolchain toolchain, Formats formats) {
        this.toolchain = toolchain;
        this.events = events;
        this.formats = formats;
    }

    /** Searches by the options alone, with no package or tests. */
    public StressReport run(Subject subject, StressOptions options) throws IOException {
        return run(subject, Problem.UNSTATED, options);
    }

    /**
     * Searches by a problem's rules and with its helper programs, which the options override. The problem's cases are not judged.
     *
     * @throws UsageException if there is nothing to make inputs from
     * @throws NoVerdictException if the generator, the reference or the checker fails, or if nothing was checked
     */
    public StressReport run(Subject subject, Problem given, StressOptions options) throws IOException {
        Optional<Program> packageReference = given.helpers()
                .reference()
                .filter(any -> options.helpers().reference().isEmpty());
        if (packageReference.isPresent() && SearchSetup.isCopy(subject.program(), packageReference.get())) {
            throw new UsageException(
                    subject.name() + " is the package's own reference, so nothing would be checked",
                    Remedy.GIVE_REFERENCE);
        }
        Problem stated = Problem.stated(options.rules(), options.helpers()).orElse(given);
        try (SearchSetup setup = SearchSetup.forJudging(
                subject, stated, helpers -> helpers.generator().isEmpty(), formats, toolchain)) {
            if (!options.isLarge()) {
                requireMoreThanRules(subject, setup.files().problem().helpers());
            }
            StressReport report = search(subject, setup, options);
            events.accept(report);
            return report;
        }
    }

    private StressReport search(Subject subject, SearchSetup setup, StressOptions options) throws IOException {
        Map<String, BuiltSolution> solutions = setup.buildSolutions();
        BuiltSolution first = solutions.values().iterator().next();
        StressStarted started = new StressStarted(subject, options.seed(), first.conditions());
        if (first.buildFailure().isPresent()) {
            events.accept(started);
            InputOrigin origin = setup.files().problem().helpers().generator().isPresent()
                    ? InputOrigin.GENERATOR
                    : InputOrigin.TESTS;
            return new SearchStatistics(subject, options, setup.notes(), events)
                    .report(
                            StressReport.Supply.MORE,
                            Steering.FULL,
                            origin,
                            Counterexample.withoutInput(first.buildFailure().get(), subject.name()));
        }
        InputGroup group = setup.inputGroup(options.isLarge());
        BuiltSolutions judged = setup.withReference(solutions, group, !options.isLarge());
        InputSource source = setup.inputSource(group, judged);
        if (source.isDerived()) {
            PreflightChecks.requireAWorkingReference(judged.forDerivedInputs(true), group);
        }
        if (!judged.checksAnswers()) {
            setup.notes()
                    .add("no answer is checked, " + (options.isLarge() ? "" : "since there is no reference: ")
                            + "only crashes and limits");
        } else if (judged.checksItself()) {
            setup.notes()
                    .add(
                            "with no reference, the checker gets the solution's own output as the answer, so it finds only what it can tell without one");
        }
        events.accept(started);
        SearchStatistics statistics = new SearchStatistics(subject, options, setup.notes(), events);
        Rules rules = judged.conditions().rules();
        try (SanitizerCheck sanitizers = new SanitizerCheck(
                SanitizedProgram.of(subject.program(), rules, toolchain)
                        .filter(any -> !rules.building().debug()),
                setup.files()
                        .problem()
                        .helpers()
                        .reference()
                        .flatMap(
                                reference -> SanitizedProgram.of(reference, rules.with(BuildOptions.USUAL), toolchain)),
                group.texts().stream().limit(PreflightChecks.TESTS).toList(),
                statistics::note)) {
            return search(judged, source, group, sanitizers, statistics, options);
        }
    }

    /** Searches again if the reference answers hardly any input: on smaller inputs of a generator's shape, or on changed samples. */
    private StressReport search(
            BuiltSolutions given,
            InputSource source,
            InputGroup group,
            SanitizerCheck sanitizers,
            SearchStatistics statistics,
            StressOptions options)
            throws IOException {
        BuiltSolutions judged = source.isDerived() ? given.forDerivedInputs(group.hasValidator()) : given;
        int threads = options.isLarge() ? 1 : options.jobs().orElseGet(judged.conditions()::defaultJobs);
        source.notes().forEach(statistics::note);
        List<String> examples;
        try (InputBatches batches = new InputBatches(
                        source,
                        group,
                        options.seed(),
                        threads,
                        judged.first().problem().scratch());
                Workers<AnswerOracle> oracles = new Workers<>(
                        threads,
                        thread -> new AnswerOracle(
                                judged, batches.worker(thread).maker().runner(), RunPurpose.SEARCH))) {
            if (options.isLarge()) {
                return SlowInputSearch.run(judged, batches, options.seed(), statistics);
            }
            SmallInputSearch search = new SmallInputSearch(judged, batches, oracles, sanitizers, statistics, events);
            Optional<StressReport> report = search.run();
            if (report.isPresent()) {
                return SeveralAnswers.checked(report.get(), judged, group, toolchain.advisor());
            }
            examples = search.examples();
        }
        if (source.isDerived()) {
            statistics.note("the reference crashes on nearly all the inputs of that shape, so the shape is wrong");
            return search(
                    given,
                    InputSource.changedSamples(group, toolchain.advisor()),
                    group,
                    sanitizers,
                    statistics,
                    options);
        }
        Optional<Shape> shape = Shape.of(examples);
        if (shape.isEmpty() && !group.hasValidator()) {
            throw statistics.firstDrop().orElseThrow();
        }
        InputSource smaller = InputSource.guessed(
                examples,
                shape,
                "those of " + source.name(),
                group.hasValidator()
                        ? InputLegality.validated(shape)
                        : InputLegality.likeGenerated(shape.orElseThrow(), List.of()));
        statistics.note(
                "the inputs of " + source.name() + " are too large for the reference, so smaller ones were tried");
        return search(given, smaller, group, sanitizers, statistics, options);
    }

    private static void requireMoreThanRules(Subject subject, Helpers helpers) {
        if (subject.own()
                .filter(own -> own.isOnlyRules()
                        && helpers.reference()
                                .map(new Program.Plugin(own, Task.BRUTE_FORCE)::equals)
                                .orElse(true))
                .isPresent()) {
            throw new UsageException(
                    subject.name()
                            + " has only its rules, so there is nothing to check against them. Override fastOutcome or fastLead",
                    Remedy.GIVE_PROGRAM);
        }
    }
}
