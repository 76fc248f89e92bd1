package dev.solverkit.harden;

import java.math.BigInteger;
import java.util.Optional;

/**
 * What one bounded read has met in some inputs.
 *
 * @param name what its validator calls the number
 * @param min none if that bound has not always been the same, like max
 */
record Extent(
        int line,
        String name,
        Optional<BigInteger> min,
        Optional<BigInteger> max,
        BigInteger least,
        BigInteger greatest) {
    static Extent of(int line, String name, BigInteger min, BigInteger max, BigInteger value) {
        return new Extent(line, name, Optional.of(min), Optional.of(max), value, value);
    }

    Extent and(Extent other) {
        return new Extent(
                line,
                name,
                min.filter(any -> min.equals(other.min)),
                max.filter(any -> max.equals(other.max)),
                least.min(other.least),
                greatest.max(other.greatest));
    }

    Optional<BigInteger> fixed(boolean isUpper) {
        return isUpper ? max : min;
    }

    BigInteger furthest(boolean isUpper) {
        return isUpper ? greatest : least;
    }
}
