package dev.solverkit.core.judge;

import static java.util.stream.Collectors.toSet;

import dev.solverkit.core.Event;
import dev.solverkit.core.Internal;
import dev.solverkit.core.Remedy;
import dev.solverkit.core.Supported;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.layout.Formats;
import dev.solverkit.core.layout.NearbyStatement;
import dev.solverkit.core.layout.NearbyTests;
import dev.solverkit.core.layout.PluginProblem;
import dev.solverkit.core.parallel.Workers;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.Protocol;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.core.problem.Scoring;
import dev.solverkit.core.problem.Suite;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.process.Platform;
import dev.solverkit.exec.program.CompileError;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.RunPurpose;
import dev.solverkit.exec.program.Toolchain;
import dev.solverkit.exec.program.Unusable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Runs a solution on test cases, and gives the verdicts. All of the solution's code runs in other processes. */
@Supported
public final class Judge {
    private final Consumer<Event> events;
    private final Toolchain toolchain;
    private final Formats formats;
    private final NearbyStatement statements;
    private boolean allowsMissingAnswers;
    private boolean keepsFailures;
    private boolean startsWithLastFailure;
    private Set<Path> listedSources = Set.of();
    private Problem fallback = Problem.UNSTATED;

    /** Emits {@link TestStarted}, a {@link CaseJudged} for each case in the suite's order, and the {@link TestReport}. */
    public Judge(Consumer<Event> events) {
        this(events, Toolchain.on(Platform.current()), Formats.installed());
    }

    @Internal
    public Judge(Consumer<Event> events, Toolchain toolchain, Formats formats) {
        this.formats = formats;
        this.events = events;
        this.toolchain = toolchain;
        statements = new NearbyStatement(formats, toolchain);
    }

    /** Runs a loose input that has no answer and calls it UNCHECKED. By default such an input is a judging error. */
    @Internal
    public void allowMissingAnswers() {
        allowsMissingAnswers = true;
    }

    /** Takes from a problem, such as one that names a statement, whatever the tests do not state. */
    @Internal
    public void fillInFrom(Problem problem) {
        fallback = problem;
    }

    /** Keeps the files of failed cases in the cache, and optionally starts with the case that failed first in the last run. */
    @Internal
    public void keepFailures(boolean lastFailureFirst) {
        keepsFailures = true;
        startsWithLastFailure = lastFailureFirst;
    }

    /** Keeps the sources from importing or including each other, since a contest's judge would get each source alone. */
    @Internal
    public void hideFromEachOther(List<Subject> subjects) {
        listedSources =
                subjects.stream().flatMap(subject -> sourceOf(subject).stream()).collect(toSet());
    }

    /**
     * Runs a solver's examples, and the folder {@code tests} or {@code test} beside the solution's source.
     *
     * @throws UsageException if there is no case
     */
    public TestReport test(Subject subject, TestOptions options) throws IOException {
        if (subject.program() instanceof CompileError
                || (subject.program() instanceof Unusable && subject.plugin().isEmpty())) {
            return test(
                    subject, Problem.UNSTATED, TestOptions.of(options.rules()).expecting(options.expected()));
        }
        if (subject.plugin().isEmpty()) {
            return testWithSamples(subject, subject.program(), sharedTests(List.of(subject), toolchain), options);
        }
        PluginProblem plugin = subject.plugin().get();
        Optional<Path> source = plugin.solver().plugin().source();
        try (Problem examples = plugin.examples();
                Problem own = formats.readIfPresent(source.flatMap(NearbyTests::folderNear), toolchain)) {
            Problem stated = statements.complete(own.orElse(fallback), subject.program(), false);
            Suite all = stated.tests().after(examples.tests());
            if (all.cases().isEmpty()) {
                String id = plugin.definition().id();
                throw new UsageException(
                        id + " has no examples. "
                                + (source.isPresent()
                                        ? "Add @Example(input = \"...\", output = \"...\") to its class, or put a folder tests beside it"
                                        : "Add examples/" + id + "/1.in and 1.out to its jar"),
                        Remedy.OTHER_TESTS);
            }
            return test(subject, new Problem(all, own.rules(), stated.helpers()), options);
        }
    }

