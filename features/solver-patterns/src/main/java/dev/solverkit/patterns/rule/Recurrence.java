package dev.solverkit.patterns.rule;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A linear recurrence with constant coefficients. Not thread-safe, since it caches its terms. */
public final class Recurrence implements Expression {

    private static final int MAX_TERMS_FITTED = 400;
    private static final int MAX_TERMS = 1 << 21;
    private static final int MAX_BITS = 1 << 15;

    public final Expression index;

    /** The index of the first term. */
    public final long start;

    /** The coefficients of f(n-1), f(n-2), and so on. */
    public final List<Long> factors;

    public final long modulus;

    private final List<BigInteger> terms = new ArrayList<>();

    private Recurrence(Series series, List<Long> factors, long modulus) {
        index = series.index();
        start = series.first();
        this.factors = factors;
        this.modulus = modulus;
        Arrays.stream(series.terms(), 0, factors.size())
                .mapToObj(BigInteger::valueOf)
                .forEach(terms::add);
    }

    /**
     * Returns the shortest recurrence that the terms follow, if there are more terms than it takes to determine it.
     * Uses the Berlekamp-Massey algorithm on the first 400 terms, in O(terms²) time.
     */
    public static Optional<Expression> fit(Series series, long modulus) {
        Residues residues = Residues.of(modulus);
        long prime = residues.prime;
        long[] terms = LongStream.of(series.terms())
                .limit(MAX_TERMS_FITTED)
                .map(residues::reduce)
                .toArray();
        // The current connection polynomial, and the one before its order last grew.
        long[] current = new long[terms.length + 1];
        current[0] = 1;
        long[] earlier = current.clone();
        long earlierError = 1;
        int order = 0;
        for (int next = 0, shift = 1; next < terms.length; next++, shift++) {
            long error = 0;
            for (int back = 0; back <= order; back++) {
                error = (error + current[back] * terms[next - back]) % prime;
            }
            if (error != 0) {
                long[] before = current.clone();
                long scale = residues.times(error, residues.inverse(earlierError));
                for (int power = shift; power < current.length; power++) {
                    current[power] = Math.floorMod(current[power] - scale * earlier[power - shift], prime);
                }
                if (2 * order <= next) {
                    order = next + 1 - order;
                    earlier = before;
                    earlierError = error;
                    shift = 0;
                }
            }
        }
        List<Long> factors = Arrays.stream(current, 1, order + 1)
                .mapToObj(negated -> negated > prime / 2 ? prime - negated : -negated)
                .toList();
        // A last coefficient of 0 means that the first term does not follow the recurrence.
        return order == 0 || 2 * order >= terms.length || current[order] == 0
                ? Optional.empty()
                : Optional.of(new Recurrence(series, factors, modulus));
    }

    public List<Long> firstTerms() {
        return terms.subList(0, factors.size()).stream()
                .map(BigInteger::longValue)
                .toList();
    }

    @Override
    public long at(long[] point) {
        return new Count(this, Count.EXACT)
                .valueAt(point)
                .filter(Count::fits)
                .map(BigInteger::longValue)
                .orElse(Operator.UNDEFINED);
    }

    /**
     * Returns a term, or throws {@link ArithmeticException} if the index is before the start or the term is too large.
     */
    BigInteger term(long at) {
        int offset = (int) Count.within(at - start, MAX_TERMS);
        while (terms.size() <= offset) {
            BigInteger sum = BigInteger.ZERO;
            for (int back = 0; back < factors.size(); back++) {
                sum = sum.add(BigInteger.valueOf(factors.get(back)).multiply(terms.get(terms.size() - 1 - back)));
            }
            Count.within(sum.bitLength(), MAX_BITS);
            terms.add(modulus == Count.EXACT ? sum : sum.mod(BigInteger.valueOf(modulus)));
        }
        return terms.get(offset);
    }

    @Override
    public int cost() {
        return 2
                + Stream.concat(factors.stream(), firstTerms().stream())
                        .mapToInt(Expression.Constant::costOf)
                        .sum();
    }
}
