package dev.solverkit.inputs.shape;

import java.util.random.RandomGenerator;

/**
 * How far a generated input may depart from the samples, as the greatest {@linkplain DoubtWeights weight} of one departure.
 *
 * @param ranges the limit for larger and smaller values, and for other letters and words
 * @param rules the limit for breaking a relation, an order or a distinctness
 * @param isHuge whether a size is to be about 100,000, as is needed for a count to overflow
 */
public record Leeway(double ranges, double rules, boolean isHuge) {
    /** Keeps within the samples. */
    public static final Leeway NONE = new Leeway(0, 0, false);

    /** Makes only inputs that are very likely legal. */
    public static final Leeway CAREFUL = new Leeway(0.7, 0.25, false);

    /** The first inputs of a search keep within the samples. */
    private static final int FIRST_INPUTS = 24;

    /** The number of inputs after which values may be as large as they get. */
    private static final int INPUTS_TO_MOST = 250;

    /** Breaking a rule that the samples show clearly gives more illegal inputs than legal ones, so only a long search does that. */
    private static final int INPUTS_TO_HEAVY_RULES = 5000;

    /**
     * Returns a random leeway for one input of a search. Its limit grows as the search goes on.
     *
     * @param isChecked whether a validator drops the illegal inputs, so that a wrong guess does no harm
     */
    public static Leeway at(long index, boolean isChecked, RandomGenerator random) {
        double grown = Math.min(1, Math.max(0, index - FIRST_INPUTS) / (double) INPUTS_TO_MOST);
        double limit = isChecked ? 2 * DoubtWeights.NEVER : Math.sqrt(grown) * DoubtWeights.MOST;
        // Huge inputs are slow, so there are four of them each time that the number of inputs doubles.
        boolean isHuge = !isChecked && index > INPUTS_TO_MOST && index % (Long.highestOneBit(index) / 4) == 0;
        double ranges = limit * Math.min(1, random.nextDouble(1.2));
        // An input that has both far larger values and a broken rule is nearly always illegal.
        double rules = Math.min(
                limit * Math.min(1, random.nextDouble(1.2)),
                isChecked
                        ? limit
                        : Math.min(
                                DoubtWeights.MOST - ranges,
                                index < INPUTS_TO_HEAVY_RULES ? DoubtWeights.SLIGHT : limit));
        return isHuge ? new Leeway(1, 0.25, true) : new Leeway(ranges, rules, false);
    }
}
