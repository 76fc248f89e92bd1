package dev.solverkit.inputs.reads;

import dev.solverkit.inputs.choice.RecordedChoices;
import java.util.function.LongUnaryOperator;

/**
 * Draws the values of one input's reads, as a {@link ReadPlan} says. Each value is recorded as one draw from the read's
 * whole range, so the ordinary shrinker can change it.
 */
public final class ReadValues {
    /** Thrown when the values drawn so far leave no way to finish the input. */
    public static final class DeadEnd extends RuntimeException {
        public DeadEnd() {
            super(null, null, false, false);
        }
    }

    private final RecordedChoices choices;
    private final ReadPlan plan;
    private final long[] last = new long[ReadPlan.SITES];
    private long visited;

    public ReadValues(RecordedChoices choices, ReadPlan plan) {
        this.choices = choices;
        this.plan = plan;
    }

    /** Returns a number from min to max, or throws a {@link DeadEnd} if there is none. */
    public long number(int site, long min, long max) {
        if (min > max) {
            throw new DeadEnd();
        }
        return plan.isCapped(site)
                ? drawAndRemember(site, min, max, below(min, max, plan.cap() / 2), above(min, max, plan.cap()))
                : drawAndRemember(site, min, max, min, max);
    }

    /**
     * Returns the index of a letter, below {@code count}, for the word at a site. Letters take their distribution from
     * another site than the word's length does, and are never capped.
     */
    public int letter(int site, int count) {
        return (int) drawAndRemember(site + ReadPlan.SITES / 2, 0, count - 1L, 0, count - 1L);
    }

    /** Returns a number from min to max, ignoring the plan. */
    public long any(long min, long max) {
        if (min > max) {
            throw new DeadEnd();
        }
        return choices.between(min, max);
    }

    private long drawAndRemember(int site, long min, long max, long low, long high) {
        last[site % ReadPlan.SITES] = draw(site, min, max, low, high);
        visited |= ReadPlan.bit(site);
        return last[site % ReadPlan.SITES];
    }

    private long draw(int site, long min, long max, long low, long high) {
        long before = last[site % ReadPlan.SITES];
        boolean hasPrevious = (visited & ReadPlan.bit(site)) != 0 && before >= low && before <= high;
        LongUnaryOperator exactly = value -> choices.between(min, max, value, value);
        return switch (plan.style(site)) {
            case RANDOM -> choices.between(min, max, low, high);
            case SMALL -> choices.between(min, max, below(low, high, 2), above(low, high, 2));
            case TOP -> exactly.applyAsLong(high);
            case HIGH -> choices.between(min, max, Math.max(low, high - (high / 16 - low / 16) - 1), high);
            case ENDS -> choices.either(min, max, low, high);
            case RISING -> exactly.applyAsLong(hasPrevious && before < high ? before + 1 : low);
            case FALLING -> exactly.applyAsLong(hasPrevious && before > low ? before - 1 : high);
            case EQUAL -> hasPrevious ? exactly.applyAsLong(before) : choices.between(min, max, low, high);
        };
    }

    /** Returns the value that is {@code steps} above the one nearest to zero, or {@code high} if that is lower. */
    private static long above(long low, long high, long steps) {
        long simplest = Math.max(low, Math.min(0, high));
        return simplest + Math.min(steps, high - simplest);
    }

    private static long below(long low, long high, long steps) {
        long simplest = Math.max(low, Math.min(0, high));
        return simplest + Math.max(-steps, low - simplest);
    }
}
