package dev.solverkit.powers;

/** Vasya moves first, then Petya. */
public enum Player {
    VASYA("Vasya"),
    PETYA("Petya");

    private final String displayName;

    Player(String displayName) {
        this.displayName = displayName;
    }

    /** Returns the name as the judge expects it. */
    public String displayName() {
        return displayName;
    }

    static Player winnerOf(int nimSum) {
        return nimSum != 0 ? VASYA : PETYA;
    }
}
