package dev.solverkit.inputs.reads;

import dev.solverkit.inputs.choice.RecordedChoices;
import java.util.function.LongUnaryOperator;

/** Gives each bounded read of one input its value, by a {@link ReadPlan}. A value is one draw from the read's whole range. */
public final class ReadValues {
    /** The input that has been made so far cannot be finished. */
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

    public ReadPlan plan() {
        return plan;
    }

    /** Returns a number from min to max, or throws a {@link DeadEnd} if there is none. */
    public long number(int site, long min, long max) {
        return number(site, min, max, min, max);
    }

    /** The same, but chance stays in a window of that range. */
    public long number(int site, long min, long max, long low, long high) {
        if (low > high) {
            throw new DeadEnd();
        }
        return plan.isCapped(site)
                ? remembered(site, min, max, below(low, high, plan.cap() / 2), above(low, high, plan.cap()))
                : remembered(site, min, max, low, high);
    }

    /** Picks one of so many letters for the word at a site. They take their style from another site, and are never capped. */
    public int letter(int site, int count) {
        return (int) remembered(site + ReadPlan.SITES / 2, 0, count - 1L, 0, count - 1L);
    }

    /** Returns a number that no style decides. */
    public long any(long min, long max) {
        if (min > max) {
            throw new DeadEnd();
        }
        return choices.between(min, max);
    }

    private long remembered(int site, long min, long max, long low, long high) {
        last[site % ReadPlan.SITES] = styled(site, min, max, low, high);
        visited |= ReadPlan.bit(site);
        return last[site % ReadPlan.SITES];
    }

    private long styled(int site, long min, long max, long low, long high) {
        long before = last[site % ReadPlan.SITES];
        boolean goesOn = (visited & ReadPlan.bit(site)) != 0 && before >= low && before <= high;
        LongUnaryOperator just = value -> choices.between(min, max, value, value);
        return switch (plan.style(site)) {
            case RANDOM -> choices.between(min, max, low, high);
            case SMALL -> choices.between(min, max, below(low, high, 2), above(low, high, 2));
            case TOP -> just.applyAsLong(high);
            case HIGH -> choices.between(min, max, Math.max(low, high - (high / 16 - low / 16) - 1), high);
            case ENDS -> choices.either(min, max, low, high);
            case RISING -> just.applyAsLong(goesOn && before < high ? before + 1 : low);
            case FALLING -> just.applyAsLong(goesOn && before > low ? before - 1 : high);
            case EQUAL -> goesOn ? just.applyAsLong(before) : choices.between(min, max, low, high);
        };
    }

    /** Returns the value of a range that is some steps above the one nearest to zero, or else its end. */
    private static long above(long low, long high, long steps) {
        long simplest = Math.max(low, Math.min(0, high));
        return simplest + Math.min(steps, high - simplest);
    }

    private static long below(long low, long high, long steps) {
        long simplest = Math.max(low, Math.min(0, high));
        return simplest + Math.max(-steps, low - simplest);
    }
}
