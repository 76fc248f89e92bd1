package dev.solverkit.cli.host;

import dev.solverkit.api.InputException;
import dev.solverkit.api.TooLargeException;
import dev.solverkit.cli.SolverCrashed;

/** Answers one short input after another. */
public interface Answerer {
    /**
     * Returns what is printed for an input.
     *
     * @throws InputException or {@link TooLargeException} if a solver refuses the input
     * @throws SolverCrashed if the solver or the program fails
     */
    String answer(String input);

    /** Says why there is no answer, as far as that is known. */
    String whySilent();
}
