package dev.solverkit.games;

/** One of the two players of a partisan game. */
public enum Side {
    LEFT,
    RIGHT;

    /** Returns the opponent. */
    public Side other() {
        return this == LEFT ? RIGHT : LEFT;
    }
}
