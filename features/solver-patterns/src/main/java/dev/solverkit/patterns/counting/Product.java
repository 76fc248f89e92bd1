package dev.solverkit.patterns.counting;

import dev.solverkit.patterns.rule.Expression;
import dev.solverkit.patterns.rule.Operator;
import dev.solverkit.patterns.rule.Residues;
import java.util.ArrayList;
import java.util.List;

/**
 * A product and quotient of factorials, binomials and powers, known only up to a constant factor.
 *
 * @param above for each factor of the numerator, its proportional spellings, such as {@code 2**N} and {@code 2**(N -
 *     1)}
 * @param below the same for the denominator
 */
record Product(
        List<List<Expression>> above,
        List<List<Expression>> below,
        int cost,
        ScaledVector values,
        ScaledVector inverses) {
    Product times(Product other, Residues residues) {
        return new Product(
                joined(above, other.above),
                joined(below, other.below),
                cost + other.cost + 1,
                values.times(other.values, residues),
                inverses.times(other.inverses, residues));
    }

    Product inverse() {
        return new Product(below, above, cost, inverses, values);
    }

    /** Returns every combination of the factors' spellings. */
    List<Expression> spellings() {
        List<Expression> divisors = spellings(below);
        return spellings(above).stream()
                .flatMap(top -> divisors.stream()
                        .map(bottom -> below.isEmpty() ? top : Expression.of(Operator.DIVIDE_EXACTLY, top, bottom)))
                .toList();
    }

    private static List<Expression> spellings(List<List<Expression>> factors) {
        return factors.stream()
                .reduce((ones, others) -> ones.stream()
                        .flatMap(one -> others.stream().map(other -> Expression.of(Operator.MULTIPLY, one, other)))
                        .toList())
                .orElse(List.of(Expression.of(1)));
    }

    private static <T> List<T> joined(List<T> ones, List<T> others) {
        if (ones.isEmpty() || others.isEmpty()) {
            return ones.isEmpty() ? others : ones;
        }
        List<T> all = new ArrayList<>(ones);
        all.addAll(others);
        return all;
    }
}
