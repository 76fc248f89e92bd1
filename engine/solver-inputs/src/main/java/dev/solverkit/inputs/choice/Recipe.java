package dev.solverkit.inputs.choice;

import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * Tells a generator what to draw: some fixed draws, and then random ones. It is encoded as big-endian longs: the seed,
 * the bits, the limit, and the draws.
 *
 * @param draws the first draws, each of which is clamped to its {@link Range}
 * @param seed the seed of the random draws. A generator program also gets it as an argument
 * @param bits the size of the random draws. With 0 bits they are all 0, the simplest value
 * @param limit the number of draws after which the generator is stopped, or 0 for no limit. A generator that redraws
 *     until it likes a value might never get one from small draws
 */
public record Recipe(List<Long> draws, long seed, int bits, long limit) {
    public static final int FULL_SIZE = Long.SIZE;

    /** Returns a recipe that continues at random after the given draws. */
    public static Recipe random(List<Long> draws, long seed, int bits) {
        return new Recipe(draws, seed, bits, bits > 8 ? 0 : draws.size() + (4096L << bits));
    }

    /** Returns a recipe that continues with a limited number of zeros after the given draws. */
    public static Recipe replay(List<Long> draws, long seed) {
        return new Recipe(draws, seed, 0, 2L * draws.size() + 4096);
    }

    /**
     * Mixes the first seed of a search into the seed. Searches that start at 1 and at 2 share nearly all their seeds,
     * but should generate different inputs.
     */
    public Recipe salted(long firstSeed) {
        return new Recipe(draws, seed ^ (firstSeed << Integer.SIZE), bits, limit);
    }

    /** Returns a copy that is stopped after {@code more} random draws. */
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
