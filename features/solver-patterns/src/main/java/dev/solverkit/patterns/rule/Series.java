package dev.solverkit.patterns.rule;

import java.util.Arrays;

/**
 * The answers of a table in one variable, whose values are evenly spaced.
 *
 * @param index computes a term's index from the variable
 * @param first the index of the first term
 */
// The array is harmless, since equals is never called.
@SuppressWarnings("ArrayRecordComponent")
public record Series(Expression index, long first, long[] terms) {
    /** Returns a series whose index is the variable itself, starting at 0. */
    public static Series of(long[] terms) {
        return new Series(new Expression.Variable(0), 0, terms);
    }

    public Series skip(int count) {
        return new Series(index, first + count, Arrays.copyOfRange(terms, Math.min(count, terms.length), terms.length));
    }
}