    /**
     * Runs the tests that were found beside a program, if any, and the samples of that program's statement.
     *
     * @param owner that program: the subject itself, or the first of several solutions that run on the same cases
     */
    @Internal
    public TestReport testWithSamples(Subject subject, Program owner, Optional<Path> found, TestOptions options)
            throws IOException {
        statements.requireOneProblemBeside(found, owner);
        try (Problem beside = formats.readIfPresent(found, toolchain)) {
            Problem problem = statements.complete(beside.orElse(fallback), owner, true);
            if (problem.tests().cases().isEmpty()) {
                throw noTests(subject);
            }
            Rules rules = options.rules().orElse(problem.rules());
            // An interactive sample is a dialogue.
            boolean takesSamples = found.isPresent()
                    && !rules.isOfPackage()
                    && rules.protocol().equals(Protocol.BATCH);
            Suite tests = problem.helpers()
                    .statement()
                    .filter(any -> takesSamples)
                    .map(statement -> statement.addSamplesTo(problem.tests()))
                    .orElse(problem.tests());
            return test(subject, new Problem(tests, beside.rules(), problem.helpers()), options);
        }
    }

    /** Runs the cases that {@link Formats#read} finds at a path. */
    public TestReport test(Subject subject, Path tests, TestOptions options) throws IOException {
        try (Problem problem = formats.read(tests, toolchain)) {
            return test(subject, problem, options);
        }
    }

    /** Runs a problem's cases. The options override the problem's rules, which override the rules of the subject's solver. */
    @Internal
    public TestReport test(Subject subject, Problem given, TestOptions options) throws IOException {
        Problem problem = statements.complete(
                Problem.of(given.tests().only(options.globs()), options.rules())
                        .orElse(given)
                        .orElse(subject.problem())
                        .orElse(fallback),
                subject.program(),
                false);
        List<TestCase> cases = new ArrayList<>(problem.tests().cases());
        if (allowsMissingAnswers && !problem.rules().checking().isByProgram()) {
            cases.replaceAll(TestCase::withoutBlank);
        }
        try (BuiltProblem built = new BuiltProblem(problem, toolchain)) {
            sourceOf(subject)
                    .ifPresent(own -> built.hideFromSolutions(listedSources.stream()
                            .filter(other -> !other.equals(own))
                            .collect(toSet())));
            BuiltSolution solution = built.solution(subject.program());
            boolean needsReference = options.writeAnswers()
                    || cases.stream().anyMatch(test -> test.answer().isEmpty());
            Optional<BuiltHelper> reference = needsReference ? reference(options, built) : Optional.empty();
            if (options.writeAnswers()) {
                cases = AnswerWriting.write(cases, given.tests().cases(), reference.orElseThrow(), built);
            }
            events.accept(new TestStarted(subject, cases.size(), solution.conditions()));
            ResultCollector results = new ResultCollector(subject, cases.size(), options.expected(), events);
            solution.buildFailure().ifPresent(results::add);
            Set<String> judged = solution.buildFailure().isPresent()
                    ? Set.of()
                    : run(subject, solution, reference, cases, options, results);
            List<String> notRun = namesOf(given).stream()
                    .filter(name -> !judged.contains(name))
                    .toList();
            // The score of only some cases would mislead.
            List<Scoring.Score> scores = notRun.isEmpty() ? built.scores(results.list()) : List.of();
            TestReport report = new TestReport(
                    subject,
                    solution.conditions(),
                    results.list(),
                    notRun,
                    options.expected(),
                    scores,
                    namesOf(problem));
            if (solution.buildFailure().isEmpty()) {
                keptFailures(subject)
                        .ifPresent(kept -> kept.noteFirstFailure(
                                report.failures().stream().map(CaseResult::name).findFirst()));
            }
            events.accept(report);
            return report;
        }
    }

