package dev.solverkit.harden;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/**
 * The bounds and the values that one read of a validator has had, over some inputs.
 *
 * @param code the text of the validator's line
 * @param name the validator's name for the number, if it has one
 * @param min the lower bound, or none if it was not always the same
 * @param max the upper bound, or none if it was not always the same
 * @param least the least value that was read
 * @param greatest the greatest value that was read
 */
record ObservedRange(
        int line,
        String code,
        Optional<String> name,
        Optional<BigInteger> min,
        Optional<BigInteger> max,
        BigInteger least,
        BigInteger greatest) {
    static ObservedRange of(
            int line, List<String> source, Optional<String> name, BigInteger min, BigInteger max, BigInteger value) {
        return new ObservedRange(line, source.get(line - 1), name, Optional.of(min), Optional.of(max), value, value);
    }

    ObservedRange and(ObservedRange other) {
        return new ObservedRange(
                line,
                code,
                name,
                min.filter(any -> min.equals(other.min)),
                max.filter(any -> max.equals(other.max)),
                least.min(other.least),
                greatest.max(other.greatest));
    }

    Optional<BigInteger> fixed(boolean isUpper) {
        return isUpper ? max : min;
    }

    BigInteger extreme(boolean isUpper) {
        return isUpper ? greatest : least;
    }
}
