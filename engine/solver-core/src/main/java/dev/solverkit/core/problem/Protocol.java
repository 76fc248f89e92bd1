package dev.solverkit.core.problem;

import dev.solverkit.core.Remedy;
import dev.solverkit.core.UsageException;
import dev.solverkit.exec.program.Program;

/** How a solution and the judge take turns on a case. */
public sealed interface Protocol {
    /** The solution reads the input and prints an output, which is then checked. */
    Protocol BATCH = new Validated(false, 1);

    /**
     * A protocol of the Kattis format, which the output validator leads.
     *
     * @param interactive whether the solution talks to the validator
     * @param passes how many times the validator may have the solution run on one case
     */
    record Validated(boolean interactive, int passes) implements Protocol {}

    /** The solution talks to an interactor with testlib's convention. */
    record Interactor(Program program) implements Protocol {}

    /** Returns the refusal of an interactive problem's samples, which show a dialogue and are not what an interactor reads. */
    static UsageException samplesAreNoTests(String file) {
        return new UsageException(
                file + " is interactive, so its samples are no tests", Remedy.GIVE_INTERACTOR_AND_TESTS);
    }
}
