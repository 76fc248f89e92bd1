package dev.solverkit.games;

import java.util.function.IntConsumer;

/** A {@link Game} whose positions are the numbers from 0 up, which lets the engine work on primitive arrays. */
@FunctionalInterface
public interface NumberedGame {
    /** Calls {@code to} with each position that one move leads to. Every call must give the same positions. */
    void moves(int position, IntConsumer to);

    /** Tells whether the player who cannot move wins instead of losing. */
    default boolean isMisere() {
        return false;
    }
}
