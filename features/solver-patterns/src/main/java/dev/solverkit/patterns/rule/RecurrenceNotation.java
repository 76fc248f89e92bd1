package dev.solverkit.patterns.rule;

import static java.util.stream.Collectors.joining;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Writes the equations of recurrences for {@link Notation}. */
final class RecurrenceNotation {
    private RecurrenceNotation() {}

    /**
     * Writes a linear recurrence. If its factors add up to 1, it is written as a shorter recurrence with a constant,
     * such as 2 f(N-1) + 1.
     */
    static String equation(Recurrence recurrence, String index) {
        List<Long> factors = recurrence.factors;
        BigInteger constant = BigInteger.ZERO;
        if (factors.size() > 1 && factors.stream().mapToLong(Long::longValue).sum() == 1) {
            long[] shorter = factors.stream()
                    .limit(factors.size() - 1L)
                    .mapToLong(Long::longValue)
                    .toArray();
            shorter[0]--;
            Arrays.parallelPrefix(shorter, Long::sum);
            factors = LongStream.of(shorter).boxed().toList();
            List<BigInteger> terms =
                    recurrence.firstTerms().stream().map(BigInteger::valueOf).toList();
            constant = terms.get(shorter.length);
            for (int back = 1; back <= shorter.length; back++) {
                constant = constant.subtract(
                        BigInteger.valueOf(shorter[back - 1]).multiply(terms.get(shorter.length - back)));
            }
        }
        StringBuilder sum = new StringBuilder();
        for (int back = 1; back <= factors.size(); back++) {
            long factor = factors.get(back - 1);
            if (factor != 0) {
                sum.append(factor < 0 ? " - " : " + ")
                        .append(Math.abs(factor) == 1 ? "" : Math.abs(factor) + " ")
                        .append("f(" + index + "-" + back + ")");
            }
        }
        sum.append(constant.signum() == 0 ? "" : (constant.signum() < 0 ? " - " : " + ") + constant.abs());
        return "f(" + index + ") =" + sum.toString().replaceFirst("^ \\+", "")
                + (recurrence.modulus == Count.EXACT ? "" : " modulo " + recurrence.modulus);
    }

    static String equation(PolynomialRecurrence recurrence, String name) {
        List<String> parts = new ArrayList<>(List.of(name));
        List<Long> signs = new ArrayList<>();
        List<Expression> products = new ArrayList<>();
        for (int back = 1; back <= recurrence.order() + 1; back++) {
            List<Long> polynomial = recurrence.polynomials.get(back);
            long sign = polynomial.stream()
                    .filter(factor -> factor != 0)
                    .reduce((lower, higher) -> higher)
                    .map(Math::signum)
                    .map(Float::longValue)
                    .orElse(0L);
            Expression factor = polynomial(polynomial, sign);
            Expression term = new Expression.Variable(back);
            parts.add("f(" + name + "-" + back + ")");
            signs.add(sign);
            products.add(
                    back > recurrence.order()
                            ? factor
                            : factor.equals(Expression.of(1)) ? term : Expression.of(Operator.MULTIPLY, factor, term));
        }
        Expression sum = Expression.sum(signs, products);
        Expression divisor = polynomial(recurrence.polynomials.get(0), 1);
        return "f(" + name + ") = "
                + new Notation(parts)
                        .text(
                                divisor.equals(Expression.of(1))
                                        ? sum
                                        : Expression.of(Operator.DIVIDE_EXACTLY, sum, divisor));
    }

    /** Returns {@code sign} times a polynomial, given its coefficients from the lowest power up. */
    private static Expression polynomial(List<Long> factors, long sign) {
        Expression variable = new Expression.Variable(0);
        List<Integer> powers = IntStream.iterate(factors.size() - 1, power -> power >= 0, power -> power - 1)
                .boxed()
                .toList();
        return Expression.sum(
                powers.stream().map(power -> sign * factors.get(power)).toList(),
                powers.stream()
                        .map(power -> power == 0
                                ? Expression.of(1)
                                : power == 1 ? variable : Expression.of(Operator.POWER, variable, Expression.of(power)))
                        .toList());
    }

    static String firstTerms(long first, List<Long> terms) {
        return IntStream.range(0, terms.size())
                .mapToObj(index -> "f(" + (first + index) + ") = " + terms.get(index))
                .collect(joining(", ", ", from ", ""));
    }
}
