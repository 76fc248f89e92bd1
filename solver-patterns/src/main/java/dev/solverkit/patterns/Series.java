package dev.solverkit.patterns;

import java.util.Arrays;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/**
 * Answers in one value, at equal steps.
 *
 * @param index gives a term's index from the value
 * @param first the index of the first term
 */
// It is never compared.
@SuppressWarnings("ArrayRecordComponent")
record Series(Expression index, long first, long[] terms) {
    /** Returns the terms as those of the indexes from 0. */
    static Series of(long[] terms) {
        return new Series(new Expression.Variable(0), 0, terms);
    }

    /** Returns the longest run at equal steps that the smaller inputs end with. */
    static Series of(Data data, int variable) {
        int last = data.smaller() - 1;
        IntToLongFunction values = input -> data.point(input)[variable];
        long step = values.applyAsLong(last) - values.applyAsLong(last - 1);
        int from = last - 1;
        while (from > 0 && values.applyAsLong(from) - values.applyAsLong(from - 1) == step) {
            from--;
        }
        long[] terms = IntStream.rangeClosed(from, last).mapToLong(data::answer).toArray();
        Expression value = new Expression.Variable(variable);
        if (step <= 1) {
            return new Series(value, values.applyAsLong(from), terms);
        }
        long rest = Math.floorMod(values.applyAsLong(from), step);
        return new Series(
                Expression.of(Operator.DIVIDE_EXACTLY, Expression.linear(1, value, -rest), Expression.of(step)),
                Math.floorDiv(values.applyAsLong(from), step),
                terms);
    }

    Series skip(int count) {
        return new Series(index, first + count, Arrays.copyOfRange(terms, Math.min(count, terms.length), terms.length));
    }
}
