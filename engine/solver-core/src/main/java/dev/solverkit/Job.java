package dev.solverkit;

import dev.solverkit.api.Solver;
import dev.solverkit.core.Internal;
import dev.solverkit.core.Limits;
import dev.solverkit.core.Supported;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.check.Spacing;
import dev.solverkit.exec.program.FileIo;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A solution, and what it is judged with. Whatever is not set comes from the package, or else from the solver's problem. Each method
 * changes this job and returns it.
 *
 * <p>A program that is given as a {@code Path} is a source file, a folder of sources, a jar or an executable. A program that is given as
 * a {@code String} is read as the command line reads it: as a path, a command such as {@code "pypy3 brute.py"}, or a solver's id. A
 * solver that is given as a class needs no service file.
 */
@Supported
public final class Job {
    // Programs are kept as text, and ResolvedJob finds them when the job runs.
    final List<String> solutions = new ArrayList<>();
    final List<String> programs = new ArrayList<>();
    final List<Class<? extends Solver>> classes = new ArrayList<>();

    private final Map<String, Path> paths = new HashMap<>();

    @Nullable
    Path tests;

    @Nullable
    String generator;

    @Nullable
    String reference;

    boolean wantsGrundyValues;

    @Nullable
    String inputValidator;

    @Nullable
    String bounds;

    @Nullable
    Path statement;

    final List<String> origins = new ArrayList<>();

    // The rules.
    Limits limits = Limits.UNSET;

    @Nullable
    FileIo files;

    @Nullable
    String checker;

    @Nullable
    String outputValidator;

    @Nullable
    String interactor;

    @Nullable
    Spacing spacing;

    boolean ignoresCase;
    OptionalDouble tolerance = OptionalDouble.empty();
    boolean isDebug;
    List<String> flags = List.of();
    OptionalInt jobs = OptionalInt.empty();
    boolean worksAhead;

    // For test.
    final List<String> globs = new ArrayList<>();
    boolean writesAnswers;
    boolean failsFast;
    Verdict expected = Verdict.AC;
    boolean allowsMissingAnswers;
    boolean keepsFailures;
    boolean startsWithLastFailure;

    // For stress and shrink.
    long seed = 1;

    @Nullable
    Long count;

    @Nullable
    Duration duration;

    boolean isLarge;

    @Nullable
    Path saveFolder;

    Consumer<String> onSaved = message -> {};

    private Job() {}

    /**
     * Judges a program or a solver's source. For a search, the path may also be a package, whose accepted solutions
     * check each other. To test a program on a package, pass the package to {@link #tests}.
     */
    public static Job of(Path solution) {
        requireExists(solution);
        return new Job().solution(solution);
    }

    /** Judges the solver with this id, which is looked up in the kit's plugins and then on the class path. */
    public static Job of(String id) {
        return new Job().solution(id);
    }

    public static Job of(Class<? extends Solver> solver) {
        Job job = new Job();
        return job.solution(job.nameOf(solver));
    }

    /** Returns a job with no solution yet. Given none, {@link SolverKit#testAll} judges every solver in the kit's plugins. */
    public static Job empty() {
        return new Job();
    }

    /** Adds a solution, for {@link SolverKit#testAll}. */
    public Job solution(Path solution) {
        return solution(asText(solution));
    }

    /** Adds a solution by its id or its path, for {@link SolverKit#testAll}. */
    public Job solution(String id) {
        solutions.add(id);
        return this;
    }

    /** Adds a program to judge. If the job's one solution is a solver, the program is judged in its place, by that solver's problem. */
    public Job program(String program) {
        programs.add(program);
        return this;
    }

    /** Sets a folder, a zip or a package. A search takes only the rules, the programs and the shape of the inputs from there. */
    public Job tests(Path path) {
        tests = path;
        return this;
    }

    /** Sets the program that prints an input for a seed. */
    public Job generator(Path program) {
        return generator(asText(program));
    }

    /** Sets the program that prints an input for a seed. A solver's id stands for the generator of its problem. */
    public Job generator(String program) {
        generator = program;
        return this;
    }

    /** Takes the inputs from the solver's method {@code generate}. */
    public Job generator(Class<? extends Solver> solver) {
        return generator(nameOf(solver));
    }

    /** Sets the program that gives right answers. */
    public Job reference(Path program) {
        return reference(asText(program));
    }

    /** Sets the program that gives right answers. The id of the judged solver stands for the brute force of its problem. */
    public Job reference(String program) {
        reference = program;
        return this;
    }

    /** Takes the right answers from a solver. The class of the judged solver stands for the brute force of its problem. */
    public Job reference(Class<? extends Solver> solver) {
        return reference(nameOf(solver));
    }

    /** Takes the Grundy values of the reference, which has to be a game, in place of its answers. */
    public Job grundyValues() {
        wantsGrundyValues = true;
        return this;
    }

    /** Sets a {@code .ctd} script, or a program that reads an input and exits with 0 or 42 if the input is legal. */
    public Job inputValidator(Path program) {
        return inputValidator(asText(program));
    }

    public Job inputValidator(String program) {
        inputValidator = program;
        return this;
    }

    /**
     * States the bounds of the inputs as a statement writes them, such as {@code "3 <= n <= 2e5, 1 <= a <= 10^9"}. The names are those of
     * the tests' shape, which a search has in its notes.
     */
    public Job bounds(String text) {
        bounds = text;
        return this;
    }

