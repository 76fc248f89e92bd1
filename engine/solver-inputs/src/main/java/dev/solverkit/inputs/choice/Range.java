package dev.solverkit.inputs.choice;

import java.util.SplittableRandom;

/**
 * The values that a draw can take. A draw is its choice's distance from the simplest value, the one nearest to zero, so
 * it keeps its meaning when an earlier draw moves the choice's bounds. So {@code low <= 0 <= high}.
 */
public record Range(long low, long high) {
    /** Draws grow by a bit after so many, or a generator that draws until it has distinct values would never end. */
    private static final int DRAWS_PER_EXTRA_BIT = 32;

    /** Returns how many values it has, or {@link Long#MAX_VALUE} if that is more. */
    public long size() {
        long size = high - low + 1;
        return size > 0 ? size : Long.MAX_VALUE;
    }

    public long clamp(long draw) {
        return Math.max(low, Math.min(draw, high));
    }

    /**
     * Picks the draw at a position of a {@link Recipe} with so many bits. It is mostly uniform, but a wide range also
     * gives its ends and every order of magnitude, where the bugs are.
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
