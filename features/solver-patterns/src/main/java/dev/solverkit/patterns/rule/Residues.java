package dev.solverkit.patterns.rule;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Arithmetic modulo a prime below 2^31. Not for several threads, since it keeps the factorials that it has computed. */
public final class Residues {
    /** Exact numbers are searched by their residues modulo this. */
    public static final long STAND_IN = Integer.MAX_VALUE;

    /** No factorial of a larger number is computed. */
    public static final int MAX_FACTORIAL = 10_000_000;

    /** Two fractions with smaller parts never have one residue. */
    private static final long MAX_PART = 20_000;

    /** Its denominator is positive. */
    public record Fraction(long above, long below) {}

    public final long prime;
    private int[] factorials = {1};

    public Residues(long prime) {
        this.prime = prime;
    }

    /** Returns those in which numbers that are exact, or have this modulus, are searched. */
    public static Residues of(long modulus) {
        return new Residues(modulus == Count.EXACT ? STAND_IN : modulus);
    }

    public long reduce(long value) {
        return Math.floorMod(value, prime);
    }

    /** Takes two residues, as the next methods do. */
    public long times(long one, long other) {
        return one * other % prime;
    }

    /** Returns 0 for 0. O(log p) time. */
    public long inverse(long value) {
        long[] euclid = euclid(value, 1);
        return value == 0 ? 0 : reduce(euclid[1]);
    }

    /** Returns the one small fraction that has a residue, if there is one. */
    public Optional<Fraction> fraction(long value) {
        long[] euclid = euclid(value, MAX_PART);
        return Optional.of(new Fraction(euclid[0] * Long.signum(euclid[1]), Math.abs(euclid[1])))
                .filter(found -> found.below() <= MAX_PART);
    }

    /** Returns the least whole numbers in the ratio of some residues, which must be those of small fractions. The last is their common denominator. */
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
     * Returns factors by which some columns add up to the last, if the rows fix them. O(rows × columns²) time.
     *
     * @param rows of residues, which it changes
     */
    public Optional<long[]> solve(List<long[]> rows) {
        int unknowns = rows.get(0).length - 1;
        List<long[]> left = new ArrayList<>(rows);
        List<long[]> pivots = new ArrayList<>();
        for (int column = 0; column < unknowns; column++) {
            int at = column;
            Optional<long[]> pivot = left.stream().filter(row -> row[at] != 0).findFirst();
            if (pivot.isEmpty()) {
                return Optional.empty();
            }
            long[] own = pivot.get();
            long scale = inverse(own[at]);
            Arrays.setAll(own, index -> times(own[index], scale));
            left.remove(own);
            Stream.concat(left.stream(), pivots.stream()).forEach(row -> {
                long factor = row[at];
                Arrays.setAll(row, index -> reduce(row[index] - factor * own[index]));
            });
            pivots.add(own);
        }
        return Optional.of(pivots.stream().mapToLong(row -> row[unknowns]).toArray())
                .filter(any -> left.stream().allMatch(row -> row[unknowns] == 0));
    }

    /** Takes a number from 0 to {@link #MAX_FACTORIAL}. */
    long factorial(int n) {
        int known = factorials.length;
        if (n >= known) {
            factorials = Arrays.copyOf(factorials, Math.max(n + 1, 2 * known));
            for (int next = known; next < factorials.length; next++) {
                factorials[next] = (int) times(factorials[next - 1], next);
            }
        }
        return factorials[n];
    }

    /** Returns the first remainder of Euclid's algorithm that is at most so large, and by what the value is multiplied to give that. */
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
