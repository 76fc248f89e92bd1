package dev.solverkit.patterns;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A sequence in which each term is the same sum of multiples of those before it. */
final class Recurrence implements Expression {
    static final long EXACT = 0;
    static final List<Long> MODULI = List.of(EXACT, 1_000_000_007L, 998_244_353L);

    /** An exact one is found modulo this, and then checked like any other rule. */
    private static final long LARGE_PRIME = Integer.MAX_VALUE;

    private static final int MAX_TERMS_FITTED = 400;
    private static final int MAX_TERMS = 1 << 21;

    final Expression index;

    /** The index of the first term. */
    final long start;

    /** Of the term before, of the one before that, and so on. */
    final List<Long> factors;

    final long modulus;

    private final List<Long> terms = new ArrayList<>();

    private Recurrence(Series series, List<Long> factors, long modulus) {
        index = series.index();
        start = series.first();
        this.factors = factors;
        this.modulus = modulus;
        Arrays.stream(series.terms(), 0, factors.size()).forEach(terms::add);
    }

    /** Returns the shortest that the terms follow, by the method of Berlekamp and Massey, if they are more than it takes to fix it. */
    static Optional<Expression> fit(Series series, long modulus) {
        long prime = modulus == EXACT ? LARGE_PRIME : modulus;
        long[] terms = LongStream.of(series.terms())
                .limit(MAX_TERMS_FITTED)
                .map(term -> Math.floorMod(term, prime))
                .toArray();
        // The polynomial that gives 0 on every window of the terms, and the last one that was shorter.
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
                long scale = error
                        * BigInteger.valueOf(earlierError)
                                .modInverse(BigInteger.valueOf(prime))
                                .longValue()
                        % prime;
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
        // A last factor of 0 only makes room for a first term that does not belong.
        return order == 0 || 2 * order >= terms.length || current[order] == 0
                ? Optional.empty()
                : Optional.of(new Recurrence(series, factors, modulus));
    }

    List<Long> firstTerms() {
        return List.copyOf(terms.subList(0, factors.size()));
    }

    @Override
    public long at(long[] point) {
        long offset = Operator.SUBTRACT.apply(index.at(point), start);
        if (offset < 0 || offset >= MAX_TERMS) {
            return Operator.UNDEFINED;
        }
        while (terms.size() <= offset) {
            BigInteger sum = BigInteger.ZERO;
            for (int back = 0; back < factors.size(); back++) {
                sum = sum.add(BigInteger.valueOf(factors.get(back))
                        .multiply(BigInteger.valueOf(terms.get(terms.size() - 1 - back))));
            }
            sum = modulus == EXACT ? sum : sum.mod(BigInteger.valueOf(modulus));
            if (sum.bitLength() >= Long.SIZE) {
                return Operator.UNDEFINED;
            }
            terms.add(sum.longValue());
        }
        return terms.get((int) offset);
    }

    @Override
    public int cost() {
        return 2
                + Stream.concat(factors.stream(), firstTerms().stream())
                        .mapToInt(Expression.Constant::costOf)
                        .sum();
    }
}
