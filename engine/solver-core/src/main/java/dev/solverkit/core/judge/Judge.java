package dev.solverkit.core.judge;

import static java.util.stream.Collectors.toSet;

import dev.solverkit.core.Event;
import dev.solverkit.core.Internal;
import dev.solverkit.core.Remedy;
import dev.solverkit.core.Supported;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.layout.Formats;
import dev.solverkit.core.layout.PluginProblem;
import dev.solverkit.core.layout.TestsBeside;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.Scoring;
import dev.solverkit.core.problem.Suite;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.process.Platform;
import dev.solverkit.exec.program.CompileError;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.RunPurpose;
import dev.solverkit.exec.program.Toolchain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Runs a subject on test cases. All of the subject's code runs in other processes. */
@Supported
public final class Judge {
    private final Consumer<Event> events;

    private final Toolchain toolchain;
    private final Formats formats;
    private boolean servesPerson;
    private boolean failureFirst;
    private Set<Path> listedSources = Set.of();

    /** Emits {@link TestStarted}, a {@link CaseJudged} for each case in the suite's order, and the {@link TestReport}. */
    public Judge(Consumer<Event> events) {
        this(events, Toolchain.on(Platform.current()), Formats.installed());
    }

    @Internal
    public Judge(Consumer<Event> events, Toolchain toolchain, Formats formats) {
        this.formats = formats;
        this.events = events;
        this.toolchain = toolchain;
    }

    /**
     * Has it keep the files of failures, and run loose inputs that have no answer.
     *
     * @param lastFailureFirst whether to start with the case that failed first the last time
     */
    @Internal
    public Judge forPerson(boolean lastFailureFirst) {
        servesPerson = true;
        failureFirst = lastFailureFirst;
        return this;
    }

    /** Keeps sources that are judged together from importing or including each other, since a judge would get each of them alone. */
    @Internal
    public void together(List<Subject> subjects) {
        listedSources =
                subjects.stream().flatMap(subject -> sourceOf(subject).stream()).collect(toSet());
    }

    private static Optional<Path> sourceOf(Subject subject) {
        return subject.program() instanceof Program.Source source
                ? source.place().map(Folders::real).filter(Files::isRegularFile)
                : Optional.empty();
    }

    /**
     * Runs the examples of its solver, and the folder {@code tests} or {@code test} beside its source.
     *
     * @throws UsageException if there are none
     */
    public TestReport test(Subject subject, TestOptions options) throws IOException {
        if (subject.program() instanceof CompileError) {
            return test(
                    subject, Problem.UNSTATED, TestOptions.of(options.rules()).expecting(options.expected()));
        }
        if (subject.plugin().isEmpty()) {
            return test(subject, testsBeside(List.of(subject), toolchain), options);
        }
        PluginProblem plugin = subject.plugin().get();
        Optional<Path> source = plugin.solver().plugin().source();
        Optional<Path> beside = source.flatMap(Judge::testsAround);
        try (Problem examples = plugin.examples();
                Problem own = beside.isPresent() ? formats.read(beside.get(), toolchain) : Problem.UNSTATED) {
            Suite all = own.tests().after(examples.tests());
            if (all.cases().isEmpty()) {
                String id = plugin.definition().id();
                throw new UsageException(
                        id + " has no examples. "
                                + (source.isPresent()
                                        ? "Add @Example(input = \"...\", output = \"...\") to its class, or put a folder tests beside it"
                                        : "Add examples/" + id + "/1.in and 1.out to its jar"),
                        Remedy.OTHER_TESTS);
            }
            return test(subject, new Problem(all, own.rules(), own.helpers()), options);
        }
    }

    /** Runs the cases that {@link Formats#read} finds at a path. */
    public TestReport test(Subject subject, Path tests, TestOptions options) throws IOException {
        try (Problem problem = formats.read(tests, toolchain)) {
            return test(subject, problem, options);
        }
    }

