package dev.solverkit.patterns.counting;

import dev.solverkit.patterns.rule.Residues;
import java.util.Arrays;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * The residues of an expression at some points, scaled so that the first non-zero entry is 1. So two vectors are equal
 * exactly if the unscaled values are proportional.
 */
final class ScaledVector {
    private final long[] values;

    private ScaledVector(long[] values) {
        this.values = values;
    }

    static ScaledVector of(long[] values, Residues residues) {
        long scale = residues.inverse(values[leadOf(values)]);
        long[] scaled = new long[values.length];
        for (int at = 0; at < values.length; at++) {
            scaled[at] = residues.times(values[at], scale);
        }
        return new ScaledVector(scaled);
    }

    /** Returns the entrywise product. Neither vector may contain a 0. */
    ScaledVector times(ScaledVector other, Residues residues) {
        long[] product = new long[values.length];
        for (int at = 0; at < values.length; at++) {
            product[at] = residues.times(values[at], other.values[at]);
        }
        return new ScaledVector(product);
    }

    ScaledVector inverse(Residues residues) {
        return new ScaledVector(LongStream.of(values).map(residues::inverse).toArray());
    }

    /**
     * Eliminates the component along another vector. Two vectors are then equal if the other is a linear combination of
     * them.
     */
    ScaledVector without(ScaledVector other, Residues residues) {
        long share = values[leadOf(other.values)];
        long[] rest = new long[values.length];
        for (int at = 0; at < values.length; at++) {
            rest[at] = residues.reduce(values[at] - share * other.values[at]);
        }
        return of(rest, residues);
    }

    /** Returns the index of the first non-zero entry, or the last index if all are 0. */
    private static int leadOf(long[] values) {
        int first = 0;
        while (first < values.length - 1 && values[first] == 0) {
            first++;
        }
        return first;
    }

    boolean isZero() {
        return values[leadOf(values)] == 0;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ScaledVector vector && Arrays.equals(values, vector.values);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(values);
    }
}
