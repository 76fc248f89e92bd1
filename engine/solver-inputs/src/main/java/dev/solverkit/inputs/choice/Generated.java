package dev.solverkit.inputs.choice;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * An input, and the draws that produced it.
 *
 * @param draws the first {@link #MAX_DRAWS} draws at most. It is empty if the generator's randomness could not be
 *     intercepted
 * @param ranges the range of each draw
 * @param testStarts for an input of several tests, the index of each test's first draw
 */
public record Generated(String input, long seed, List<Long> draws, List<Range> ranges, List<Integer> testStarts) {
    public static final int MAX_DRAWS = 1_000_000;

    /** Decodes a record of big-endian longs, three for each draw: its value, and the low and high ends of its range. */
    public static Generated of(String input, long seed, ByteBuffer record, List<Integer> testStarts) {
        List<Long> draws = new ArrayList<>();
        List<Range> ranges = new ArrayList<>();
        while (record.remaining() >= 3 * Long.BYTES) {
            draws.add(record.getLong());
            ranges.add(new Range(record.getLong(), record.getLong()));
        }
        return new Generated(input.endsWith("\n") ? input : input + "\n", seed, draws, ranges, testStarts);
    }

    /** Returns an input that no generator has made, such as a test. */
    public static Generated withoutDraws(String input, long seed) {
        return new Generated(input, seed, List.of(), List.of(), List.of());
    }

    public Generated withSeed(long other) {
        return new Generated(input, other, draws, ranges, testStarts);
    }
}
