package dev.solverkit.patterns.rule;

import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Arithmetic modulo a prime below 2^31. Not thread-safe, since it caches factorials. */
public final class Residues {
    /** The prime that is used to search for exact formulas. */
    public static final long STAND_IN = Integer.MAX_VALUE;

    /** The largest number whose factorial is computed. */
    public static final int MAX_FACTORIAL = 10_000_000;

    /** Distinct fractions whose numerators and denominators are at most this have distinct residues. */
    private static final long MAX_PART = 20_000;

    /** A fraction with a positive denominator. */
    public record Fraction(long above, long below) {}

    public final long prime;
    private int[] factorials = {1};

    public Residues(long prime) {
        this.prime = prime;
    }

    /** Returns the arithmetic for a modulus, which for {@link Count#EXACT} is that of {@link #STAND_IN}. */
    public static Residues of(long modulus) {
        return new Residues(modulus == Count.EXACT ? STAND_IN : modulus);
    }

    public long reduce(long value) {
        return Math.floorMod(value, prime);
    }

    /** Returns the product of two residues. */
    public long times(long one, long other) {
        return one * other % prime;
    }

    /** Returns the inverse of a residue, or 0 for 0. O(log p) time. */
    public long inverse(long value) {
        long[] euclid = euclid(value, 1);
        return value == 0 ? 0 : reduce(euclid[1]);
    }

    /**
     * Returns the unique small fraction with a residue, if there is one. This is rational reconstruction, in O(log p)
     * time.
     */
    public Optional<Fraction> fraction(long value) {
        long[] euclid = euclid(value, MAX_PART);
        return Optional.of(new Fraction(euclid[0] * Long.signum(euclid[1]), Math.abs(euclid[1])))
                .filter(found -> found.below() <= MAX_PART);
    }

    /**
     * Reads residues as small fractions, and returns their numerators over the least common denominator, followed by
     * that denominator. Returns empty if a fraction or the denominator is not small.
     */
    public Optional<List<Long>> wholeNumbers(long... values) {
        List<Fraction> fractions = LongStream.of(values)
                .mapToObj(this::fraction)
                .flatMap(Optional::stream)
                .toList();
        long common = fractions.stream()
                .map(Fraction::below)
                .reduce(1L, (one, other) -> one > MAX_PART ? one : one / Operator.gcd(one, other) * other);
        return fractions.size() < values.length || common > MAX_PART
                ? Optional.empty()
                : Optional.of(Stream.concat(
                                fractions.stream().map(part -> part.above() * (common / part.below())),
                                Stream.of(common))
                        .toList());
    }

    /**
     * Solves a linear system by Gaussian elimination, in O(rows × columns²) time. Returns empty unless the solution
     * is unique.
     *
     * @param rows the augmented matrix of residues, which this method overwrites
     */
    public Optional<long[]> solve(List<long[]> rows) {
        int unknowns = rows.get(0).length - 1;
        long[][] byPivot = new long[unknowns][];
        // Rows are added one at a time, so that a contradiction ends the work early.
        for (long[] row : rows) {
            int pivot = 0;
            for (; pivot < unknowns && (row[pivot] == 0 || byPivot[pivot] != null); pivot++) {
                long factor = prime - row[pivot];
                for (int column = pivot; factor != prime && column <= unknowns; column++) {
                    row[column] = (row[column] + factor * byPivot[pivot][column]) % prime;
                }
            }
            if (pivot < unknowns) {
                long scale = inverse(row[pivot]);
                for (int column = pivot; column <= unknowns; column++) {
                    row[column] = times(row[column], scale);
                }
                byPivot[pivot] = row;
            } else if (row[unknowns] != 0) {
                return Optional.empty();
            }
        }
        long[] solution = new long[unknowns];
        for (int pivot = unknowns - 1; pivot >= 0; pivot--) {
            long[] row = byPivot[pivot];
            if (row == null) {
                return Optional.empty();
            }
            solution[pivot] = row[unknowns];
            for (int column = pivot + 1; column < unknowns; column++) {
                solution[pivot] = reduce(solution[pivot] - row[column] * solution[column]);
            }
        }
        return Optional.of(solution);
    }

    /** Returns the factorial of a number from 0 to {@link #MAX_FACTORIAL}. */
    long factorial(int n) {
        factorials = BigMath.extendFactorials(factorials, n, prime);
        return factorials[n];
    }

    /**
     * Runs the extended Euclidean algorithm to the first remainder r that is at most {@code most}. Returns r, and the
     * factor f with {@code f * value = r} modulo the prime.
     */
    private long[] euclid(long value, long most) {
        long larger = prime;
        long smaller = value;
        long before = 0;
        long factor = 1;
        while (smaller > most) {
            long times = larger / smaller;
            long rest = larger - times * smaller;
            long next = before - times * factor;
            larger = smaller;
            smaller = rest;
            before = factor;
            factor = next;
        }
        return new long[] {smaller, factor};
    }
}
