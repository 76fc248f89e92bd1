package dev.solverkit.patterns.counting;

import dev.solverkit.patterns.rule.Residues;
import java.util.Arrays;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Residues at some points, scaled so that the first which is not 0 is 1. So two are equal if one list of values is a multiple of the other. */
final class Direction {
    private final long[] values;

    private Direction(long[] values) {
        this.values = values;
    }

    static Direction of(long[] values, Residues residues) {
        long scale = residues.inverse(values[leadOf(values)]);
        long[] scaled = new long[values.length];
        Arrays.setAll(scaled, at -> residues.times(values[at], scale));
        return new Direction(scaled);
    }

    /** Neither may have a 0. */
    Direction times(Direction other, Residues residues) {
        long[] product = new long[values.length];
        Arrays.setAll(product, at -> residues.times(values[at], other.values[at]));
        return new Direction(product);
    }

    Direction inverse(Residues residues) {
        return new Direction(LongStream.of(values).map(residues::inverse).toArray());
    }

    /** Takes away its part along another. Two are then equal if that other is a sum of their multiples. */
    Direction without(Direction other, Residues residues) {
        long share = values[leadOf(other.values)];
        long[] rest = new long[values.length];
        Arrays.setAll(rest, at -> residues.reduce(values[at] - share * other.values[at]));
        return of(rest, residues);
    }

    /** Returns the place of the first that is not 0, or else the last place. */
    private static int leadOf(long[] values) {
        int first = 0;
        while (first < values.length - 1 && values[first] == 0) {
            first++;
        }
        return first;
    }

    boolean isZero() {
        return Arrays.equals(values, new long[values.length]);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Direction direction && Arrays.equals(values, direction.values);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(values);
    }
}
