package dev.solverkit.core.problem;

import dev.solverkit.exec.program.Program;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * The programs with which a package's jury has checked the package.
 *
 * @param solutions the solutions that are meant to be accepted, the main solution first
 * @param skipped a line for each program that cannot be run on this machine
 */
public record Jury(List<InputValidator> validators, List<Program> solutions, List<String> skipped) {
    public static final Jury NONE = new Jury(List.of(), List.of(), List.of());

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
