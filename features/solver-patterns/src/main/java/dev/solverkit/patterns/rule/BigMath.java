package dev.solverkit.patterns.rule;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;

/**
 * The operations of a rule on numbers of any size. Each throws {@link ArithmeticException} where it is undefined, or
 * where its result would be too large. A modulus is a prime below 2^31.
 *
 * <p>The source of each member is copied into the solvers that need it. So a member may use only the JDK and other
 * members, must be in ASCII, must have a unique name, and must not contain an empty line. The two caches are for those
 * solvers, and are not thread-safe.
 */
final class BigMath {
    private static final Map<Long, int[]> FACTORIALS = new HashMap<>();

    private static final Map<String, int[][]> FRACTIONS = new HashMap<>();

    private BigMath() {}

    static BigInteger big(long value) {
        return BigInteger.valueOf(value);
    }

    static BigInteger floorDiv(BigInteger a, BigInteger b) {
        return a.subtract(a.mod(b)).divide(b);
    }

    static BigInteger divideExactly(BigInteger a, BigInteger b) {
        BigInteger[] quotientAndRemainder = a.divideAndRemainder(b);
        if (quotientAndRemainder[1].signum() != 0) {
            throw new ArithmeticException("the rule was found only where its division leaves no remainder");
        }
        return quotientAndRemainder[0];
    }

    static BigInteger bitCount(BigInteger a) {
        return big(a.bitCount());
    }

    static BigInteger highestBit(BigInteger a) {
        return BigInteger.ONE.shiftLeft(a.bitLength() - 1);
    }

    static BigInteger lowestBit(BigInteger a) {
        return a.and(a.negate());
    }

    static BigInteger log2(BigInteger a) {
        if (a.signum() <= 0) {
            throw new ArithmeticException("only a positive number has a logarithm");
        }
        return big(a.bitLength() - 1L);
    }

    /** Returns a times the golden ratio, rounded down. */
    static BigInteger timesPhi(BigInteger a) {
        return a.add(a.pow(2).multiply(big(5)).sqrt()).shiftRight(1);
    }

    /** Returns the value at an index of a periodic sequence. The lines hold one period, separated by tabs. */
    static String cycle(BigInteger index, String... lines) {
        String[] values = String.join("\t", lines).split("\t");
        return values[index.mod(big(values.length)).intValue()];
    }

    /** Tells whether an increasing sequence, indexed from {@code first}, has a value. It computes O(log index) terms. */
    static boolean isTerm(BigInteger value, long first, UnaryOperator<BigInteger> term) {
        BigInteger index = big(first);
        for (BigInteger step = BigInteger.ONE; step.signum() > 0; ) {
            boolean fits = term.apply(index.add(step)).compareTo(value) <= 0;
            index = fits ? index.add(step) : index;
            step = fits ? step.shiftLeft(1) : step.shiftRight(1);
        }
        return term.apply(index).equals(value);
    }

    /** Returns a term of a linear recurrence in O(order^2 log index) products. A modulus of 0 means exact arithmetic. */
    static BigInteger recurrence(BigInteger index, long[] first, long[] factors, long modulus) {
        if (index.signum() < 0) {
            throw new ArithmeticException("the index is before the first term of the recurrence");
        }
        // The wanted term is a weighted sum of the first terms.
        BigInteger[] weights = {BigInteger.ONE};
        for (int bit = index.bitLength() - 1; bit >= 0; bit--) {
            weights = doubleIndex(weights, index.testBit(bit) ? 1 : 0, factors, modulus);
        }
        BigInteger term = BigInteger.ZERO;
        for (int at = 0; at < weights.length; at++) {
            term = term.add(weights[at].multiply(big(first[at])));
        }
        return modulus == 0 ? term : term.mod(big(modulus));
    }

    /** Turns the weights of term n of a linear recurrence into the weights of term 2n + extra. */
    static BigInteger[] doubleIndex(BigInteger[] weights, int extra, long[] factors, long modulus) {
        BigInteger[] sum = new BigInteger[2 * factors.length];
        Arrays.fill(sum, BigInteger.ZERO);
        for (int one = 0; one < weights.length; one++) {
            for (int other = 0; other < weights.length; other++) {
                sum[one + other + extra] = sum[one + other + extra].add(weights[one].multiply(weights[other]));
            }
        }
        for (int at = sum.length - 1; at >= 0; at--) {
            sum[at] = modulus == 0 ? sum[at] : sum[at].mod(big(modulus));
            if (sum[at].bitLength() > 1_000_000) {
                throw new ArithmeticException("the answer has too many digits");
            }
            for (int back = 1; at >= factors.length && back <= factors.length; back++) {
                sum[at - back] = sum[at - back].add(sum[at].multiply(big(factors[back - 1])));
            }
        }
        return Arrays.copyOf(sum, factors.length);
    }

