package dev.solverkit.powers;

import dev.solverkit.games.Roots;
import java.math.BigInteger;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * Two players pick a free number from 1 to n in turn, which bars it and all its powers. Whoever cannot move loses.
 * Exact for every {@code long}, and safe to call from many threads.
 *
 * <p>The game is a sum of the number 1 and of chains x, x², x³, ..., one for each x ≥ 2 that is no perfect power.
 */
public final class PowersGame {
    private PowersGame() {}

    /**
     * Returns who wins under best play. O(log n) roots.
     *
     * @throws IllegalArgumentException unless n ≥ 1
     */
    public static Player winner(long n) {
        return Player.winnerOf(nimSum(chainCounts(n)));
    }

    /**
     * Returns winning first picks in ascending order: at least one if Vasya wins, and at most one for each chain
     * length.
     *
     * @throws IllegalArgumentException unless n ≥ 1
     */
    public static List<Long> winningMoves(long n) {
        long[] counts = chainCounts(n);
        int nimSum = nimSum(counts);
        Set<Long> picks = new TreeSet<>();
        if (nimSum == 1) {
            picks.add(1L);
        }
        for (int length = 1; length < counts.length; length++) {
            int wanted = ChainTable.value(length) ^ nimSum;
            if (counts[length] > 0 && wanted < ChainTable.value(length)) {
                BigInteger base = BigInteger.valueOf(leastBase(n, length));
                picks.add(base.pow(ChainTable.pickLeaving(length, wanted)).longValueExact());
            }
        }
        return List.copyOf(picks);
    }

    /** Returns the number of chains of each length, indexed by length. */
    static long[] chainCounts(long n) {
        if (n < 1) {
            throw new IllegalArgumentException("n must be at least 1, but is " + n);
        }
        int longest = 63 - Long.numberOfLeadingZeros(n);
        long[] counts = new long[longest + 1];
        // First count the chains of each length or more. Every number from 2 to the root is x^j for exactly one base x,
        // whose chain is at least j times as long, so those with j > 1 are subtracted.
        for (int length = longest; length >= 1; length--) {
            long bases = Roots.floorRoot(n, length) - 1;
            for (int multiple = 2 * length; multiple <= longest; multiple += length) {
                bases -= counts[multiple];
            }
            counts[length] = bases;
        }
        for (int length = 1; length < longest; length++) {
            counts[length] -= counts[length + 1];
        }
        return counts;
    }

    static int nimSum(long[] chainCounts) {
        int sum = 1; // the number 1
        for (int length = 1; length < chainCounts.length; length++) {
            sum ^= (int) (chainCounts[length] & 1) * ChainTable.value(length);
        }
        return sum;
    }

    private static long leastBase(long n, int length) {
        long base = Roots.floorRoot(n, length + 1) + 1;
        while (isPerfectPower(base)) {
            base++;
        }
        return base;
    }

    private static boolean isPerfectPower(long number) {
        return IntStream.range(2, 63).anyMatch(k -> Roots.floorRoot(number, k) != Roots.floorRoot(number - 1, k));
    }
}
