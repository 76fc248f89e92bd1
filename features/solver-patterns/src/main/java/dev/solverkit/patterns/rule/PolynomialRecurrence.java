package dev.solverkit.patterns.rule;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A sequence in which each term is a sum of those before it, each times a polynomial in the index, and of one more polynomial, all divided by another. A {@link Count} holds it. */
public final class PolynomialRecurrence implements Expression {
    private static final int MAX_TERMS = 1 << 21;
    private static final int MAX_EXACT_TERMS = 10_000;

    public final Expression index;

    /** The index of the first term. */
    public final long start;

    public final List<Long> firstTerms;

    /** The divisor, the factor of the term before, of the one before that and so on, and what is added. Each has its factors from the lowest power up. */
    public final List<List<Long>> polynomials;

    private final Map<Long, List<BigInteger>> termsByModulus = new HashMap<>();

    public PolynomialRecurrence(Series series, List<List<Long>> polynomials) {
        index = series.index();
        start = series.first();
        this.polynomials = polynomials;
        firstTerms = LongStream.of(series.terms()).limit(order()).boxed().toList();
    }

    int order() {
        return polynomials.size() - 2;
    }

    /** Throws an {@link ArithmeticException} where it is undefined. */
    BigInteger term(long at, long modulus) {
        int offset = (int) Count.within(at - start, modulus == Count.EXACT ? MAX_EXACT_TERMS : MAX_TERMS);
        List<BigInteger> terms = termsByModulus.computeIfAbsent(
                modulus,
                any -> new ArrayList<>(
                        firstTerms.stream().map(BigInteger::valueOf).toList()));
        while (terms.size() <= offset) {
            long next = start + terms.size();
            BigInteger sum = polynomial(order() + 1, next);
            for (int back = 1; back <= order(); back++) {
                sum = sum.add(polynomial(back, next).multiply(terms.get(terms.size() - back)));
            }
            terms.add(Count.divide(sum, polynomial(0, next), modulus));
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

    private BigInteger polynomial(int number, long at) {
        List<Long> factors = polynomials.get(number);
        BigInteger value = BigInteger.ZERO;
        for (int power = factors.size() - 1; power >= 0; power--) {
            value = value.multiply(BigInteger.valueOf(at)).add(BigInteger.valueOf(factors.get(power)));
        }
        return value;
    }
}
