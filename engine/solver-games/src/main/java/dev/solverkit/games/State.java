package dev.solverkit.games;

import dev.solverkit.api.Outcome;

/**
 * A position's outcome and the length of best play from it, in one int. A win or a loss in d moves is -(2d + 1) or -2d, and
 * anything positive is a draw.
 */
final class State {
    static final int DRAW = 1;

    private State() {}

    static int atEnd(Outcome outcome) {
        return outcome == Outcome.DRAW ? DRAW : outcome == Outcome.WIN ? -1 : 0;
    }

    static Outcome outcome(int state) {
        return state > 0 ? Outcome.DRAW : isLoss(state) ? Outcome.LOSS : Outcome.WIN;
    }

    /** Takes one that is no draw. */
    static boolean isLoss(int state) {
        return (state & 1) == 0;
    }

    /** Takes one that is no draw. */
    static int movesToEnd(int state) {
        return -state >> 1;
    }

    /** Returns the state of a position whose best move leads to this one. */
    static int before(int state) {
        return state > 0 ? DRAW : isLoss(state) ? state - 3 : state - 1;
    }

    /** Tells how good it is to move to a state: a fast win is best, then a draw, and then a slow loss. */
    static int appeal(int state) {
        return state > 0 ? 0 : isLoss(state) ? Integer.MAX_VALUE + state : Integer.MIN_VALUE - state;
    }
}
