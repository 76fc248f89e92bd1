package dev.solverkit.patterns.rule;

/**
 * The condition that a value is a term of an increasing sequence.
 *
 * @param term the formula of a term, whose only variable is the index
 * @param first the first index
 */
public record Membership(Expression value, Expression term, long first) implements Expression {
    public long term(long index) {
        return term.at(new long[] {index});
    }

    @Override
    public long at(long[] point) {
        long sought = value.at(point);
        long index = first - 1;
        // Galloping search, which never computes a term far beyond the value.
        for (long step = 1; step > 0 && step < 1L << 62; ) {
            long next = term(index + step);
            boolean fits = next != Operator.UNDEFINED && next <= sought;
            index += fits ? step : 0;
            step = fits ? 2 * step : step / 2;
        }
        return index >= first && term(index) == sought ? 1 : 0;
    }

    @Override
    public int cost() {
        return term.cost();
    }
}
