package dev.solverkit.api;

/** Judges outputs, for a problem that has several correct ones. Implement it on the problem's {@link Solver}. */
public interface Checker {
    /**
     * Returns normally if the output is correct, and calls {@code output.reject(...)} if it is wrong.
     *
     * <p>Any {@link InputException} from {@code output}, or an unread token there, is a wrong answer. An {@code
     * InputException} from the other two, or any other exception, is a judging error.
     *
     * @param input the test case
     * @param output what the solver printed
     * @param answer an output that is known to be correct
     */
    void check(Input input, Input output, Input answer);
}
