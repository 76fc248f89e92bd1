package dev.solverkit.stones;

import java.util.List;

/**
 * Two players take stones from one pile. The first move takes exactly 1. After a move of t, the next takes from 1 to
 * t + K, where K is called the growth here. Whoever takes the last stone wins. Exact for every {@code long}, and safe
 * to call from many threads.
 */
public final class StonesGame {
    private StonesGame() {}

    /**
     * Returns how many piles from x to y, both included and in either order, the first player wins. An empty pile is
     * a loss. O(log max(x, y)) time.
     *
     * @throws IllegalArgumentException if an argument is negative
     */
    public static long countWins(long growth, long x, long y) {
        if (growth < 0 || x < 0 || y < 0) {
            throw new IllegalArgumentException(
                    "growth, x and y must be at least 0, but are " + growth + ", " + x + " and " + y);
        }
        WholePiles piles = new WholePiles(growth, Math.max(x, y));
        return piles.winsUpTo(Math.max(x, y)) - piles.winsUpTo(Math.min(x, y) - 1);
    }

    /**
     * Returns the least first take that would win the pile if the first move could take any number. The first player
     * wins the real game exactly if this is 1. O(log pile) time.
     *
     * @throws IllegalArgumentException unless growth ≥ 0 and pile ≥ 1
     */
    public static long leastWinningTake(long growth, long pile) {
        if (growth < 0 || pile < 1) {
            throw new IllegalArgumentException(
                    "growth must be at least 0 and pile at least 1, but they are " + growth + " and " + pile);
        }
        List<Long> parts = new WholePiles(growth, pile).decompose(pile);
        return parts.get(parts.size() - 1);
    }
}
