package dev.solverkit.inputs.shape;

import java.util.List;

/**
 * The statement that a shape was read from.
 *
 * @param unread each sentence that may be a rule of the input, and that was not understood
 */
public record StatementSource(String name, List<String> unread) {}