    /**
     * Returns the folder {@code tests} or {@code test} beside the first program that has one, or inside a program that is a folder.
     *
     * @throws UsageException if there is no such folder, or both are there
     */
    public static Path testsBeside(List<Subject> subjects) {
        return sharedTests(subjects, Toolchain.on(Platform.current())).orElseThrow(() -> noTests(subjects.get(0)));
    }

    /** Returns the tests beside the first program that has any. */
    @Internal
    public static Optional<Path> sharedTests(List<Subject> subjects, Toolchain toolchain) {
        return subjects.stream()
                .flatMap(subject -> subject.program().place().stream())
                .flatMap(place -> NearbyTests.find(place, toolchain).stream())
                .findFirst();
    }

    private static UsageException noTests(Subject subject) {
        return new UsageException(
                subject.name() + " has no folder tests or test beside it, and no samples", Remedy.GIVE_TESTS);
    }

    /**
     * Returns the folder {@code tests} or {@code test} inside a program's folder or beside the program.
     *
     * @throws UsageException if both folders are there
     */
    public static Optional<Path> testsAround(Path place) {
        return NearbyTests.folderNear(place);
    }

    /** Grades the cases into the collector. Returns the names of the cases that have a result. */
    private Set<String> run(
            Subject subject,
            BuiltSolution solution,
            Optional<BuiltHelper> reference,
            List<TestCase> selected,
            TestOptions options,
            ResultCollector results)
            throws IOException {
        List<TestCase> cases = new ArrayList<>(selected);
        Optional<KeptFailures> kept = keptFailures(subject);
        kept.flatMap(KeptFailures::clear)
                .filter(lastFailure -> startsWithLastFailure)
                .ifPresent(lastFailure ->
                        cases.sort(Comparator.comparing(test -> !test.name().equals(lastFailure))));
        Workers.Opener<SuiteRun.CaseGrader> graders = thread -> {
            Grader grader = solution.newGrader(RunPurpose.suite(cases.size()));
            kept.ifPresent(grader::keepFailures);
            if (allowsMissingAnswers && !solution.conditions().rules().isOfPackage()) {
                grader.allowMissingAnswers();
            }
            return reference.isEmpty()
                    ? grader
                    : new ReferenceGrader(
                            grader,
                            reference.get(),
                            solution.problem().scratch().newFolder());
        };
        int threads = cases.size() == 1
                ? 1
                : Math.min(cases.size(), options.jobs().orElseGet(solution.conditions()::defaultJobs));
        new SuiteRun(threads, solution.conditions())
                .run(cases, graders, result -> options.failFast() && result.isFailure(), results::add);
        Set<String> judged = results.list().stream().map(CaseResult::name).collect(toSet());
        results.failIfNothingWasChecked();
        return judged;
    }

    private Optional<KeptFailures> keptFailures(Subject subject) {
        return keepsFailures ? KeptFailures.of(subject, toolchain) : Optional.empty();
    }

    private static Optional<BuiltHelper> reference(TestOptions options, BuiltProblem built) throws IOException {
        Optional<Program> program = options.writeAnswers()
                ? options.reference().or(built.problem().helpers()::reference)
                : options.reference();
        if (options.writeAnswers() && program.isEmpty()) {
            throw new UsageException("writing answers needs a program that gives them", Remedy.GIVE_REFERENCE);
        }
        return program.isEmpty() ? Optional.empty() : Optional.of(built.reference(program.get()));
    }

    private static List<String> namesOf(Problem problem) {
        return problem.tests().cases().stream().map(TestCase::name).toList();
    }

    private static Optional<Path> sourceOf(Subject subject) {
        return subject.program() instanceof Program.Source
                ? subject.program().place().map(Folders::real).filter(Files::isRegularFile)
                : Optional.empty();
    }
}
