package dev.solverkit.exec.worker;

import dev.solverkit.inputs.choice.Recipe;
import dev.solverkit.inputs.choice.RecordedChoices;
import dev.solverkit.inputs.reads.ReadPlan;

/** What a worker can be asked to call on its solver. */
public enum Task {
    /** Takes an input. */
    SOLVE,
    /** Takes an input. */
    BRUTE_FORCE,
    /** Takes an input, and gives its Grundy values. */
    GRUNDY,
    /** Takes a {@link Recipe}, and gives what {@link RecordedChoices#read} reads. */
    GENERATE,
    /** The same, but the input is made of what the solver reads. The recipe starts with a {@link ReadPlan}. */
    BACKWARDS,
    /** Takes an input, and gives one line on how its game is won, or nothing. */
    EXPLAIN,
    /** Takes the standard input and the arguments, each ended by a zero byte, of a program that is no plugin. */
    MAIN,
    /** Takes an input, an output and an answer, and fails with {@code WA} if the output is wrong. */
    CHECK
}
