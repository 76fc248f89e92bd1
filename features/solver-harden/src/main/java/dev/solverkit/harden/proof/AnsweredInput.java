package dev.solverkit.harden.proof;

import dev.solverkit.exec.data.Content;
import dev.solverkit.inputs.choice.Generated;
import dev.solverkit.inputs.choice.InputText;

/**
 * A legal input, with an answer that no solution has contradicted. Both are valid until their {@link SearchedProblem}
 * is closed.
 */
public record AnsweredInput(Generated made, Content input, Content answer) {
    /** Returns the input in the encoding of {@link InputText}. */
    public String text() {
        return made.input();
    }
}
