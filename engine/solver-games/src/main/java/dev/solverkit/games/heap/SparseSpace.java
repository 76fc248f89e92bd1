package dev.solverkit.games.heap;

import java.util.stream.LongStream;

/**
 * Classifies heaps as common or rare, by the parity of some bits of the value and optionally of the size. A split into
 * two common heaps can only reach a value that would make the heap rare. So all the common values that a heap can reach
 * come from the few splits with a rare part. This holds for any choice of bits, and a good choice makes nearly all
 * heaps common.
 */
final class SparseSpace {
    private final int mask;

    /** 1 if the parity of the size is included, and otherwise 0. */
    private final int bySize;

    private final int takenParity;

    private SparseSpace(int mask, int bySize, int takenParity) {
        this.mask = mask;
        this.bySize = bySize;
        this.takenParity = takenParity;
    }

    /**
     * Returns the classification with the fewest rare heaps so far. O(count + ceiling log ceiling) time.
     *
     * @param ceiling a power of two above every value
     */
    static SparseSpace best(char[] values, int count, int ceiling, long[] toTwo) {
        int takenParity = toTwo.length == 0 ? 0 : (int) toTwo[0] & 1;
        boolean sizeMayCount = LongStream.of(toTwo).allMatch(taken -> (taken & 1) == takenParity);
        int[] rareLessCommon = new int[2 * ceiling];
        for (int heap = 1; heap < count; heap++) {
            rareLessCommon[values[heap] << 1 | (heap ^ takenParity) & 1]++;
        }
        // The Walsh-Hadamard transform turns the count of each value into rare minus common for each choice of bits.
        for (int bit = 1; bit < rareLessCommon.length; bit *= 2) {
            for (int index = 0; index < rareLessCommon.length; index++) {
                if ((index & bit) == 0) {
                    int with = rareLessCommon[index | bit];
                    rareLessCommon[index | bit] = rareLessCommon[index] - with;
                    rareLessCommon[index] += with;
                }
            }
        }
        int best = 0;
        for (int choice = 0; choice < rareLessCommon.length; choice += sizeMayCount ? 1 : 2) {
            best = rareLessCommon[choice] < rareLessCommon[best] ? choice : best;
        }
        return new SparseSpace(best >> 1, best & 1, takenParity);
    }

    /** Tells whether a heap would be common if it had a value. */
    boolean isCommon(int heap, int value) {
        return ((Integer.bitCount(value & mask) ^ bySize & (heap ^ takenParity)) & 1) != 0;
    }
}