    /**
     * Sets the problem's statement: Markdown, HTML, LaTeX or plain text. Its samples, limits and bounds fill in what the job and its tests
     * do not state. By default a file {@code statement.*} or {@code problem.*} beside the solution is read. The module {@code
     * solver-statements} has to be on the class path.
     */
    public Job statement(Path file) {
        statement = file;
        return this;
    }

    /** Names a file from which a front end has taken some of the settings, for the header of the report. */
    @Internal
    public Job settingsFrom(String words) {
        origins.add(words);
        return this;
    }

    /** Checks outputs with a checker that follows testlib's convention. */
    public Job checker(Path program) {
        return checker(asText(program));
    }

    public Job checker(String program) {
        checker = program;
        return this;
    }

    /** Checks outputs with an output validator that follows Kattis's convention. */
    public Job outputValidator(String program) {
        outputValidator = program;
        return this;
    }

    /** Has the solution talk to an interactor that follows testlib's convention. */
    public Job interactor(String program) {
        interactor = program;
        return this;
    }

    /** Compares outputs line by line, or else token by token, in place of the problem's own way of checking. */
    public Job compareLines(boolean lineBreaksMatter) {
        spacing = lineBreaksMatter ? Spacing.LINES : Spacing.TOKENS;
        return this;
    }

    /** Treats the letters A to Z as equal to a to z. */
    public Job ignoreCase() {
        ignoresCase = true;
        return this;
    }

    /** Allows this absolute or relative error in numbers. */
    public Job tolerance(double error) {
        tolerance = OptionalDouble.of(error);
        return this;
    }

    /** Sets the CPU time for a case. */
    public Job timeLimit(Duration limit) {
        return limits(Limits.ofTime(limit));
    }

    /** Sets the memory for a case. */
    public Job memoryLimitMegabytes(int limit) {
        return limits(Limits.ofMegabytes(limit));
    }

    /** Sets the given limits. A limit of 0 leaves the current limit unchanged. */
    public Job limits(Limits stated) {
        limits = stated.orElse(limits);
        return this;
    }

    /** Names the files that the solution reads and writes. Either may be {@code "stdin"} or {@code "stdout"}. */
    public Job files(String input, String output) {
        files = new FileIo(input, output);
        return this;
    }

    /** Builds the solution with sanitizers and assertions, and allows the time and memory that they take. */
    public Job debug() {
        isDebug = true;
        return this;
    }

    /** Adds flags to the command of the solution's compiler. */
    public Job compilerFlags(List<String> words) {
        flags = List.copyOf(words);
        return this;
    }

    /** Sets how many cases run at once. By default one runs on each core. */
    public Job jobs(int threads) {
        jobs = OptionalInt.of(threads);
        return this;
    }

    /** Lets a build prepare what speeds up later runs, such as a precompiled header, in a process that may outlast this JVM. */
    @Internal
    public Job workAhead() {
        worksAhead = true;
        return this;
    }

    /** Runs only the cases that this glob, or the glob of another call, matches. */
    public Job cases(String glob) {
        globs.add(glob);
        return this;
    }

    /** Saves the reference's answers to the inputs that have none, if the reference passes the other cases. */
    public Job writeAnswers() {
        writesAnswers = true;
        return this;
    }

    /** Stops at the first case that is not accepted. */
    public Job failFast() {
        failsFast = true;
        return this;
    }

    /** Passes if some case gets this verdict and every other case is accepted. */
    public Job expect(Verdict verdict) {
        expected = verdict;
        return this;
    }

    /** Runs a loose input that has no answer and calls it UNCHECKED. By default such an input is a judging error. */
    public Job allowMissingAnswers() {
        allowsMissingAnswers = true;
        return this;
    }

    /** Keeps the files of failed cases in the cache, and optionally starts with the case that failed first in the last such run. */
    @Internal
    public Job keepFailures(boolean lastFailureFirst) {
        keepsFailures = true;
        startsWithLastFailure = lastFailureFirst;
        return this;
    }

    /** Sets the first seed of a search, which is 1 by default. The same seed gives the same inputs. */
    public Job seed(long first) {
        seed = first;
        return this;
    }

    /** Ends a search after this many distinct inputs. */
    public Job count(long inputs) {
        count = inputs;
        return this;
    }

    /** Ends a search after this time, which is 10 s if there is no count. */
    public Job duration(Duration most) {
        duration = most;
        return this;
    }

    /** Searches for the slowest input at the upper bounds, in place of a small input with a wrong answer. No reference is needed. */
    public Job large() {
        isLarge = true;
        return this;
    }

    /** Adds the input that a search finds to this folder, as a test. No file is replaced. */
    public Job save(Path folder) {
        saveFolder = folder;
        return this;
    }

    /** Like {@link #save(Path)}, and passes the consumer a line that names the saved file. */
    @Internal
    public Job save(Path folder, Consumer<String> message) {
        onSaved = message;
        return save(folder);
    }

    private String nameOf(Class<? extends Solver> solver) {
        classes.add(solver);
        return solver.getName();
    }

    /** Writes "./" before a bare name, which could be taken for an id or a command. */
    private String asText(Path path) {
        String text = (path.toString().matches("[^./\\\\]*") ? "." + File.separator : "") + path;
        paths.put(text, path);
        return text;
    }

    /** Throws a {@link UsageException} if a helper program that was given as a path is missing. */
    void requireHelperFiles() {
        Stream.of(generator, reference, inputValidator, checker)
                .map(paths::get)
                .filter(Objects::nonNull)
                .forEach(Job::requireExists);
    }

    private static void requireExists(Path path) {
        if (!Files.exists(path)) {
            throw new UsageException("cannot read " + path + ": no such file or folder");
        }
    }
}
