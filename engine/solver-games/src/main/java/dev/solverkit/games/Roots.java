package dev.solverkit.games;

import java.util.Arrays;

/** Integer roots and powers that are exact for every {@code long}, as closed forms of games often need. */
public final class Roots {
    private static final long OVERFLOW = -1;

    /** From this exponent on, a root is below 6,209, and looking it up is faster than estimating it. */
    private static final int FIRST_TABULATED = 5;

    /** For each tabulated exponent, the powers of 0, 1, 2, ... that fit in a long. */
    private static final long[][] POWERS = new long[Long.SIZE][];

    static {
        long[] row = new long[6209];
        for (int k = FIRST_TABULATED; k < POWERS.length; k++) {
            int base = 0;
            for (; power(base, k) != OVERFLOW; base++) {
                row[base] = power(base, k);
            }
            POWERS[k] = Arrays.copyOf(row, base);
        }
    }

    private Roots() {}

    /**
     * Returns the largest r with r^k ≤ n. O(log k) time.
     *
     * @throws IllegalArgumentException unless n ≥ 0 and k ≥ 1
     */
    public static long floorRoot(long n, int k) {
        if (n < 0 || k < 1) {
            throw new IllegalArgumentException("a root needs n >= 0 and k >= 1, but n is " + n + " and k is " + k);
        }
        if (k == 1 || n < 2) {
            return n;
        }
        if (k >= FIRST_TABULATED) {
            return lastAtMost(POWERS[Math.min(k, POWERS.length - 1)], n);
        }
        // The estimate only starts the search: it can be off by one next to a perfect power.
        long root = (long)
                switch (k) {
                    case 2 -> Math.sqrt((double) n);
                    case 3 -> Math.cbrt((double) n);
                    default -> Math.sqrt(Math.sqrt((double) n));
                };
        while (!powerAtMost(root, k, n)) {
            root--;
        }
        while (powerAtMost(root + 1, k, n)) {
            root++;
        }
        return root;
    }

    /**
     * Tells whether base^exponent ≤ limit. O(log exponent) time.
     *
     * @throws IllegalArgumentException unless base ≥ 0 and exponent ≥ 0
     */
    public static boolean powerAtMost(long base, long exponent, long limit) {
        if (base < 0 || exponent < 0) {
            throw new IllegalArgumentException(
                    "a power needs base >= 0 and exponent >= 0, but is " + base + "^" + exponent);
        }
        long power = power(base, exponent);
        return power != OVERFLOW && power <= limit;
    }

    /** A binary search without a branch on the data, which would be mispredicted half the time. */
    private static int lastAtMost(long[] ascending, long n) {
        int place = 0;
        for (int left = ascending.length; left > 1; left -= left / 2) {
            place += (int) ~((n - ascending[place + left / 2]) >> 63) & left / 2;
        }
        return place;
    }

    private static long power(long base, long exponent) {
        long power = 1;
        long square = base;
        for (long bits = exponent; bits != 0; bits >>= 1) {
            if ((bits & 1) != 0) {
                if (overflows(power, square)) {
                    return OVERFLOW;
                }
                power *= square;
            }
            if (bits > 1 && overflows(square, square)) {
                return OVERFLOW;
            }
            square *= square;
        }
        return power;
    }

    private static boolean overflows(long a, long b) {
        return Math.multiplyHigh(a, b) != 0 || a * b < 0;
    }
}
