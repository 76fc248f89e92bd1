package dev.solverkit.patterns.rule;

/**
 * The condition that a value is a term of a rising sequence.
 *
 * @param term of the index, which is its one variable
 * @param first the least index
 */
public record Membership(Expression value, Expression term, long first) implements Expression {
    public long term(long index) {
        return term.at(new long[] {index});
    }

    @Override
    public long at(long[] point) {
        long sought = value.at(point);
        long index = first - 1;
        // It gallops, so as to ask for no term that is far too large.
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
