package dev.solverkit.inputs.shape;

import java.util.List;
import java.util.Set;

/**
 * The statement that a shape was read from.
 *
 * @param unread each sentence that may be a rule of the input, and that was not understood
 * @param guessedExponents has 5 if a bound that stands as 105 was taken for 10^5. A value above 105 is then doubtful
 */
public record StatementSource(String name, List<String> unread, Set<Integer> guessedExponents) {}
