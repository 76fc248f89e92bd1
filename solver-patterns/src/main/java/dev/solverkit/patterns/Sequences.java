package dev.solverkit.patterns;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The rules that can be worked out from the answers, with no search: periods, polynomials and recurrences. */
final class Sequences {
    private static final int MAX_MODULUS = 12;

    /** So many first terms may be left out. */
    private static final int MAX_SKIPPED = 4;

    private static final int MAX_POINTS = 1000;

    private Sequences() {}

    static void offer(Data data, Referee referee) {
        referee.offer(data.expressionOf(data.answer(data.smaller() - 1)));
        List<Integer> variables = data.variables();
        if (data.isNumeric() && !variables.isEmpty()) {
            int stride = Math.max(1, data.smaller() / MAX_POINTS) | 1;
            List<long[]> points = IntStream.iterate(
                            data.tiny(), input -> input < data.smaller(), input -> input + stride)
                    .mapToObj(input -> LongStream.concat(
                                    variables.stream().mapToLong(variable -> data.point(input)[variable]),
                                    LongStream.of(data.answer(input)))
                            .toArray())
                    .toList();
            Polynomials.fit(
                            points,
                            variables.stream()
                                    .<Expression>map(Expression.Variable::new)
                                    .toList())
                    .ifPresent(referee::offer);
        }
        if (variables.size() == 1) {
            Series series = Series.of(data, variables.get(0));
            Periodic.fit(series, data::expressionOf, data.isNumeric())
                    .filter(found -> found.values().size() > 1)
                    .ifPresent(referee::offer);
            for (int skipped = 0; data.isNumeric() && skipped <= Math.min(MAX_SKIPPED, data.tiny()); skipped++) {
                rulesOf(series.skip(skipped), Recurrence.MODULI).forEach(referee::offer);
            }
            if (data.words().size() == 2) {
                offerPlaces(data, variables.get(0), referee);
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
                            List.of(Recurrence.EXACT))) {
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
}
