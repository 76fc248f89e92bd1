package dev.solverkit.patterns.fit;

import dev.solverkit.patterns.evidence.Data;
import dev.solverkit.patterns.evidence.Referee;
import dev.solverkit.patterns.rule.Count;
import dev.solverkit.patterns.rule.Expression;
import dev.solverkit.patterns.rule.Membership;
import dev.solverkit.patterns.rule.Operator;
import dev.solverkit.patterns.rule.Periodic;
import dev.solverkit.patterns.rule.Recurrence;
import dev.solverkit.patterns.rule.Series;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The rules that can be worked out from the answers, with no search: periods, polynomials and recurrences. */
public final class Sequences {
    private static final int MAX_MODULUS = 12;

    /** So many first terms may be left out. */
    private static final int MAX_SKIPPED = 4;

    private static final int MAX_POINTS = 1000;

    private Sequences() {}

    public static void offer(Data data, Referee referee) {
        referee.offer(data.expressionOf(data.answer(data.smaller() - 1)));
        List<Expression.Variable> variables = data.given();
        if (data.isNumeric() && !variables.isEmpty()) {
            int stride = Math.max(1, data.smaller() / MAX_POINTS) | 1;
            List<long[]> points = IntStream.iterate(
                            data.tiny(), input -> input < data.smaller(), input -> input + stride)
                    .filter(input -> !data.isLarge(input))
                    .mapToObj(input -> LongStream.concat(
                                    variables.stream().mapToLong(variable -> variable.at(data.point(input))),
                                    LongStream.of(data.answer(input)))
                            .toArray())
                    .toList();
            Polynomials.fit(points, List.<Expression>copyOf(variables)).ifPresent(referee::offer);
        }
        if (data.isSequence()) {
            Series series = seriesOf(data, variables.get(0).index());
            Periodic.fit(series, data::expressionOf, data.isNumeric())
                    .filter(found -> found.values().size() > 1)
                    .ifPresent(referee::offer);
            for (int skipped = 0; data.isNumeric() && skipped <= Math.min(MAX_SKIPPED, data.tiny()); skipped++) {
                rulesOf(series.skip(skipped), data.moduli()).forEach(referee::offer);
            }
            for (int skipped = 0;
                    data.isNumeric() && referee.best().isEmpty() && skipped <= Math.min(MAX_SKIPPED, data.tiny());
                    skipped++) {
                for (long modulus : data.moduli()) {
                    Holonomic.fit(series.skip(skipped), modulus)
                            .ifPresent(found -> data.moduli().forEach(any -> referee.offer(new Count(found, any))));
                }
            }
            if (data.words().size() == 2) {
                offerPlaces(data, variables.get(0).index(), referee);
            }
        }
    }

    /** Places that are periodic make the answers so, which is found as that. */
    private static void offerPlaces(Data data, int variable, Referee referee) {
        for (int index = 0; index < 2; index++) {
            Expression.Word word = data.words().get(index);
            Series places = Series.of(IntStream.range(0, data.smaller())
                    .filter(input -> data.answer(input) == word.code())
                    .mapToLong(input -> data.point(input)[variable])
                    .toArray());
            for (int skipped = 0; skipped <= MAX_SKIPPED; skipped++) {
                // The squares from 1 up are simpler if they are counted from 1.
                for (int first = 0; first <= 1; first++) {
                    for (Expression term : rulesOf(
                            new Series(
                                    places.index(), first, places.skip(skipped).terms()),
                            List.of(Count.EXACT))) {
                        Membership condition = new Membership(new Expression.Variable(variable), term, first);
                        if (condition.term(first) < condition.term(first + 1L)) {
                            referee.offer(Expression.of(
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
        // Polynomials follow recurrences too, but nobody writes them so.
        if (rules.isEmpty()) {
            moduli.forEach(modulus -> Recurrence.fit(series, modulus).ifPresent(rules::add));
        }
        return rules;
    }

    /** Returns the longest run at equal steps that the smaller inputs end with. */
    private static Series seriesOf(Data data, int variable) {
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
}
