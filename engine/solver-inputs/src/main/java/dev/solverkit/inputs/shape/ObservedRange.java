package dev.solverkit.inputs.shape;

import java.util.List;
import java.util.LongSummaryStatistics;

/**
 * The measures that a field has in the samples.
 *
 * @param lowest how many tokens have the minimum
 * @param groups how many arrays the tokens form. A token outside an array counts as one
 */
record ObservedRange(long min, long max, long count, long lowest, long groups) {
    static ObservedRange of(Columns columns, int field, TokenType type) {
        List<Scope> column = columns.of(field);
        LongSummaryStatistics all = column.stream().mapToLong(type::measure).summaryStatistics();
        return new ObservedRange(
                all.getMin(),
                all.getMax(),
                all.getCount(),
                column.stream()
                        .filter(token -> type.measure(token) == all.getMin())
                        .count(),
                columns.groups(field).size());
    }

    /** Returns how many tokens there are for each value of the range. */
    double density() {
        return count / ((double) max - (double) min + 1);
    }

    /** Returns the number of neighbouring pairs within the arrays. */
    long pairs() {
        return count - groups;
    }

    /** Tells whether two fields have similar magnitudes, so that their order is less likely to be chance. */
    boolean isLike(ObservedRange other) {
        return Math.max(max, other.max) <= 10.0 * Math.max(1, Math.min(max, other.max));
    }

    Bounds bounds() {
        return Bounds.of(min, max);
    }
}
