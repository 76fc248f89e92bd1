package dev.solverkit.core.problem;

import dev.solverkit.exec.program.Program;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * The programs with which a package's jury has checked it.
 *
 * @param solutions those that are to be accepted, the main one first
 * @param skipped a line for each that cannot be run here
 */
public record Jury(List<InputValidator> validators, List<Program> solutions, List<String> skipped) {
    public static final Jury NONE = new Jury(List.of(), List.of(), List.of());

    /** Finds one. Only a search needs that. */
    public interface Finder {
        Jury find() throws IOException;
    }

    /**
     * An input validator.
     *
     * @param arguments by the name of a case
     * @param valid the exit codes for a legal input
     */
    public record InputValidator(Program program, Function<String, List<String>> arguments, Set<Integer> valid) {
        /** Returns one that a user has named. */
        public static InputValidator of(Program program) {
            return new InputValidator(program, name -> List.of(), Helpers.LEGAL_INPUT);
        }
    }
}
