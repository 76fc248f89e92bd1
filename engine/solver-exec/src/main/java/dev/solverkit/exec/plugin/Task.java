package dev.solverkit.exec.plugin;

import dev.solverkit.inputs.choice.Recipe;
import dev.solverkit.inputs.choice.RecordedChoices;
import dev.solverkit.inputs.reads.ReadPlan;

/** What a worker can be asked to call on its solver. */
public enum Task {
    /** Takes an input. */
    SOLVE,
    /** Takes an input. */
    BRUTE_FORCE,
    /** Takes an input, and returns its Grundy values. */
    GRUNDY,
    /** Takes a {@link Recipe}, and returns the bytes that {@link RecordedChoices#read} parses. */
    GENERATE,
    /**
     * Like {@link #GENERATE}, but makes the input from the solver's reads. The recipe starts with a {@link ReadPlan}.
     */
    BACKWARDS,
    /** Takes an input, and returns a line on who wins its game, or nothing. */
    EXPLAIN,
    /**
     * Calls the main method of a program that is no plugin. Takes its standard input, and its arguments with a zero
     * byte after each.
     */
    MAIN,
    /** Takes an input, an output and an answer, and fails with {@code WA} if the output is wrong. */
    CHECK
}
