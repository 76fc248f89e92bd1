package dev.solverkit.stones;

import dev.solverkit.api.Input;
import dev.solverkit.api.TooLargeException;
import java.util.function.IntPredicate;

/** An input: the growth K, and the range of pile sizes with {@code from <= to}. */
record Query(long growth, long from, long to) {
    static final String FORMAT = "K X Y";
    static final String SOURCE = "https://dmoj.ca/problem/dmopc17c2p5";

    static Query read(Input in) {
        long growth = in.nextLong("K", 0, Long.MAX_VALUE);
        long x = in.nextLong("X", 0, Long.MAX_VALUE);
        long y = in.nextLong("Y", 0, Long.MAX_VALUE);
        in.expectEnd();
        return new Query(growth, Math.min(x, y), Math.max(x, y));
    }

    /**
     * Returns the largest pile. If it exceeds {@code max}, this throws a {@link TooLargeException} that mentions the
     * purpose.
     */
    int largestPile(int max, String purpose) {
        if (to > max) {
            throw new TooLargeException("X and Y must be at most " + max + " " + purpose + ", but one is " + to);
        }
        return (int) to;
    }

    /**
     * Returns the growth capped at the largest pile. No move can take more than that, so the game is the same, and sums
     * cannot overflow.
     */
    int clampedGrowth() {
        return Math.toIntExact(Math.min(growth, to));
    }

    long count(IntPredicate isWon) {
        long count = 0;
        for (int pile = Math.toIntExact(from); pile <= to; pile++) {
            count += isWon.test(pile) ? 1 : 0;
        }
        return count;
    }
}
