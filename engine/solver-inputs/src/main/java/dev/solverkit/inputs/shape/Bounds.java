package dev.solverkit.inputs.shape;

import static java.util.stream.Collectors.toSet;

import java.math.BigDecimal;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The range of a field's {@linkplain TokenType#measure measure}: constant limits, and limits computed from earlier
 * fields. A computed lower limit overrides {@code max} if the two conflict.
 */
record Bounds(long min, long max, List<Amount> atLeast, List<Amount> atMost) {
    /** The {@code max} of a field that has no constant upper limit. */
    static final long NONE = Long.MAX_VALUE;

    /** The {@code min} of a field that has no constant lower limit. */
    static final long NO_MIN = -Long.MAX_VALUE;

    static final Bounds ANY = of(NO_MIN, NONE);

    /** Returns the whole number, or the nearest one that a field can hold. */
    static long clamped(BigDecimal whole) {
        return whole.min(BigDecimal.valueOf(NONE))
                .max(BigDecimal.valueOf(NO_MIN))
                .longValue();
    }

    static Bounds of(long min, long max) {
        return new Bounds(min, max, List.of(), List.of());
    }

    long low(Scope scope) {
        long low = min;
        for (Amount bound : atLeast) {
            low = Math.max(low, bound.in(scope));
        }
        return low;
    }

    long high(Scope scope) {
        long high = Math.max(max, low(scope));
        for (Amount bound : atMost) {
            high = Math.min(high, bound.in(scope));
        }
        return high;
    }

    /** Returns a copy with one more lower limit. */
    Bounds from(Amount bound) {
        return new Bounds(min, max, with(atLeast, bound), atMost);
    }

    /** Returns a copy with one more upper limit. It replaces a looser limit of the same form, as n - 1 replaces n. */
    Bounds upTo(Amount bound) {
        List<Amount> others = atMost.stream()
                .filter(own ->
                        !own.plus(-own.offset()).equals(bound.plus(-bound.offset())) || own.offset() < bound.offset())
                .toList();
        return new Bounds(min, max, atLeast, with(others, bound));
    }

    /** Returns a copy with other constant limits. */
    Bounds between(long least, long greatest) {
        return new Bounds(least, greatest, atLeast, atMost);
    }

    /** Tells whether earlier fields determine the measure, as n determines the length of a string. */
    boolean isExact() {
        return atLeast.stream().anyMatch(atMost::contains);
    }

    Set<Integer> fields() {
        return Stream.concat(atLeast.stream(), atMost.stream())
                .flatMap(bound -> bound.fields().stream())
                .collect(toSet());
    }

    private static List<Amount> with(List<Amount> bounds, Amount more) {
        return Stream.concat(bounds.stream(), Stream.of(more)).distinct().toList();
    }
}
