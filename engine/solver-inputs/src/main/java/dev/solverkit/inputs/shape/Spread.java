package dev.solverkit.inputs.shape;

import java.util.List;
import java.util.LongSummaryStatistics;

/**
 * The measures that a field has had, and what they say about its constant bounds. A few tokens show little of a range,
 * so it is widened to where bounds usually lie. Many tokens in a narrow range show all of it.
 *
 * @param lowest how often the least has occurred
 */
record Spread(long min, long max, long count, long lowest) {
    private static final int MANY = 50;

    /** So large a size is legal in nearly every problem. */
    private static final int ANY_SIZE = 10;

    static Spread of(List<Scope> column, TokenType type) {
        LongSummaryStatistics all = column.stream().mapToLong(type::measure).summaryStatistics();
        return new Spread(
                all.getMin(),
                all.getMax(),
                all.getCount(),
                column.stream()
                        .filter(token -> type.measure(token) == all.getMin())
                        .count());
    }

    boolean isFull() {
        return count >= 3 * ((double) max - (double) min + 1);
    }

    Bounds usualValue() {
        return Bounds.of(min, max);
    }

    /** A number that stands alone in an input is seldom limited to less than 100. */
    Bounds widestValue(boolean isRepeated) {
        if (isFull() && (min < max || max <= 2 || isRepeated)) {
            return usualValue();
        }
        long largest = Math.max(max, -min);
        // A value a little above 10^9, such as a modulus, is no sign that any goes beyond 32 bits.
        long reach = count >= MANY
                ? max
                : largest > 1_000_000_000 && largest <= Integer.MAX_VALUE
                        ? largest
                        : roundUp(largest, isRepeated ? 10 : 100);
        return Bounds.of(
                min >= 0 ? floor(1) : count >= MANY ? min : Math.min(min, -reach),
                max <= 1 && min >= 0 || max < 0 ? max : reach);
    }

    /** Takes the least with which nothing that it counts is empty. */
    Bounds usualSize(long least) {
        return Bounds.of(min <= 3 ? min : floor(least), Math.max(max, ANY_SIZE));
    }

    Bounds widestSize(long least) {
        return Bounds.of(floor(least), Math.max(ANY_SIZE, count >= MANY ? max : roundUp(max, ANY_SIZE)));
    }

    /** A small least value that comes again and again is the real bound. */
    private long floor(long usual) {
        return (lowest >= 3 || count >= MANY) && min <= 5 && min < max ? min : Math.min(min, usual);
    }

    /** Returns the next power of ten from some on, unless the number is as round as a bound. */
    private static long roundUp(long number, long least) {
        long power = least;
        while (power < number && power <= Long.MAX_VALUE / 10) {
            power *= 10;
        }
        return power < number || (number >= 100 && number % (power / 10) == 0) ? number : power;
    }
}
