package dev.solverkit.powers;

/**
 * Computes the Grundy values of chains. A position is the set of exponents that are left, as the bits of a long.
 *
 * <p>Exponent 1 is in no position: it divides all the others, so picking it ends the chain, and adding it to any
 * position raises the value by one.
 */
final class ChainSearch {
    static final int MAX_LENGTH = 62;

    /** 11² is past 62, so no exponent has two of these factors, and their columns touch only through 2..5. */
    private static final int[] LARGE_PRIMES = {11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61};

    private final long[] multiples = new long[MAX_LENGTH + 1];
    private final long[] related = new long[MAX_LENGTH + 1];
    private final LongByteMap known = new LongByteMap();

    ChainSearch() {
        for (int exponent = 2; exponent <= MAX_LENGTH; exponent++) {
            for (int multiple = exponent; multiple <= MAX_LENGTH; multiple += exponent) {
                multiples[exponent] |= 1L << multiple;
                related[exponent] |= 1L << multiple;
                related[multiple] |= 1L << exponent;
            }
        }
    }

    /** Returns, for each value below the chain's own, the least exponent whose pick leaves that value. */
    int[] picks(int length) {
        long chain = (1L << length) - 1 << 1 & ~2L;
        int[] picks = new int[1 + value(chain)];
        picks[0] = 1;
        for (int exponent = length; exponent >= 2; exponent--) {
            int left = 1 + value(chain & ~multiples[exponent]);
            if (left < picks.length) {
                picks[left] = exponent;
            }
        }
        return picks;
    }

    private int value(long position) {
        int sum = 0;
        for (long rest = canonical(position); rest != 0; ) {
            long part = connectedPart(rest);
            sum ^= valueOfConnected(part);
            rest ^= part;
        }
        return sum;
    }

    private int valueOfConnected(long part) {
        int value = known.get(part);
        if (value == LongByteMap.ABSENT) {
            long reached = 0;
            for (long rest = part; rest != 0; rest &= rest - 1) {
                reached |= 1L << value(part & ~multiples[Long.numberOfTrailingZeros(rest)]);
            }
            value = Long.numberOfTrailingZeros(~reached);
            known.put(part, (byte) value);
        }
        return value;
    }

    /** Returns the exponents that divisibility links to the least one. */
    private long connectedPart(long position) {
        long part = Long.lowestOneBit(position);
        for (long visited = 0; visited != part; ) {
            int exponent = Long.numberOfTrailingZeros(part ^ visited);
            visited |= 1L << exponent;
            part |= related[exponent] & position;
        }
        return part;
    }

    /** Rearranges the columns, where that of a large prime p is {m : pm is left}. The value stays the same. */
    private long canonical(long position) {
        long smooth = position;
        int columns = 0;
        for (int prime : LARGE_PRIMES) {
            int shape = 0;
            for (int factor = 1; factor * prime <= MAX_LENGTH; factor++) {
                shape |= (int) (position >>> (factor * prime) & 1) << (factor - 1);
            }
            // Equal columns cancel: whatever one player does in one, the other mirrors in its twin.
            columns ^= 1 << shape;
            smooth &= ~multiples[prime];
        }
        // The tallest column goes to the least prime, so that each one fits.
        long sorted = smooth;
        columns &= ~1;
        for (int place = 0; columns != 0; place++) {
            int shape = 31 - Integer.numberOfLeadingZeros(columns);
            columns ^= 1 << shape;
            for (int factor = 1; shape != 0; factor++, shape >>= 1) {
                sorted |= (shape & 1L) << (factor * LARGE_PRIMES[place]);
            }
        }
        return sorted;
    }
}
