package dev.solverkit.inputs.shape;

import java.util.List;
import java.util.LongSummaryStatistics;

/**
 * The measures that a field has in the tests, and the constant bounds that they suggest. A few tokens show little of a
 * range, so it is widened to a typical bound, such as a power of ten. Many tokens show the whole range.
 *
 * @param lowest how many tokens have the minimum
 */
record ObservedRange(long min, long max, long count, long lowest) {
    private static final int MANY = 50;

    /** Nearly every problem allows sizes up to this. */
    private static final int ANY_SIZE = 10;

    static ObservedRange of(List<Scope> column, TokenType type) {
        LongSummaryStatistics all = column.stream().mapToLong(type::measure).summaryStatistics();
        return new ObservedRange(
                all.getMin(),
                all.getMax(),
                all.getCount(),
                column.stream()
                        .filter(token -> type.measure(token) == all.getMin())
                        .count());
    }

    /** Tells whether there are so many tokens for each value of the range that a wider range would have shown. */
    boolean isFull() {
        return count >= 3 * ((double) max - (double) min + 1);
    }

    Bounds usualValue() {
        return Bounds.of(min, max);
    }

    /** Returns the widest bounds for a value. A number outside any loop is seldom limited to less than 100. */
    Bounds widestValue(boolean isRepeated) {
        if (isFull() && (min < max || max <= 2 || isRepeated)) {
            return usualValue();
        }
        long largest = Math.max(max, -min);
        // A value a little above 10^9, such as a modulus, is no sign that values may exceed 32 bits.
        long reach = count >= MANY
                ? max
                : largest > 1_000_000_000 && largest <= Integer.MAX_VALUE
                        ? largest
                        : roundUp(largest, isRepeated ? 10 : 100);
        return Bounds.of(
                min >= 0 ? floor(1) : count >= MANY ? min : Math.min(min, -reach),
                max <= 1 && min >= 0 || max < 0 ? max : reach);
    }

    /**
     * Returns the usual bounds for a size.
     *
     * @param least the smallest size for which none of the loops that it counts is empty
     */
    Bounds usualSize(long least) {
        return Bounds.of(min <= 3 ? min : floor(least), Math.max(max, ANY_SIZE));
    }

    Bounds widestSize(long least) {
        return Bounds.of(floor(least), Math.max(ANY_SIZE, count >= MANY ? max : roundUp(max, ANY_SIZE)));
    }

    /** Returns the lower bound. A small minimum that occurs repeatedly is taken to be the real bound. */
    private long floor(long usual) {
        return (lowest >= 3 || count >= MANY) && min <= 5 && min < max ? min : Math.min(min, usual);
    }

    /**
     * Rounds up to a power of ten that is at least {@code least}. A round number such as 200000 is already a bound, and
     * stays.
     */
    private static long roundUp(long number, long least) {
        long power = least;
        while (power < number && power <= Long.MAX_VALUE / 10) {
            power *= 10;
        }
        return power < number || (number >= 100 && number % (power / 10) == 0) ? number : power;
    }
}
