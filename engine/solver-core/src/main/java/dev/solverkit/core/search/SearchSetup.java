package dev.solverkit.core.search;

import static java.util.stream.Collectors.joining;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Text;
import dev.solverkit.core.check.Checking;
import dev.solverkit.core.generation.InputSource;
import dev.solverkit.core.generation.InputSources;
import dev.solverkit.core.judge.BuiltHelper;
import dev.solverkit.core.judge.BuiltProblem;
import dev.solverkit.core.judge.BuiltSolution;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.layout.Formats;
import dev.solverkit.core.oracle.BuiltSolutions;
import dev.solverkit.core.problem.Helpers;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.Protocol;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.core.resolve.ProblemFiles;
import dev.solverkit.core.validation.InputGroup;
import dev.solverkit.exec.program.Build;
import dev.solverkit.exec.program.FileIo;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.Toolchain;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Builds the programs of a search, for {@code stress}, {@code shrink}, {@code inputs} and {@code harden} alike. A caller takes the steps
 * that it needs, in this order: {@link #buildSolutions}, {@link #inputGroup}, {@link #withReference}, {@link #inputSource}. Each step
 * adds to the {@link #notes} what it has guessed or skipped. Closing the set-up removes every temporary file.
 */
public final class SearchSetup implements Closeable {
    /** For a package whose time limit is neither stated nor derived, since our default could call an accepted solution too slow. */
    private static final Duration WIDE_TIME_LIMIT = Duration.ofSeconds(20);

    private final ProblemFiles files;
    private final BuiltProblem problem;
    private final List<String> notes = new ArrayList<>();
    /** Reads the statement on another core while the programs are built. The statement keeps the result, and repeats any failure when asked. */
    private final CompletableFuture<?> earlyReading;

    private SearchSetup(ProblemFiles files, Problem toBuild, Toolchain toolchain) throws IOException {
        this.files = files;
        try {
            problem = new BuiltProblem(toBuild, toolchain);
        } catch (IOException | RuntimeException e) {
            files.close();
            throw e;
        }
        Helpers helpers = files.problem().helpers();
        earlyReading = helpers.statement()
                .filter(any -> helpers.generator().isEmpty())
                .map(statement ->
                        CompletableFuture.supplyAsync(() -> statement.inputs().apply(Map.of())))
                .orElse(CompletableFuture.completedFuture(null));
    }

    /** Sets up a search that judges solutions. The parameters are those of {@link ProblemFiles#of}. */
    public static SearchSetup forJudging(
            Subject subject, Problem stated, Predicate<Helpers> needsTests, Formats formats, Toolchain toolchain)
            throws IOException {
        ProblemFiles files = ProblemFiles.of(subject, stated, needsTests, formats, toolchain);
        Rules rules = files.problem().rules();
        if (rules.limits().timeMillis() != 0 || !(rules.isOfPackage() || subject.isPackage())) {
            return new SearchSetup(files, files.problem(), toolchain);
        }
        Optional<Duration> derived;
        try {
            derived = files.jury().timeLimit().derive();
        } catch (IOException | RuntimeException e) {
            files.close();
            throw e;
        }
        ProblemFiles limited = files.withTimeLimit(derived.orElse(WIDE_TIME_LIMIT));
        SearchSetup setup = new SearchSetup(limited, limited.problem(), toolchain);
        setup.notes.add("the package states no time limit, so "
                + derived.map(limit -> Text.time(limit.toMillis()) + " was derived from its submissions")
                        .orElse("only a far longer time than usual counts as a timeout"));
        return setup;
    }

    /** Sets up a search that only makes inputs, and so builds no checker. */
    static SearchSetup forInputs(Subject subject, Problem stated, Formats formats, Toolchain toolchain)
            throws IOException {
        ProblemFiles files =
                ProblemFiles.of(subject, stated, helpers -> helpers.generator().isEmpty(), formats, toolchain);
        Rules rules = files.problem().rules();
        return new SearchSetup(
                files,
                Problem.of(files.problem().tests(), Rules.of(rules.limits(), new Checking.Unstated(), rules.io())),
                toolchain);
    }

    public ProblemFiles files() {
        return files;
    }

    public BuiltProblem problem() {
        return problem;
    }

    /** Returns the lines for the report. The caller may add its own. */
    public List<String> notes() {
        return notes;
    }

    /** Returns, by name, the accepted solutions of a package that compile. Any other subject is returned even if it does not compile. */
    public Map<String, BuiltSolution> buildSolutions() throws IOException {
        Subject subject = files.subject();
        Map<String, BuiltSolution> built = new LinkedHashMap<>();
        if (!subject.isPackage()) {
            built.put(subject.name(), problem.solution(subject.program()));
            return built;
        }
        List<Program> accepted = files.jury().solutions();
        for (Program program : accepted.isEmpty()
                ? files.problem().helpers().reference().stream().toList()
                : accepted) {
            BuiltSolution solution = problem.solution(program);
            if (solution.buildFailure().isPresent()) {
                notes.add("skipped " + program.name() + ": it does not compile");
            } else {
                built.put(program.name(), solution);
            }
        }
        if (built.isEmpty()) {
            throw new NoVerdictException(
                    subject.name() + " has no accepted solution that can be run",
                    Stream.concat(files.jury().skipped().stream(), notes.stream())
                            .collect(joining("\n")));
        }
        return built;
    }

    /** Builds the input validators, and reads the small tests. Optionally also reads the largest test. */
    public InputGroup inputGroup(boolean withLargest) throws IOException {
        return InputGroup.of(files, problem, withLargest, notes);
    }

    /**
     * Adds the reference to the solutions: the one that was named, or else a package's first accepted solution that is not the subject.
     *
     * @param checksOutputs false for a search that only looks for crashes and exceeded limits, which gets no reference
     */
    public BuiltSolutions withReference(Map<String, BuiltSolution> solutions, InputGroup group, boolean checksOutputs)
            throws IOException {
        Helpers helpers = files.problem().helpers();
        boolean isPackage = files.subject().isPackage();
        Optional<Program> named =
                helpers.reference().filter(program -> !isPackage || !solutions.containsKey(program.name()));
        Optional<BuiltHelper> reference = Optional.empty();
        if (checksOutputs && named.isPresent()) {
            reference = Optional.of(problem.reference(named.get()));
        } else if (checksOutputs
                && !isPackage
                && problem.problem().rules().protocol().equals(Protocol.BATCH)) {
            reference = otherAcceptedSolution();
            reference.ifPresent(found -> notes.add("the answers are those of " + found.name()));
        }
        Optional<BuiltHelper> explainer = helpers.explainer().isPresent()
                ? Optional.of(problem.helper("explanation", helpers.explainer().get()))
                : Optional.empty();
        return new BuiltSolutions(
                solutions, reference, group.rule(), explainer, false, !checksOutputs && solutions.size() == 1);
    }

    /** Picks the source of new inputs, and makes sure that the solutions can be judged on an input that has no answer file. */
    public InputSource inputSource(InputGroup group, BuiltSolutions judged) throws IOException {
        boolean areAllSolvers = files.subject().isSolver()
                && judged.reference().map(BuiltHelper::isMethod).orElse(true);
        InputSource source = InputSources.best(files, group, problem, areAllSolvers);
        PreflightChecks.requireNoNeedOfAnswers(judged, group);
        return source;
    }

    @Override
    public void close() throws IOException {
        earlyReading.exceptionally(failure -> null).join();
        try (files) {
            problem.close();
        }
    }

    private Optional<BuiltHelper> otherAcceptedSolution() throws IOException {
        for (Program program : files.jury().solutions()) {
            if (!isCopy(files.subject().program(), program)
                    && problem.buildSolution(program) instanceof Build.Built built) {
                return Optional.of(problem.helper(
                        "reference",
                        program,
                        built,
                        problem.problem().rules().io().orElse(FileIo.STANDARD)));
            }
        }
        return Optional.empty();
    }

    /** Tells whether two programs each consist of one file, and the two files have the same bytes. */
    static boolean isCopy(Program one, Program other) throws IOException {
        Optional<byte[]> bytes = bytesOf(one);
        return bytes.isPresent() && Arrays.equals(bytes.get(), bytesOf(other).orElse(null));
    }

    private static Optional<byte[]> bytesOf(Program program) throws IOException {
        if (program instanceof Program.Source source && source.files().named().size() == 1) {
            try (InputStream in =
                    source.files().named().values().iterator().next().open()) {
                return Optional.of(in.readAllBytes());
            }
        }
        Optional<Path> file = program.place().filter(Files::isRegularFile);
        return file.isPresent() ? Optional.of(Files.readAllBytes(file.get())) : Optional.empty();
    }
}
