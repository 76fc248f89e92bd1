package dev.solverkit.inputs.shape;

import dev.solverkit.inputs.choice.Generated;
import dev.solverkit.inputs.choice.Recipe;
import dev.solverkit.inputs.reads.ReadPlan;
import dev.solverkit.inputs.reads.ValueDistribution;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.LongStream;

/**
 * Finds the real upper bound of each field of a shape, by binary search: it generates an input that reaches a candidate
 * bound, and asks a validator whether that input is legal.
 */
public final class UpperBoundSearch {
    /** A validator. */
    public interface Legality {
        boolean accepts(String input) throws IOException;
    }

    private static final long MAX_SIZE = 2_000_000;

    /** The bounds that problems use: round numbers, numbers just below a power of ten or two, and the usual moduli. */
    private static final long[] LIKELY_BOUNDS = LongStream.concat(
                    LongStream.iterate(1, power -> power * 10)
                            .limit(18)
                            .flatMap(power -> LongStream.concat(
                                    LongStream.of(10, 12, 15, 20, 25, 30, 40, 50, 60, 80)
                                            .map(start -> start * power / 10),
                                    LongStream.of(10 * power - 1))),
                    LongStream.of(
                            16,
                            18,
                            26,
                            64,
                            998_244_352,
                            1_000_000_006,
                            (1L << 30) - 1,
                            Integer.MAX_VALUE,
                            1_000_000_000_000_000_000L))
            .sorted()
            .distinct()
            .toArray();

    private UpperBoundSearch() {}

    /**
     * Returns the shape with each field's upper bound set to the greatest legal candidate. It calls the validator at
     * most three times for each step of a field's binary search.
     */
    public static Shape of(Shape small, Legality validator) throws IOException {
        Shape shape = small;
        for (Field field : small.fields()) {
            if (field.bounds().max() == Bounds.NONE
                    || !field.hasRange()
                    || small.stated().hasHigh(field.id())) {
                continue;
            }
            long[] candidates = Arrays.stream(LIKELY_BOUNDS)
                    .filter(bound -> !field.isSize() || bound <= MAX_SIZE)
                    .toArray();
            int legal = -1;
            for (int illegal = candidates.length; illegal - legal > 1; ) {
                int middle = (legal + illegal) / 2;
                if (isLegalBound(field.isSize() ? shape : small, field, candidates[middle], validator)) {
                    legal = middle;
                } else {
                    illegal = middle;
                }
            }
            long max = Math.max(
                    legal < 0 ? 1 : candidates[legal],
                    field.isSize() ? field.bounds().min() : field.bounds().max());
            shape = shape.with(field.with((field.isSize() ? withoutChanceLimits(small, field) : field.bounds())
                    .between(field.bounds().min(), max)));
        }
        return shape;
    }

    /** Tells whether a validator has accepted the greatest size that it was asked about, and so may not check that size at all. */
    public static boolean hasUnlimitedSize(Shape found) {
        return found.fields().stream()
                .anyMatch(field -> field.isSize()
                        && field.bounds().max() == MAX_SIZE
                        && !found.stated().hasHigh(field.id()));
    }

    /** Returns an input for each constant of the stated bounds, in which one value lies just beyond that constant. */
    public static List<String> justBeyondStatedBounds(Shape shape) throws IOException {
        List<String> inputs = new ArrayList<>();
        Shape unchecked = shape.withoutStatedRules();
        for (Field field : shape.fields()) {
            Bounds stated = shape.stated().of(field.id());
            for (long beyond : LongStream.concat(
                            LongStream.of(stated.min())
                                    .filter(min -> min != Bounds.NO_MIN)
                                    .map(min -> min - 1),
                            LongStream.of(stated.max())
                                    .filter(max -> max != Bounds.NONE)
                                    .map(max -> max + 1))
                    .toArray()) {
                if (field.hasRange() && (!field.isSize() || beyond <= MAX_SIZE)) {
                    isLegalProbe(
                            unchecked,
                            field,
                            beyond,
                            input -> shape.brokenBound(input).isPresent() && inputs.add(input));
                }
            }
        }
        return inputs;
    }

    /** Two sizes often satisfy m &le; n by chance. */
    private static Bounds withoutChanceLimits(Shape shape, Field size) {
        Bounds bounds = size.bounds();
        return new Bounds(
                bounds.min(),
                bounds.max(),
                bounds.atLeast(),
                bounds.atMost().stream()
                        .filter(limit -> shape.isStructural(size, limit))
                        .toList());
    }

    private static boolean isLegalBound(Shape shape, Field field, long bound, Legality validator) throws IOException {
        return bound <= field.bounds().min() || isLegalProbe(shape, field, bound, validator);
    }

    /** Tells whether a validator accepts some input in which a field has a given value. */
    private static boolean isLegalProbe(Shape shape, Field field, long bound, Legality validator) throws IOException {
        // A column of distinct values cannot have them all at the bound.
        Shape probe = shape.with(field.differingFrom(OptionalInt.empty())
                .with(Bounds.of(
                        field.columnRule().isDistinct()
                                ? Math.min(field.bounds().min(), bound)
                                : bound,
                        bound)));
        long others = shape.sizes() & ~ReadPlan.bit(field.id());
        long earlier = others & (ReadPlan.bit(field.id()) - 1);
        for (int attempt = 0; attempt < 3; attempt++) {
            // Many edges need many vertices, so the last attempt also sets the earlier sizes to their maximum.
            long large = attempt == 2 && field.isSize() ? earlier : 0;
            ReadPlan plan = ReadPlan.of(others & ~large, 2L * attempt, ValueDistribution.RANDOM)
                    .withAll(large | ReadPlan.bit(field.id()), ValueDistribution.TOP);
            Optional<Generated> made = probe.make(plan, Recipe.random(List.of(), attempt, Recipe.FULL_SIZE));
            // If the field's loop ran zero times, the bound is not in the input, and acceptance would prove nothing.
            if (made.filter(own -> own.input().contains(field.constant(bound))
                                    || field.isSize() && own.input().length() >= bound)
                            .isPresent()
                    && validator.accepts(made.get().input())) {
                return true;
            }
        }
        return false;
    }
}
