package dev.solverkit.harden.proof;

import dev.solverkit.exec.data.Content;
import dev.solverkit.inputs.choice.Generated;
import dev.solverkit.inputs.choice.InputText;

/** A legal input, with an answer to which no solution has objected. Both last as long as their {@link SearchedProblem}. */
public record AnsweredInput(Generated made, Content input, Content answer) {
    /** Returns the input as {@link InputText} holds it. */
    public String text() {
        return made.input();
    }
}
