package dev.solverkit.inputs.choice;

import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * Tells a generator what to draw. It is encoded as big-endian longs: the seed, the bits, the limit, and the draws.
 *
 * @param draws the first draws, each of which is clamped to its {@link Range}
 * @param seed for the draws after those. A program also gets it as an argument
 * @param bits how large those may be. With 0, they are all the simplest
 * @param limit after how many draws the generator is stopped, or 0. One that draws until it likes a value may never
 *     get one from draws that we have chosen
 */
public record Recipe(List<Long> draws, long seed, int bits, long limit) {
    public static final int FULL_SIZE = Long.SIZE;

    /** Starts with some draws, and goes on at random. */
    public static Recipe random(List<Long> draws, long seed, int bits) {
        return new Recipe(draws, seed, bits, bits > 8 ? 0 : draws.size() + (4096L << bits));
    }

    /** Goes on with the simplest draws, but not for long. */
    public static Recipe replay(List<Long> draws, long seed) {
        return new Recipe(draws, seed, 0, 2L * draws.size() + 4096);
    }

    /** Returns it for one search. Those from 1 and from 2 share nearly all their seeds, and are still to draw differently. */
    public Recipe salted(long firstSeed) {
        return new Recipe(draws, seed ^ (firstSeed << Integer.SIZE), bits, limit);
    }

    /** Returns it with room for only so many draws after its own. */
    public Recipe allowing(int more) {
        return new Recipe(draws, seed, bits, draws.size() + (long) more);
    }

    public byte[] encode() {
        ByteBuffer bytes = ByteBuffer.allocate(Long.BYTES * (draws.size() + 3))
                .putLong(seed)
                .putLong(bits)
                .putLong(limit);
        draws.forEach(bytes::putLong);
        return bytes.array();
    }

    public static Recipe decode(byte[] encoded) {
        LongBuffer longs = ByteBuffer.wrap(encoded).asLongBuffer();
        List<Long> draws = new ArrayList<>();
        for (int index = 3; index < longs.limit(); index++) {
            draws.add(longs.get(index));
        }
        return new Recipe(draws, longs.get(0), (int) longs.get(1), longs.get(2));
    }
}
