package dev.solverkit.games.heap;

import java.util.Optional;
import java.util.function.LongBinaryOperator;

/**
 * A proved period: heap n + length has the same value as heap n, for each n from start on. Both are minimal.
 *
 * @param repeats the number of heaps, from the start on, for which the proof has to observe that equality
 */
public record Period(int start, int length, int repeats) {
    /** Returns the smallest heap that has the same value by this period. */
    int reduce(long heap) {
        return (int) (heap < start ? heap : start + (heap - start) % length);
    }

    /**
     * Searches the first {@code count} values for a provable period, in O(count) time.
     *
     * @param needed gives the number of repeats that prove a start and a length
     */
    static Optional<Period> find(char[] values, int count, LongBinaryOperator needed) {
        // The Z-algorithm on the reversed values: for each length, how far back the values equal those one length
        // earlier.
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
