package dev.solverkit.inputs.shrink;

import java.io.IOException;

/** Searches for the least non-negative value with which an input still fails. */
final class Lowering {
    /** Failures are seldom monotonic, so this many values are tried one by one before the rest is bisected. */
    private static final int SCAN = 8;

    /** Tries the input with a value, and tells whether it still fails and so was kept. */
    interface Attempt {
        boolean keeps(long value) throws IOException;
    }

    private Lowering() {}

    /** Tries values below one that is known to fail. O(log failing) attempts. */
    static void below(long failing, Attempt attempt) throws IOException {
        if (scan(Math.min(failing, SCAN), attempt) || failing <= SCAN) {
            return;
        }
        // A value that is already minimal then costs three attempts, where bisection would take sixty.
        long high = attempt.keeps(failing - 1) ? failing - 1 : attempt.keeps(failing - 2) ? failing - 2 : failing;
        long low = SCAN - 1;
        if (high == failing && !attempt.keeps(failing / 2)) {
            return;
        }
        for (high = high == failing ? failing / 2 : high; high - low > 1; ) {
            // While the ends are far apart, bisect the number of digits.
            long middle = high / 8 > low ? (long) Math.sqrt((double) low * (double) high) : low + (high - low) / 2;
            if (attempt.keeps(middle)) {
                high = middle;
            } else {
                low = middle;
            }
        }
    }

    /** Tries each value from 0 to {@code end - 1}, and tells whether one was kept. */
    static boolean scan(long end, Attempt attempt) throws IOException {
        for (long value = 0; value < end; value++) {
            if (attempt.keeps(value)) {
                return true;
            }
        }
        return false;
    }
}
