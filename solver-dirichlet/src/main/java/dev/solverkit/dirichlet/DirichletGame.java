package dev.solverkit.dirichlet;

import dev.solverkit.api.Outcome;
import dev.solverkit.games.Roots;

/**
 * Two players add one box or one item in turn, and whoever makes boxes^items ≥ limit loses. Stas moves first, then
 * Masha. Exact for every {@code long}, and safe to call from many threads.
 */
public final class DirichletGame {
    private DirichletGame() {}

    /**
     * Returns the result for the player to move, who is Stas at the start. With two or more boxes it takes O(log limit)
     * power tests and one root. With one box it repeats that for up to log limit numbers of items.
     *
     * @throws IllegalArgumentException unless boxes ≥ 1, items ≥ 1 and boxes^items &lt; limit
     */
    public static Outcome outcome(long boxes, long items, long limit) {
        if (boxes < 1 || items < 1 || !isSafe(boxes, items, limit)) {
            throw new IllegalArgumentException(
                    "a position needs boxes >= 1, items >= 1 and boxes^items < limit, but is " + boxes + "^" + items
                            + " with limit " + limit);
        }
        if (boxes > 1) {
            return winsByDiagonal(boxes, (int) items, limit) ? Outcome.WIN : Outcome.LOSS;
        }
        // With one box, both players add items until adding a second box leaves the opponent a lost position.
        for (long grown = items; isSafe(2, grown, limit); grown++) {
            if (!winsByDiagonal(2, (int) grown, limit)) {
                return (grown - items) % 2 == 0 ? Outcome.WIN : Outcome.LOSS;
            }
        }
        return Outcome.DRAW;
    }

    /** Tells whether boxes^items &lt; limit, so that the position has not lost yet. */
    static boolean isSafe(long boxes, long items, long limit) {
        return limit > 1 && Roots.powerAtMost(boxes, items, limit - 1);
    }

    /**
     * Adding one box and one item does not change the winner while the position stays safe, so follow that diagonal to
     * its end.
     */
    private static boolean winsByDiagonal(long boxes, int items, long limit) {
        int steps = 0;
        while (isSafe(boxes + steps + 1, items + steps + 1L, limit)) {
            steps++;
        }
        return winsAtEdge(boxes + steps, items + steps, limit);
    }

    /**
     * At the end of a diagonal, a move of one kind makes the other kind unsafe for good, so only the parities matter.
     */
    private static boolean winsAtEdge(long boxes, int items, long limit) {
        int itemsLeft = 0;
        while (isSafe(boxes, items + itemsLeft + 1L, limit)) {
            itemsLeft++;
        }
        return itemsLeft % 2 == 1 || (Roots.floorRoot(limit - 1, items) - boxes) % 2 == 1;
    }
}
