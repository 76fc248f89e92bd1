package dev.solverkit.games;

import dev.solverkit.api.Outcome;

/**
 * Encodes a position's outcome and the length of best play in one int, its state. A win in d moves is -(2d + 1), a loss
 * in d moves is -2d, and any positive number is a draw.
 */
final class PackedOutcome {
    static final int DRAW = 1;

    private PackedOutcome() {}

    static int atEnd(Outcome outcome) {
        return outcome == Outcome.DRAW ? DRAW : outcome == Outcome.WIN ? -1 : 0;
    }

    static Outcome outcome(int state) {
        return state > 0 ? Outcome.DRAW : isLoss(state) ? Outcome.LOSS : Outcome.WIN;
    }

    /** The state must not be a draw. */
    static boolean isLoss(int state) {
        return (state & 1) == 0;
    }

    /** The state must not be a draw. */
    static int movesToEnd(int state) {
        return -state >> 1;
    }

    /** Returns the state of a position whose best move leads to the given state. */
    static int before(int state) {
        return state > 0 ? DRAW : isLoss(state) ? state - 3 : state - 1;
    }

    /** Ranks a move by the state that it leads to: a fast win is highest, then a draw, and then a slow loss. */
    static int preference(int state) {
        return state > 0 ? 0 : isLoss(state) ? Integer.MAX_VALUE + state : Integer.MIN_VALUE - state;
    }
}