    /** Runs a problem's cases. The options go before its rules, and those before the rules of the subject's id. */
    @Internal
    public TestReport test(Subject subject, Problem given, TestOptions options) throws IOException {
        Problem problem = Problem.of(given.tests().only(options.globs()), options.rules())
                .orElse(given)
                .orElse(subject.problem());
        List<TestCase> selected = new ArrayList<>(problem.tests().cases());
        if (servesPerson && !problem.rules().checking().isByProgram()) {
            selected.replaceAll(TestCase::withoutBlank);
        }
        Optional<KeptCases> kept = servesPerson ? KeptCases.of(subject, toolchain) : Optional.empty();
        try (BuiltProblem builtProblem = new BuiltProblem(problem, toolchain)) {
            sourceOf(subject)
                    .ifPresent(own -> builtProblem.hideFromSolutions(listedSources.stream()
                            .filter(other -> !other.equals(own))
                            .collect(toSet())));
            BuiltSolution solution = builtProblem.solution(subject.program());
            Optional<BuiltHelper> reference = reference(problem, options, builtProblem);
            List<TestCase> cases = new ArrayList<>(
                    options.writeAnswers()
                            ? AnswerWriting.write(
                                    selected, given.tests().cases(), reference.orElseThrow(), builtProblem)
                            : selected);
            events.accept(new TestStarted(subject, cases.size(), solution.conditions()));
            Results results = new Results(subject, cases.size(), options, events);
            int ran = 0;
            if (solution.unfit().isPresent()) {
                results.add(solution.unfit().get());
            } else {
                kept.flatMap(KeptCases::clear)
                        .filter(name -> failureFirst)
                        .ifPresent(name -> cases.sort(
                                Comparator.comparing(test -> !test.name().equals(name))));
                int jobs = cases.size() == 1
                        ? 1
                        : Math.min(cases.size(), options.jobs().orElseGet(solution.conditions()::defaultJobs));
                ran = new SuiteRun(
                                cases,
                                jobs,
                                solution.conditions(),
                                result -> results.add(problem.rules()
                                        .scoring()
                                        .map(result::scoredBy)
                                        .orElse(result)))
                        .run(() -> {
                            Grader grader = solution.newGrader(RunPurpose.suite(cases.size()))
                                    .forPerson(
                                            kept,
                                            servesPerson
                                                    && problem.rules()
                                                            .formatLimits()
                                                            .isEmpty());
                            return reference.isEmpty()
                                    ? grader
                                    : new Answering(
                                            grader,
                                            reference.get(),
                                            builtProblem.scratch().newFolder());
                        });
                results.requireEvidence();
            }
            Set<String> judged = cases.stream().limit(ran).map(TestCase::name).collect(toSet());
            List<String> notRun = given.tests().cases().stream()
                    .map(TestCase::name)
                    .filter(name -> !judged.contains(name))
                    .toList();
            // The score of a part of the cases would say nothing.
            List<Scoring.Score> scores = notRun.isEmpty() ? builtProblem.scores(results.list()) : List.of();
            TestReport report = new TestReport(
                    subject,
                    solution.conditions(),
                    results.list(),
                    notRun,
                    options.expected(),
                    scores,
                    problem.tests().cases().stream().map(TestCase::name).toList());
            if (solution.unfit().isEmpty()) {
                kept.ifPresent(files -> files.noteFirstFailure(report.failures().stream()
                        .map(CaseResult::name)
                        .findFirst()
                        .orElse("")));
            }
            events.accept(report);
            return report;
        }
    }

    private static Optional<BuiltHelper> reference(Problem problem, TestOptions options, BuiltProblem builtProblem)
            throws IOException {
        Optional<Program> program =
                options.writeAnswers() ? options.reference().or(problem.helpers()::reference) : options.reference();
        if (options.writeAnswers() && program.isEmpty()) {
            throw new UsageException("writing answers needs a program that gives them", Remedy.GIVE_REFERENCE);
        }
        return program.isEmpty() ? Optional.empty() : Optional.of(builtProblem.reference(program.get()));
    }

    /**
     * Returns the folder {@code tests} or {@code test} beside the first program that has one, or inside a program that is a folder.
     *
     * @throws UsageException if there is none, or both are there
     */
    public static Path testsBeside(List<Subject> subjects) {
        return testsBeside(subjects, Toolchain.on(Platform.current()));
    }

    @Internal
    public static Path testsBeside(List<Subject> subjects, Toolchain toolchain) {
        return subjects.stream()
                .flatMap(subject -> subject.program().place().stream())
                .flatMap(place -> testsOf(place, toolchain).stream())
                .findFirst()
                .orElseThrow(() -> new UsageException(
                        subjects.get(0).name() + " has no folder tests or test beside it, and no samples",
                        Remedy.GIVE_TESTS));
    }

    /** Returns what {@link Formats#read} takes for a program's own tests: its folder of them, or else what other tools leave beside a source. */
    @Internal
    public static Optional<Path> testsOf(Path place, Toolchain toolchain) {
        return testsAround(place).or(() -> new TestsBeside(toolchain.languages()).of(place));
    }

    /**
     * Returns the folder {@code tests} or {@code test} in a program's folder or beside it.
     *
     * @throws UsageException if both are there
     */
    public static Optional<Path> testsAround(Path place) {
        for (Path folder : List.of(place, place.resolveSibling(""))) {
            List<Path> found = Stream.of("tests", "test")
                    .map(folder::resolve)
                    .filter(Files::isDirectory)
                    .toList();
            if (found.size() > 1) {
                throw new UsageException(
                        "both " + found.get(0) + " and " + found.get(1) + " are there", Remedy.NAME_TESTS);
            } else if (!found.isEmpty()) {
                return Optional.of(found.get(0));
            }
        }
        return Optional.empty();
    }
}
