package dev.solverkit.inputs.choice;

import java.util.SplittableRandom;

/**
 * The values that a draw can take, with {@code low <= 0 <= high}. A draw is the distance of a chosen value from the
 * simplest legal value, which is the one nearest to zero. So a draw keeps its meaning when an earlier draw moves the
 * bounds of its choice.
 */
public record Range(long low, long high) {
    /**
     * Draws get one more bit after this many. Otherwise a generator that redraws until its values are distinct might
     * never end.
     */
    private static final int DRAWS_PER_EXTRA_BIT = 32;

    /** Returns the number of values, capped at {@link Long#MAX_VALUE}. */
    public long size() {
        long size = high - low + 1;
        return size > 0 ? size : Long.MAX_VALUE;
    }

    public long clamp(long draw) {
        return Math.max(low, Math.min(draw, high));
    }

    /**
     * Picks a random draw for a position of a {@link Recipe}. The draw is usually uniform. A wide range also yields its
     * two ends and values of every magnitude, because bugs cluster there.
     */
    long pick(SplittableRandom random, int recipeBits, int position) {
        if (recipeBits == 0) {
            return 0;
        }
        int maxBits = recipeBits + position / DRAWS_PER_EXTRA_BIT;
        int kind = high > 64 || low < -64 ? random.nextInt(16) : -1;
        int bits = kind == 2 ? Math.min(maxBits, random.nextInt(1, 64)) : maxBits;
        long from = bits >= 63 ? low : Math.max(low, 1 - (1L << bits));
        long to = bits >= 63 ? high : Math.min(high, (1L << bits) - 1);
        if (kind == 0 || kind == 1 || from == to) {
            return kind == 0 ? from : to;
        }
        return to < Long.MAX_VALUE ? random.nextLong(from, to + 1) : random.nextLong(from, to);
    }
}
