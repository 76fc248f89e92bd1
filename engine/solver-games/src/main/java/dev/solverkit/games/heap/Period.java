package dev.solverkit.games.heap;

import java.util.Optional;
import java.util.function.LongBinaryOperator;

/**
 * A proved period: the value of n + length is that of n, for each n from start on. Both are the least such.
 *
 * @param repeats for how many heaps from the start on the proof needs to see that
 */
public record Period(int start, int length, int repeats) {
    /** Returns the least heap of the same value that the period gives. */
    int reduce(long heap) {
        return (int) (heap < start ? heap : start + (heap - start) % length);
    }

    /**
     * Looks for one among the first values, in O(count) time.
     *
     * @param needed gives the repeats that prove a start and a length
     */
    static Optional<Period> find(char[] values, int count, LongBinaryOperator needed) {
        // The Z-algorithm, from the last value backwards: how far back the values agree with those a length before
        // them.
        int[] agreeing = new int[count];
        for (int length = 1, from = 0, to = 0; length < count; length++) {
            int run = length < to ? Math.min(to - length, agreeing[length - from]) : 0;
            while (length + run < count && values[count - 1 - run] == values[count - 1 - length - run]) {
                run++;
            }
            agreeing[length] = run;
            if (length + run > to) {
                from = length;
                to = length + run;
            }
            int start = count - length - run;
            if (run >= needed.applyAsLong(start, length)) {
                return Optional.of(new Period(start, length, (int) needed.applyAsLong(start, length)));
            }
        }
        return Optional.empty();
    }
}
