package dev.solverkit.inputs.shape;

import java.util.List;
import java.util.Map;

/**
 * What a {@link Shape} says about one input that has its layout and keeps its stated bounds.
 *
 * @param doubts the heaviest first
 * @param ranges the least and the greatest value of each field, by a name such as {@code n} or {@code len(s)}
 */
public record Reading(List<Doubt> doubts, Map<String, Span> ranges) {
    public static final Reading NONE = new Reading(List.of(), Map.of());

    /** Doubts go together, as two large values on one line do. So each but the heaviest counts with only this share. */
    private static final double FURTHER_DOUBTS = 0.3;

    private static final double ROUNDING = 1e-9;

    public record Span(long min, long max) {
        public Span with(Span other) {
            return new Span(Math.min(min, other.min), Math.max(max, other.max));
        }

        @Override
        public String toString() {
            return min == max ? String.valueOf(min) : min + " to " + max;
        }
    }

    /** Returns how doubtful the input is, which is 0 if it stays within the samples. */
    public double weight() {
        double all = doubts.stream().mapToDouble(Doubt::weight).sum();
        return doubts.isEmpty()
                ? 0
                : FURTHER_DOUBTS * all + (1 - FURTHER_DOUBTS) * doubts.get(0).weight();
    }

    /**
     * Tells whether an input is worth trying with no validator. One with heavy doubts is nearly always illegal, unless all of them are about
     * large values, or there is only one and the leeway allows it.
     */
    public boolean isPlausible(Leeway leeway) {
        List<Doubt> serious = doubts.stream()
                .filter(doubt -> doubt.weight() > DoubtWeights.NEGLIGIBLE)
                .toList();
        return weight() <= DoubtWeights.SLIGHT
                || serious.stream().allMatch(Doubt::isGrowth)
                || (serious.size() == 1 && serious.get(0).weight() <= Math.max(DoubtWeights.SLIGHT, leeway.rules()));
    }

    /** Tells whether another input has each of this input's doubts too, and at least as strongly. */
    public boolean hasOnlyDoubtsOf(Reading other) {
        return doubts.stream().allMatch(other::covers);
    }

    /** Tells whether each doubt that another input lacks is a slight one, such as a size below the samples'. */
    public boolean addsOnlySlightDoubtsTo(Reading other) {
        return doubts.stream().allMatch(doubt -> doubt.weight() <= DoubtWeights.SLIGHT || other.covers(doubt));
    }

    private boolean covers(Doubt doubt) {
        return doubts.stream()
                .anyMatch(own -> own.rule().equals(doubt.rule()) && own.weight() + ROUNDING >= doubt.weight());
    }
}
