package dev.solverkit.inputs.reads;

/**
 * How the values at one site are spread over their range. {@code backwards.hpp} has the same constants in the same
 * order.
 */
public enum ValueDistribution {
    RANDOM,
    /** The few values that are nearest to zero. */
    SMALL,
    /** Always the maximum. */
    TOP,
    /** The top sixteenth of the range. */
    HIGH,
    /** The minimum or the maximum. */
    ENDS,
    /** Consecutive values, upwards from the minimum. */
    RISING,
    /** Consecutive values, downwards from the maximum. */
    FALLING,
    /** One random value, repeated. */
    EQUAL
}
