package dev.solverkit.inputs.reads;

/** How the values of one read are spread over its range. The file {@code backwards.hpp} has the same, in this order. */
public enum ValueDistribution {
    RANDOM,
    /** The few that are nearest to zero. */
    SMALL,
    TOP,
    /** The upper sixteenth. */
    HIGH,
    /** The least and the greatest. */
    ENDS,
    RISING,
    FALLING,
    EQUAL
}