    static BigInteger oddPart(BigInteger a) {
        return a.divide(lowestBit(a));
    }

    static BigInteger isPrime(BigInteger a) {
        return big(a.signum() > 0 && a.isProbablePrime(64) ? 1 : 0);
    }

    static BigInteger isSquare(BigInteger a) {
        return big(a.sqrt().pow(2).equals(a) ? 1 : 0);
    }

    static BigInteger primeFactorCount(BigInteger a) {
        return big(exponents(a.longValueExact()).sum());
    }

    static BigInteger distinctPrimeCount(BigInteger a) {
        return big(exponents(a.longValueExact()).count());
    }

    static BigInteger divisorCount(BigInteger a) {
        return big(exponents(a.longValueExact()).reduce(1, (product, next) -> product * (next + 1)));
    }

    /** Returns the exponents in the prime factorisation of a positive number. O(cube root) time. */
    static LongStream exponents(long number) {
        if (number < 1) {
            throw new ArithmeticException("only a positive number has prime factors");
        }
        LongStream.Builder found = LongStream.builder();
        long rest = number;
        long prime = 2;
        // For a number of 32 bits, trial division up to the square root is cheaper than a primality test.
        for (; prime <= (rest >> 32 == 0 ? rest / prime : rest / prime / prime); prime++) {
            long times = 0;
            for (; rest % prime == 0; rest /= prime) {
                times++;
            }
            if (times > 0) {
                found.add(times);
            }
        }
        // The rest has no factor up to its cube root, so it is 1, a prime, the square of a prime, or two primes.
        if (prime * prime > rest || isPrime(big(rest)).signum() > 0) {
            return (rest > 1 ? found.add(1) : found).build();
        }
        return (isSquare(big(rest)).signum() > 0 ? found.add(2) : found.add(1).add(1)).build();
    }

    static BigInteger power(BigInteger base, BigInteger exponent) {
        if (base.abs().equals(BigInteger.ONE)) {
            return exponent.testBit(0) ? base : BigInteger.ONE;
        }
        if (exponent.multiply(big(base.bitLength())).compareTo(big(20_000_000)) > 0) {
            throw new ArithmeticException("the answer has too many digits");
        }
        return base.pow(exponent.intValueExact());
    }

    static BigInteger powerModulo(BigInteger base, BigInteger exponent, long modulus) {
        if (exponent.signum() < 0) {
            throw new ArithmeticException("the rule was found only where no exponent is negative");
        }
        return base.modPow(exponent, big(modulus));
    }

    static BigInteger factorial(BigInteger n) {
        if (n.signum() < 0) {
            throw new ArithmeticException("a negative number has no factorial");
        }
        return rangeProduct(1, n.longValueExact());
    }

    static BigInteger binomial(BigInteger n, BigInteger k) {
        if (k.signum() < 0 || k.compareTo(n) > 0) {
            return BigInteger.ZERO;
        }
        long fewer = k.min(n.subtract(k)).longValueExact();
        return fewer == 0
                ? BigInteger.ONE
                : rangeProduct(n.longValueExact() - fewer + 1, n.longValueExact())
                        .divide(rangeProduct(1, fewer));
    }

    /** Returns the product of a closed range. It multiplies halves of equal size, which is fastest. */
    static BigInteger rangeProduct(long from, long to) {
        if (to - from > 1_000_000) {
            throw new ArithmeticException("the answer has too many digits");
        }
        if (from >= to) {
            return big(from > to ? 1 : to);
        }
        long middle = from + (to - from) / 2;
        return rangeProduct(from, middle).multiply(rangeProduct(middle + 1, to));
    }

    /** Returns a table of factorials that includes n. It is the given table if that is long enough. */
    static int[] extendFactorials(int[] known, int n, long modulus) {
        if (n < known.length) {
            return known;
        }
        int[] longer = Arrays.copyOf(known, Math.max(n + 1, 2 * known.length));
        for (int next = known.length; next < longer.length; next++) {
            longer[next] = (int) ((long) longer[next - 1] * next % modulus);
        }
        return longer;
    }

    static BigInteger factorialModulo(BigInteger n, long modulus) {
        if (n.signum() < 0 || n.compareTo(big(10_000_000)) > 0) {
            throw new ArithmeticException("a factorial must be of 0 to 10,000,000, but is of " + n);
        }
        int[] known = extendFactorials(FACTORIALS.getOrDefault(modulus, new int[] {1}), n.intValue(), modulus);
        FACTORIALS.put(modulus, known);
        return big(known[n.intValue()]);
    }

