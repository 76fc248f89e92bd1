package dev.solverkit.inputs.choice;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * An input, and how it was made.
 *
 * @param draws none if the generator's randomness is its own, and at most the first {@link #MAX_DRAWS}
 * @param ranges one for each draw
 * @param testStarts if the first draw counts tests, the first draw of each
 */
public record Generated(String input, long seed, List<Long> draws, List<Range> ranges, List<Integer> testStarts) {
    public static final int MAX_DRAWS = 1_000_000;

    /** Takes a record of big-endian longs: each draw, and then the two ends of its range. */
    public static Generated of(String input, long seed, ByteBuffer record, List<Integer> testStarts) {
        List<Long> draws = new ArrayList<>();
        List<Range> ranges = new ArrayList<>();
        while (record.remaining() >= 3 * Long.BYTES) {
            draws.add(record.getLong());
            ranges.add(new Range(record.getLong(), record.getLong()));
        }
        return new Generated(input.endsWith("\n") ? input : input + "\n", seed, draws, ranges, testStarts);
    }

    public Generated withSeed(long other) {
        return new Generated(input, other, draws, ranges, testStarts);
    }
}
