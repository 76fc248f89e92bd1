package dev.solverkit.statements.input;

import dev.solverkit.inputs.shape.StatedLayout;
import java.util.List;

/**
 * One way to read the layout of the input, in the statement's own symbols.
 *
 * @param sentences what the section on the input says, beside the layout
 * @param doubts what had to be guessed about the layout
 */
record Draft(StatedLayout layout, List<Sentence> sentences, List<String> doubts) {}