    /** Returns a binomial coefficient that is congruent to the true one, but not reduced. */
    static BigInteger binomialModulo(BigInteger n, BigInteger k, long modulus) {
        if (k.signum() < 0 || k.compareTo(n) > 0) {
            return BigInteger.ZERO;
        }
        BigInteger fewer = k.min(n.subtract(k));
        BigInteger below = factorialModulo(fewer, modulus);
        if (n.compareTo(big(10_000_000)) <= 0) {
            below = below.multiply(factorialModulo(n.subtract(fewer), modulus));
            return factorialModulo(n, modulus).multiply(below.modInverse(big(modulus)));
        }
        long top = n.mod(big(modulus)).longValue();
        long above = LongStream.range(0, fewer.longValue())
                .reduce(1, (product, less) -> product * Math.floorMod(top - less, modulus) % modulus);
        return big(above).multiply(below.modInverse(big(modulus)));
    }

    /** Evaluates a polynomial, given its coefficients from the lowest power up. */
    static BigInteger polynomial(long[] coefficients, long x) {
        BigInteger value = BigInteger.ZERO;
        for (int degree = coefficients.length - 1; degree >= 0; degree--) {
            value = value.multiply(big(x)).add(big(coefficients[degree]));
        }
        return value;
    }

    /**
     * Returns the numerator of the next term of a recurrence with polynomial coefficients. The polynomials are the
     * divisor, the factors of the previous terms from the latest back, and a summand.
     */
    static BigInteger nextNumerator(List<BigInteger> terms, long index, long[][] polynomials) {
        BigInteger sum = polynomial(polynomials[polynomials.length - 1], index);
        for (int back = 1; back < polynomials.length - 1; back++) {
            sum = sum.add(polynomial(polynomials[back], index).multiply(terms.get(terms.size() - back)));
        }
        return sum;
    }

    /** Returns the term at {@code start + offset} of a recurrence with polynomial coefficients, in O(offset) products. */
    static BigInteger exactTerm(BigInteger offset, long start, long[] first, long[][] polynomials) {
        if (offset.signum() < 0 || offset.compareTo(big(100_000)) > 0) {
            throw new ArithmeticException("the index is before the first term, or the answer has too many digits");
        }
        List<BigInteger> last = new ArrayList<>();
        for (int at = 0; at <= offset.intValue(); at++) {
            long index = start + at;
            last.add(
                    at < first.length
                            ? big(first[at])
                            : divideExactly(
                                    nextNumerator(last, index, polynomials), polynomial(polynomials[0], index)));
            if (last.size() > first.length) {
                last.remove(0);
            }
        }
        return last.get(last.size() - 1);
    }

    /**
     * Returns a number congruent to the term at {@code start + offset} of a recurrence with polynomial coefficients. The
     * terms are cached as fractions, so that only the wanted one needs an inverse. O(offset) time over all calls.
     */
    static BigInteger termModulo(BigInteger offset, long start, long[] first, long[][] polynomials, long modulus) {
        if (offset.signum() < 0 || offset.compareTo(big(10_000_000)) > 0) {
            throw new ArithmeticException("the index is before the first term, or more than 10,000,000 after it");
        }
        String key = start + Arrays.toString(first) + Arrays.deepToString(polynomials) + modulus;
        int[][] known = FRACTIONS.getOrDefault(key, new int[2][0]);
        if (offset.intValue() >= known[0].length) {
            known = fractions(Math.max(offset.intValue() + 1, 2 * known[0].length), start, first, polynomials, modulus);
            FRACTIONS.put(key, known);
        }
        return big(known[0][offset.intValue()])
                .multiply(big(known[1][offset.intValue()]).modInverse(big(modulus)));
    }

    /** Returns the numerators and the denominators of the first terms of a recurrence with polynomial coefficients. */
    static int[][] fractions(int count, long start, long[] first, long[][] polynomials, long modulus) {
        int[][] fractions = new int[2][count];
        // From index 1: the latest terms and then the constant 1, all over the common denominator.
        long[] last = new long[first.length + 2];
        long denominator = 1;
        for (int at = 0; at < count; at++) {
            last[first.length + 1] = denominator;
            long sum = 0;
            long divisor = 1;
            for (int which = 0; which < polynomials.length && at >= first.length; which++) {
                long value = 0;
                for (int degree = polynomials[which].length - 1; degree >= 0; degree--) {
                    value = Math.floorMod(value * (start + at) + polynomials[which][degree], modulus);
                }
                if (which == 0) {
                    divisor = value;
                } else {
                    sum = (sum + value * last[which]) % modulus;
                }
            }
            for (int back = first.length; back > 1; back--) {
                last[back] = last[back - 1] * divisor % modulus;
            }
            last[1] = at < first.length ? Math.floorMod(first[at], modulus) : sum;
            denominator = denominator * divisor % modulus;
            fractions[0][at] = (int) last[1];
            fractions[1][at] = (int) denominator;
        }
        return fractions;
    }
}
