package dev.solverkit.patterns.fit;

import dev.solverkit.patterns.rule.Count;
import dev.solverkit.patterns.rule.Expression;
import dev.solverkit.patterns.rule.Membership;
import dev.solverkit.patterns.rule.Operator;
import dev.solverkit.patterns.rule.Periodic;
import dev.solverkit.patterns.rule.Recurrence;
import dev.solverkit.patterns.rule.Series;
import dev.solverkit.patterns.selection.Dataset;
import dev.solverkit.patterns.selection.RuleSelector;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Offers the rules that can be computed from the answers without a search: constants, periods, polynomials and
 * recurrences.
 */
public final class DirectFits {
    private static final int MAX_MODULUS = 12;

    /** Up to this many leading terms may be exceptions. */
    private static final int MAX_SKIPPED = 4;

    private static final int MAX_POINTS = 1000;

    private DirectFits() {}

    public static void offer(Dataset data, RuleSelector selector) {
        selector.offer(data.expressionOf(data.answer(data.trainingSize() - 1)));
        List<Expression.Variable> variables = data.statedVariables();
        if (data.isNumeric() && !variables.isEmpty()) {
            int stride = Math.max(1, data.trainingSize() / MAX_POINTS) | 1;
            List<long[]> points = IntStream.iterate(
                            data.tinyCount(), input -> input < data.trainingSize(), input -> input + stride)
                    .filter(input -> !data.isLarge(input))
                    .mapToObj(input -> LongStream.concat(
                                    variables.stream().mapToLong(variable -> variable.at(data.point(input))),
                                    LongStream.of(data.answer(input)))
                            .toArray())
                    .toList();
            Polynomials.fit(points, List.<Expression>copyOf(variables)).ifPresent(selector::offer);
        }
        if (data.isSequence()) {
            Series series = seriesOf(data, variables.get(0).index());
            Periodic.fit(series, data::expressionOf, data.isNumeric())
                    .filter(found -> found.values().size() > 1)
                    .ifPresent(selector::offer);
            for (int skipped = 0; data.isNumeric() && skipped <= Math.min(MAX_SKIPPED, data.tinyCount()); skipped++) {
                rulesOf(series.skip(skipped), data.moduli()).forEach(selector::offer);
            }
            for (int skipped = 0;
                    data.isNumeric() && selector.best().isEmpty() && skipped <= Math.min(MAX_SKIPPED, data.tinyCount());
                    skipped++) {
                for (long modulus : data.moduli()) {
                    Holonomic.fit(series.skip(skipped), modulus)
                            .ifPresent(found -> data.moduli().forEach(any -> selector.offer(new Count(found, any))));
                }
            }
            if (data.words().size() == 2) {
                offerPositions(data, variables.get(0).index(), selector);
            }
        }
    }

    /**
     * For a sequence of two words, offers rules for the positions of each word. Periodic positions need no rule here,
     * since the answers are then periodic too.
     */
    private static void offerPositions(Dataset data, int variable, RuleSelector selector) {
        for (int index = 0; index < 2; index++) {
            Expression.Word word = data.words().get(index);
            Series positions = Series.of(IntStream.range(0, data.trainingSize())
                    .filter(input -> data.answer(input) == word.code())
                    .mapToLong(input -> data.point(input)[variable])
                    .toArray());
            for (int skipped = 0; skipped <= MAX_SKIPPED; skipped++) {
                // Try both first indexes: 1, 4, 9 is simplest when counted from 1.
                for (int first = 0; first <= 1; first++) {
                    for (Expression term : rulesOf(
                            new Series(
                                    positions.index(),
                                    first,
                                    positions.skip(skipped).terms()),
                            List.of(Count.EXACT))) {
                        Membership condition = new Membership(new Expression.Variable(variable), term, first);
                        if (condition.term(first) < condition.term(first + 1L)) {
                            selector.offer(Expression.of(
                                    Operator.IF, condition, word, data.words().get(1 - index)));
                        }
                    }
                }
            }
        }
    }

    private static List<Expression> rulesOf(Series series, List<Long> moduli) {
        List<Expression> rules = new ArrayList<>();
        IntStream.rangeClosed(1, MAX_MODULUS)
                .forEach(modulus -> Polynomials.fit(series, modulus).ifPresent(rules::add));
        // Polynomials satisfy recurrences too, but nobody writes them that way.
        if (rules.isEmpty()) {
            moduli.forEach(modulus -> Recurrence.fit(series, modulus).ifPresent(rules::add));
        }
        return rules;
    }

    /** Returns the longest evenly spaced run at the end of the training inputs. */
    private static Series seriesOf(Dataset data, int variable) {
        int last = data.trainingSize() - 1;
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
}
