package dev.solverkit.api;

import java.util.List;

/** A solver whose problem may be an impartial game, for {@code --grundy}. */
public interface Impartial extends Solver {
    /**
     * Reads the same input as {@link #solve}, and returns the Sprague-Grundy value of each position that it asks about.
     *
     * @throws TooLargeException with the reason, also if the game has no such values
     */
    List<Long> grundyValues(Input in);
}
