package dev.solverkit.inputs.shape;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * Estimates how likely an input is to be illegal if it departs from the samples in some way. A weight w stands for a chance of about
 * e<sup>-w</sup> that the input is legal. The weights only order a search, and decide no verdict.
 *
 * <p>They were fitted to the statements of real problems, and {@code DoubtWeightsTest} names an input that each serves.
 */
final class DoubtWeights {
    /** The most that shrinking may add, for the smaller input that a report shows second. */
    static final double SLIGHT = 1;

    /** A doubt up to this weight, such as a size of 2 or 10, seldom makes an input illegal. */
    static final double NEGLIGIBLE = 0.15;

    /** No search goes beyond this without a validator. */
    static final double MOST = 2.4;

    /** For what is nearly always illegal. */
    static final double NEVER = 4;

    static final double LIKELY_PATTERN = 2;
    static final double POSSIBLE_PATTERN = 0.6;
    static final double QUOTED_IN_SOURCE = 0.2;
    static final double WIDER_TEMPLATE = 0.4;
    static final double EQUAL_NEIGHBOURS = 1;
    static final double EQUAL_ROWS = 0.3;

    /** For each usual upper bound, the weight of a value that is at most that bound and above the one before. */
    private static final NavigableMap<Double, Double> UP_TO = new TreeMap<>(Map.of(
            10.0,
            0.0,
            20.0,
            0.1,
            100.0,
            0.2,
            1e3,
            0.45,
            1e5,
            0.65,
            1e6,
            0.8,
            1e9,
            0.95,
            1e18,
            1.9,
            Double.MAX_VALUE,
            2.3));

    /** Any value outside the samples' range weighs at least this. */
    private static final double LEAST = 0.05;

    /** So many tokens show the whole range of a field. */
    private static final int MANY = 50;

    private DoubtWeights() {}

    /** Returns the weight of a measure outside the range that a field has in the samples. */
    static double ofMeasure(Shape shape, Field field, long measure) {
        ObservedRange seen = field.seen();
        if (field.isString() && seen.min() == seen.max() && (seen.count() > 2 || seen.max() == 1)) {
            return NEVER;
        }
        double unit = Math.pow(10, field.decimals());
        double largest = Math.max(seen.max(), -seen.min()) / unit;
        double value = measure / unit;
        if (measure < 0 ? seen.min() >= 0 : seen.max() < 0) {
            // The samples have no value with this sign.
            return value >= 0 ? 0.7 : !field.isSize() && hasValueBelow(shape, 0) ? 1.2 : NEVER;
        } else if (value == 0 && !field.isSize() && !field.isString() && hasValueBelow(shape, 1)) {
            return 1.1;
        }
        boolean isSmaller = Math.abs(value) <= largest;
        return LEAST
                + (isSmaller
                        ? ofSmallValue(field, value, seen.min() / unit)
                        : ofLargeValue(Math.abs(value), largest, seen));
    }

    /** Returns the weight of breaking a relation to an earlier field, or of only reaching a value that the samples stay below. */
    static double ofRelation(Shape shape, Field field, Amount limit, boolean isOnlyEqual) {
        long evidence = Math.min(field.seen().count(), 12);
        if (shape.isStructural(field, limit)) {
            return limit.field() < 0 && evidence < 8 ? 1 : NEVER;
        } else if (field.bounds().max() == Bounds.NONE) {
            // An index, such as a position in an array.
            return isOnlyEqual && limit.offset() < 0 && field.seen().min() > 0 ? 0.4 : 0.6 + 0.08 * evidence;
        } else if (!field.seen().isLike(shape.field(limit.field()).seen())) {
            return 0.1 + (shape.areOnOneLine(field.id(), limit.field()) ? 0.08 : 0.03) * evidence;
        } else if (!shape.areOnOneLine(field.id(), limit.field())) {
            // A number in a query that stays below an earlier number may be an index that the samples are too few to
            // show.
            return 0.45 + 0.04 * evidence;
        }
        return isOnlyEqual ? 0.05 + 0.05 * evidence : 0.05 + 0.11 * evidence;
    }

    /** People often write a sample in ascending order where the problem does not ask for that. */
    static double ofUnsorted(Field field) {
        return Math.min(MOST, 0.15 + 0.07 * field.seen().pairs());
    }

    /** Distinct values say little if their range is so wide that chance would repeat none either. */
    static double ofRepeat(Field field) {
        ObservedRange seen = field.seen();
        if (field.columnRule().isPermutation()) {
            return 0.8 + 0.25 * Math.min(seen.pairs(), 12);
        }
        double expectedRepeats = field.isString() ? 0 : seen.density() * seen.pairs() / seen.groups() / 2;
        return 0.45 + Math.min(1.5, 0.3 * expectedRepeats);
    }

    /** A few capitals or digits are usually all that a problem allows. A few small letters more often stand for the alphabet. */
    static double ofOtherLetters(String seen, long total) {
        double repeats = (double) total / seen.length();
        if (seen.length() >= 6) {
            return repeats < 8 ? 0.15 : 1.5;
        }
        return repeats < 4 ? seen.matches(".*[a-z].*") ? 0.4 : 1 : seen.matches("abc.*") ? 1 : NEVER;
    }

    /** A problem that has one signed or zero value often has more. */
    private static boolean hasValueBelow(Shape shape, long limit) {
        return shape.fields().stream()
                .anyMatch(field ->
                        field.hasRange() && !field.isSize() && field.seen().min() < limit);
    }

    private static double ofLargeValue(double value, double largest, ObservedRange seen) {
        double magnitude = UP_TO.ceilingEntry(value).getValue()
                - UP_TO.ceilingEntry(largest).getValue();
        // A sample that has 1000 or 10^9 was probably written to show the bound.
        boolean isRound = largest >= 100 && Math.log10(largest) % 1 == 0;
        boolean isWhole = seen.count() >= MANY || (seen.count() >= (largest <= 1 ? 5 : 6) && seen.density() >= 2);
        return magnitude + (isRound ? largest > 1000 ? 2 : 0.6 : 0) + (isWhole ? 0.9 : 0);
    }

    private static double ofSmallValue(Field field, double value, double least) {
        ObservedRange seen = field.seen();
        if (value < 0 || least < 0) {
            return 0.1;
        }
        double weight = value == 0
                ? NEVER
                : value < 1 && least >= 1 ? 0.8 : value < 2 ? field.isSize() && !field.isString() ? 0.3 : 0.12 : 0.05;
        // Samples that all stay above a large round number were probably written to show that bound.
        boolean isRound = least >= 100 && Math.log10(least) % 1 == 0 && seen.min() < seen.max();
        boolean isRealBound = (isRound && (least > 1000 || seen.lowest() > 1))
                || (least <= 5 && seen.min() < seen.max() && (seen.lowest() >= 3 || seen.count() >= MANY));
        return weight + (isRealBound ? 0.7 : 0);
    }
}
