package dev.solverkit.inputs.shrink;

import java.io.IOException;

/** Finds the least of the values from 0 up with which an input still fails. */
final class Lowering {
    /** Failures are seldom monotonic, so this many values are tried one by one before the rest is bisected. */
    private static final int SCAN = 8;

    /** Tells whether the input with a value was kept. */
    interface Attempt {
        boolean keeps(long value) throws IOException;
    }

    private Lowering() {}

    /** Tries values below the one that fails now. O(log failing) attempts. */
    static void below(long failing, Attempt attempt) throws IOException {
        if (scan(Math.min(failing, SCAN), attempt) || failing <= SCAN) {
            return;
        }
        // One that is already the least of its kind costs two attempts, and not sixty.
        long high = attempt.keeps(failing - 1) ? failing - 1 : attempt.keeps(failing - 2) ? failing - 2 : failing;
        long low = SCAN - 1;
        if (high == failing && !attempt.keeps(failing / 2)) {
            return;
        }
        for (high = high == failing ? failing / 2 : high; high - low > 1; ) {
            // While the two are far apart, the number of digits is bisected.
            long middle = high / 8 > low ? (long) Math.sqrt((double) low * (double) high) : low + (high - low) / 2;
            if (attempt.keeps(middle)) {
                high = middle;
            } else {
                low = middle;
            }
        }
    }

    /** Tries each value below an end, until one is kept. */
    static boolean scan(long end, Attempt attempt) throws IOException {
        for (long value = 0; value < end; value++) {
            if (attempt.keeps(value)) {
                return true;
            }
        }
        return false;
    }
}
