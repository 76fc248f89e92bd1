package dev.solverkit.patterns.rule;

import java.util.Arrays;

/**
 * Answers in one value, at equal steps.
 *
 * @param index gives a term's index from the value
 * @param first the index of the first term
 */
// It is never compared.
@SuppressWarnings("ArrayRecordComponent")
public record Series(Expression index, long first, long[] terms) {
    /** Returns the terms as those of the indexes from 0. */
    public static Series of(long[] terms) {
        return new Series(new Expression.Variable(0), 0, terms);
    }

    public Series skip(int count) {
        return new Series(index, first + count, Arrays.copyOfRange(terms, Math.min(count, terms.length), terms.length));
    }
}
