package dev.solverkit.inputs.shape;

/**
 * One way in which an input departs from the samples, and so may be illegal.
 *
 * @param rule names what was broken, so that two inputs with the same doubt have the same rule
 * @param text a sentence to look up in the statement, such as "n is 1, and the samples have 3 to 7"
 * @param weight how likely this makes the input illegal, on the scale of {@link DoubtWeights}
 */
public record Doubt(Kind kind, String rule, String text, double weight) {
    boolean isGrowth() {
        return kind == Kind.GROWTH;
    }

    /** Tells whether stated bounds, or a solver's bounded reads, settle this doubt. */
    public boolean isAboutBounds() {
        return kind == Kind.GROWTH || kind == Kind.BOUND;
    }

    public enum Kind {
        /** A value is larger than any in the samples. */
        GROWTH,
        /** A value is smaller than any in the samples, or passes a number on an earlier line that the samples never pass. */
        BOUND,
        /** Values are unsorted or repeated, or break a relation such as {@code l <= r}. Samples often have such an order by chance. */
        ORDER,
        /** A letter or a word is new, a row is repeated, or a graph or a permutation is broken. Bounds say nothing about that. */
        STRUCTURE
    }
}
