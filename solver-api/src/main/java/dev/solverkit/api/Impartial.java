package dev.solverkit.api;

import java.util.List;

/** A solver whose problem may be an impartial game, for {@code --grundy}. */
public interface Impartial extends Solver {
    /**
     * Reads the same input as {@link #solve}, and returns the Sprague-Grundy value of each position that it asks about.
     *
     * @throws TooLargeException if the game is too large, or has no such values. The message gives the reason
     */
    List<Long> grundyValues(Input in);
}
