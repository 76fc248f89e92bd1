package dev.solverkit.patterns.rule;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * A linear recurrence with polynomial coefficients: {@code p0(n) f(n) = p1(n) f(n-1) + ... + pk(n) f(n-k) + q(n)}. It
 * is evaluated inside a {@link Count}. Not thread-safe, since it caches its terms.
 */
public final class PolynomialRecurrence implements Expression {
    private static final int MAX_TERMS = 1 << 21;
    private static final int MAX_EXACT_TERMS = 10_000;

    public final Expression index;

    /** The index of the first term. */
    public final long start;

    public final List<Long> firstTerms;

    /** The polynomials p0 to pk and then q, each as its coefficients from the lowest power up. */
    public final List<List<Long>> polynomials;

    private final long[][] coefficients;
    private final Map<Long, List<BigInteger>> termsByModulus = new HashMap<>();

    public PolynomialRecurrence(Series series, List<List<Long>> polynomials) {
        index = series.index();
        start = series.first();
        this.polynomials = polynomials;
        coefficients = polynomials.stream()
                .map(polynomial ->
                        polynomial.stream().mapToLong(Long::longValue).toArray())
                .toArray(long[][]::new);
        firstTerms = LongStream.of(series.terms()).limit(order()).boxed().toList();
    }

    int order() {
        return polynomials.size() - 2;
    }

    /** Returns a term, or throws {@link ArithmeticException} if it is undefined. */
    BigInteger term(long at, long modulus) {
        int offset = (int) Count.within(at - start, modulus == Count.EXACT ? MAX_EXACT_TERMS : MAX_TERMS);
        List<BigInteger> terms = termsByModulus.computeIfAbsent(
                modulus,
                any -> new ArrayList<>(
                        firstTerms.stream().map(BigInteger::valueOf).toList()));
        while (terms.size() <= offset) {
            long next = start + terms.size();
            terms.add(Count.divide(
                    BigMath.nextNumerator(terms, next, coefficients),
                    BigMath.polynomial(coefficients[0], next),
                    modulus));
        }
        return terms.get(offset);
    }

    @Override
    public long at(long[] point) {
        return new Count(this, Count.EXACT).at(point);
    }

    @Override
    public int cost() {
        return 2
                + polynomials.size()
                + Stream.concat(polynomials.stream().flatMap(List::stream), firstTerms.stream())
                        .mapToInt(Expression.Constant::costOf)
                        .sum();
    }
}
