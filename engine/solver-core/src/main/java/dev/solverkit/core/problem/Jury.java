package dev.solverkit.core.problem;

import dev.solverkit.exec.program.Program;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;

/**
 * The programs with which a package's jury has checked the package.
 *
 * @param solutions the solutions that are meant to be accepted, the main solution first
 * @param skipped a line for each program that cannot be run on this machine
 * @param generators the commands that made tests, and that take a new seed
 * @param timeLimit finds the time limit of a package that states none
 */
public record Jury(
        List<InputValidator> validators,
        List<Program> solutions,
        List<String> skipped,
        List<Generator> generators,
        DerivedLimit timeLimit) {
    public static final Jury NONE = new Jury(List.of(), List.of(), List.of());

    public Jury(List<InputValidator> validators, List<Program> solutions, List<String> skipped) {
        this(validators, solutions, skipped, List.of(), Optional::empty);
    }

    public Jury with(List<Generator> commands) {
        return new Jury(validators, solutions, skipped, commands, timeLimit);
    }

    public Jury with(DerivedLimit derived) {
        return new Jury(validators, solutions, skipped, generators, derived);
    }

    /** Runs a package's submissions to derive its time limit. There is none if they cannot be run. */
    public interface DerivedLimit {
        Optional<Duration> derive() throws IOException;
    }

    /**
     * The command with which a jury has made one of its tests.
     *
     * @param arguments gives the program's arguments for a seed, which is a non-negative int
     * @param file the file to which the program may write the input, in place of printing it
     * @param needsValidator whether the program may misread a new seed, so that only a validator can tell that the input is legal
     */
    public record Generator(
            String test,
            Program program,
            IntFunction<List<String>> arguments,
            Optional<String> file,
            boolean needsValidator) {}

    /** Finds the jury's programs on demand, since only a search needs them. */
    public interface Finder {
        Jury find() throws IOException;
    }

    /**
     * An input validator.
     *
     * @param arguments the validator's arguments for the case with a given name
     * @param valid the exit codes that mean a legal input
     */
    public record InputValidator(Program program, Function<String, List<String>> arguments, Set<Integer> valid) {
        /** Returns a validator that a user has named, which takes no arguments. */
        public static InputValidator of(Program program) {
            return new InputValidator(program, name -> List.of(), Helpers.LEGAL_INPUT);
        }
    }
}
