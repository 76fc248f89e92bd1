package dev.solverkit.api;

/** How a game ends under best play, for the player to move. */
public enum Outcome {
    WIN,
    LOSS,
    /** Neither player can force a win, so play goes on for ever or ends in a tie. */
    DRAW;

    /** Returns the same result as the other player sees it. */
    public Outcome opposite() {
        return this == DRAW ? DRAW : this == WIN ? LOSS : WIN;
    }
}
