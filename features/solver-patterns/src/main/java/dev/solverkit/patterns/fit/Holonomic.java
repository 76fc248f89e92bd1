package dev.solverkit.patterns.fit;

import dev.solverkit.patterns.rule.Expression;
import dev.solverkit.patterns.rule.PolynomialRecurrence;
import dev.solverkit.patterns.rule.Residues;
import dev.solverkit.patterns.rule.Series;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Fits recurrences whose coefficients are polynomials, by elimination modulo a prime. */
final class Holonomic {
    private static final int MAX_ORDER = 4;
    private static final int MAX_DEGREE = 3;
    private static final int MAX_EQUATIONS = 60;

    /** The form of a recurrence: its order, the degree of its polynomials, and whether it has an added polynomial. */
    private record Form(int order, int degree, boolean adds) {
        int unknowns() {
            return (order + (adds ? 2 : 1)) * (degree + 1);
        }
    }

    private static final List<Form> FORMS = IntStream.rangeClosed(1, MAX_ORDER)
            .boxed()
            .flatMap(order -> IntStream.rangeClosed(1, MAX_DEGREE)
                    .boxed()
                    .flatMap(degree -> Stream.of(new Form(order, degree, false), new Form(order, degree, true))))
            .sorted(Comparator.comparingInt(Form::unknowns))
            .toList();

    private Holonomic() {}

    /**
     * Returns the recurrence with the fewest coefficients that the terms follow, if there are more terms than it takes
     * to determine it.
     */
    static Optional<Expression> fit(Series series, long modulus) {
        Residues residues = Residues.of(modulus);
        for (Form form : FORMS) {
            // The divisor's leading coefficient is fixed at 1. Its degree is unknown, so each degree is tried.
            for (int highest = 0;
                    highest <= form.degree() && form.unknowns() <= series.terms().length - form.order();
                    highest++) {
                Optional<List<List<Long>>> polynomials = solve(series, form, highest, residues);
                if (polynomials.isPresent()) {
                    return Optional.of(new PolynomialRecurrence(series, polynomials.get()));
                }
            }
        }
        return Optional.empty();
    }

    private static Optional<List<List<Long>>> solve(Series series, Form form, int highest, Residues residues) {
        int width = form.degree() + 1;
        List<long[]> rows = new ArrayList<>();
        for (int at = form.order(); at < series.terms().length && rows.size() < MAX_EQUATIONS; at++) {
            long[] row = new long[highest + (form.order() + (form.adds() ? 1 : 0)) * width + 1];
            long index = residues.reduce(series.first() + at);
            long negated = residues.reduce(-residues.reduce(series.terms()[at]));
            long rightSide = residues.reduce(-fillPowers(row, 0, highest, negated, index, residues));
            for (int back = 1, from = highest; from < row.length - 1; back++, from += width) {
                long term = back <= form.order() ? residues.reduce(series.terms()[at - back]) : 1;
                fillPowers(row, from, width, term, index, residues);
            }
            row[row.length - 1] = rightSide;
            rows.add(row);
        }
        return residues.solve(rows).flatMap(residues::wholeNumbers).map(all -> {
            List<List<Long>> polynomials = new ArrayList<>();
            polynomials.add(Stream.concat(all.stream().limit(highest), Stream.of(all.get(all.size() - 1)))
                    .toList());
            for (int from = highest; from < all.size() - 1; from += width) {
                polynomials.add(all.subList(from, from + width));
            }
            polynomials.addAll(form.adds() ? List.of() : List.of(List.of()));
            return polynomials;
        });
    }

    /** Writes {@code first * base^k} for k from 0 to {@code count - 1} into a row, and returns the next such value. */
    private static long fillPowers(long[] row, int from, int count, long first, long base, Residues residues) {
        long value = first;
        for (int power = 0; power < count; power++) {
            row[from + power] = value;
            value = residues.times(value, base);
        }
        return value;
    }
}
