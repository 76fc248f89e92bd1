package dev.solverkit;

import dev.solverkit.api.Solver;
import dev.solverkit.core.Limits;
import dev.solverkit.core.Supported;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.check.Checking;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.problem.Helpers;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.core.resolve.Programs;
import dev.solverkit.core.stress.StressOptions;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A solution, and what it is judged with. What is not set comes from the package, or else from the solver's problem. A program
 * is a source file, a folder of sources, a jar or an executable. Each method changes this job, and returns it.
 */
@Supported
public final class Job {
    private final String solution;
    private final Optional<Class<? extends Solver>> type;
    private Optional<Path> tests = Optional.empty();
    private Optional<Path> generator = Optional.empty();
    private Optional<Path> reference = Optional.empty();
    private Optional<Path> inputValidator = Optional.empty();
    private Optional<Path> checker = Optional.empty();
    private OptionalDouble tolerance = OptionalDouble.empty();
    private Limits limits = Limits.UNSET;
    private long seed = 1;
    private @Nullable Long count;
    private @Nullable Duration duration;

    private Job(String solution, Optional<Class<? extends Solver>> type) {
        this.solution = solution;
        this.type = type;
    }

    /** Takes a program, or a solver's source. */
    public static Job of(Path solution) {
        return new Job(asText(solution), Optional.empty());
    }

    /** Takes the id of a solver among the kit's plugins. */
    public static Job of(String id) {
        return new Job(id, Optional.empty());
    }

    /** Takes a solver on the class path. It needs no service file. */
    public static Job of(Class<? extends Solver> solver) {
        return new Job(solver.getName(), Optional.of(solver));
    }

    /** Sets a folder, a zip or a package. A search takes only its rules and its programs. */
    public Job tests(Path path) {
        this.tests = Optional.of(path);
        return this;
    }

    /** Sets the program that prints an input for a seed. */
    public Job generator(Path program) {
        this.generator = Optional.of(program);
        return this;
    }

    /** Sets the program that gives right answers. */
    public Job reference(Path program) {
        this.reference = Optional.of(program);
        return this;
    }

    /** Sets the program that reads an input, and exits with 0 or 42 if it is legal. */
    public Job inputValidator(Path program) {
        this.inputValidator = Optional.of(program);
        return this;
    }

    /** Sets a checker with testlib's convention, in place of comparing. */
    public Job checker(Path program) {
        this.checker = Optional.of(program);
        return this;
    }

    /** Allows this absolute or relative error in numbers. */
    public Job tolerance(double error) {
        tolerance = OptionalDouble.of(error);
        return this;
    }

    /** Sets the CPU time for a case. */
    public Job timeLimit(Duration limit) {
        limits = Limits.ofTime(limit).orElse(limits);
        return this;
    }

    /** Sets the memory for a case. */
    public Job memoryLimitMegabytes(int limit) {
        limits = Limits.ofMegabytes(limit).orElse(limits);
        return this;
    }

    /** Sets the first seed of a search, which is 1 by default. The same seed gives the same inputs. */
    public Job seed(long first) {
        seed = first;
        return this;
    }

    /** Ends a search after so many distinct inputs. */
    public Job count(long inputs) {
        count = inputs;
        return this;
    }

    /** Ends a search after this time, which is 10 s if there is no count. */
    public Job duration(Duration most) {
        duration = most;
        return this;
    }

    Optional<Class<? extends Solver>> type() {
        return type;
    }

    Subject subject(Programs programs) throws IOException {
        return programs.solver(solution);
    }

    Optional<Path> testsPath() {
        return tests;
    }

    Rules rules(Programs programs) throws IOException {
        if (checker.isPresent() && tolerance.isPresent()) {
            throw new UsageException("a job may have a checker or a tolerance, but this has both");
        }
        Checking checking = checker.isPresent()
                ? programs.checker(asText(checker.get()), Checking.Convention.TESTLIB::of)
                : tolerance.isPresent()
                        ? new Checking.Comparing(Optional.empty(), false, tolerance)
                        : new Checking.Unstated();
        return Rules.of(limits, checking, Optional.empty());
    }

    Helpers helpers(Subject subject, Programs programs) throws IOException {
        return new Helpers(
                generator.isEmpty() ? Optional.empty() : Optional.of(programs.generator(asText(generator.get()))),
                reference.isEmpty()
                        ? Optional.empty()
                        : Optional.of(programs.reference(asText(reference.get()), List.of(subject))),
                inputValidator.isEmpty()
                        ? Optional.empty()
                        : Optional.of(programs.validator(asText(inputValidator.get()))),
                Optional.empty());
    }

    StressOptions stressOptions(Subject subject, Programs programs) throws IOException {
        return new StressOptions(
                seed, count, duration, rules(programs), helpers(subject, programs), OptionalInt.empty());
    }

    /** A bare name could be taken for an id or a command. */
    private static String asText(Path path) {
        if (!Files.exists(path)) {
            throw new UsageException("cannot read " + path + ": no such file or folder");
        }
        return (path.toString().matches("[^./\\\\]*") ? "." + File.separator : "") + path;
    }
}
