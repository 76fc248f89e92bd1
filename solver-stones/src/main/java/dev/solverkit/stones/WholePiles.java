package dev.solverkit.stones;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The whole piles up to a bound, with the number of won piles up to each. A pile is whole if taking all of it is the
 * only winning move.
 *
 * <p>Every pile up to K + 2 is whole, and only the last of those is stored. The next whole pile after W is W + V, for
 * the least whole V ≥ W − K. Any other pile plays like its remainder above the largest whole pile that fits. Whole
 * piles grow geometrically, so each method takes O(log bound) time.
 */
final class WholePiles {
    private long[] piles = new long[64];
    private long[] wins = new long[64];
    private int count = 1;

    WholePiles(long growth, long bound) {
        long lastSmall = growth > bound - 2 ? Math.max(bound, 1) : growth + 2;
        piles[0] = lastSmall;
        wins[0] = 1;
        int stepIndex = 0;
        for (long pile = lastSmall; pile < bound; count++) {
            while (piles[stepIndex] < pile - growth) {
                stepIndex++;
            }
            long step = stepIndex == 0 ? pile - growth : piles[stepIndex];
            if (step > bound - pile) {
                break;
            }
            if (count == piles.length) {
                piles = Arrays.copyOf(piles, 2 * count);
                wins = Arrays.copyOf(wins, 2 * count);
            }
            pile += step;
            piles[count] = pile;
            wins[count] = wins[count - 1] + wins[stepIndex];
        }
    }

    /** Returns how many of the piles from 1 to the given one the first player wins. */
    long winsUpTo(long pile) {
        long total = 0;
        long left = pile;
        for (int index = count - 1; index >= 0; index--) {
            // A mask of all ones if the whole pile fits. A branch here would be mispredicted half the time.
            long fits = left >= piles[index] ? -1 : 0;
            left -= piles[index] & fits;
            total += wins[index] & fits;
        }
        // The remainder is at most K + 2, and among those piles the first player wins only 1.
        return left > 0 ? total + 1 : total;
    }

    /** Splits a pile greedily into whole piles, the largest first. */
    List<Long> decompose(long pile) {
        List<Long> parts = new ArrayList<>();
        long left = pile;
        for (int index = count - 1; index >= 0; index--) {
            if (left >= piles[index]) {
                parts.add(piles[index]);
                left -= piles[index];
            }
        }
        if (left > 0) {
            parts.add(left);
        }
        return parts;
    }
}
