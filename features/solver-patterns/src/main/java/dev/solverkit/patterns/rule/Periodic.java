package dev.solverkit.patterns.rule;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongFunction;

/**
 * A periodic sequence, optionally with a constant added in each period.
 *
 * @param index computes a term's index from the input
 * @param start the index of the first of the values, from which on the sequence is periodic
 * @param values one period
 */
public record Periodic(Expression index, long start, List<Expression> values, long added) implements Expression {
    /**
     * Returns the shortest period that the terms end with, if it occurs at least twice in full. O(terms) time.
     *
     * @param answers turns a term into an expression
     * @param mayAdd whether to try a period with an added constant if there is no plain one
     */
    public static Optional<Periodic> fit(Series series, LongFunction<Expression> answers, boolean mayAdd) {
        long[] terms = series.terms();
        Optional<Periodic> plain = fit(terms, series, answers);
        if (plain.isPresent() || !mayAdd) {
            return plain;
        }
        long[] steps = new long[terms.length - 1];
        Arrays.setAll(steps, index -> Operator.SUBTRACT.apply(terms[index + 1], terms[index]));
        return fit(steps, series, Expression::of)
                .filter(ofSteps -> ofSteps.values().size() > 1)
                .map(ofSteps -> {
                    int from = (int) (ofSteps.start() - series.first());
                    int to = from + ofSteps.values().size();
                    return new Periodic(
                            series.index(),
                            ofSteps.start(),
                            Arrays.stream(terms, from, to).mapToObj(answers).toList(),
                            terms[to] - terms[from]);
                });
    }

    @Override
    public long at(long[] point) {
        long offset = Operator.SUBTRACT.apply(index.at(point), start);
        if (offset == Operator.UNDEFINED) {
            return offset;
        }
        long periods = Math.floorDiv(offset, values.size());
        return Operator.ADD.apply(
                values.get(Math.floorMod(offset, values.size())).at(point), Operator.MULTIPLY.apply(periods, added));
    }

    @Override
    public int cost() {
        long distinct = Set.copyOf(values).size();
        double bits = values.size() * Math.log((double) distinct) / Math.log(2);
        return 1
                + (int) Math.ceil(bits / 3)
                + Set.copyOf(values).stream()
                        .mapToInt(value -> Math.max(0, value.cost() - 1))
                        .sum()
                + (added == 0 ? 0 : Expression.Constant.costOf(added));
    }

    private static Optional<Periodic> fit(long[] terms, Series series, LongFunction<Expression> answers) {
        // The prefix function of the reversed terms gives the least period of every suffix.
        int last = terms.length - 1;
        int[] border = new int[terms.length];
        int best = 0;
        for (int length = 1; length < terms.length; length++) {
            int matched = border[length - 1];
            while (matched > 0 && terms[last - length] != terms[last - matched]) {
                matched = border[matched - 1];
            }
            border[length] = terms[last - length] == terms[last - matched] ? matched + 1 : 0;
            best = border[length] > border[best] && 2 * border[length] > length ? length : best;
        }
        int from = last - best;
        // A few terms may repeat by chance.
        return border[best] < Math.max(3, terms.length / 8)
                ? Optional.empty()
                : Optional.of(new Periodic(
                        series.index(),
                        series.first() + from,
                        Arrays.stream(terms, from, from + best + 1 - border[best])
                                .mapToObj(answers)
                                .toList(),
                        0));
    }
}
