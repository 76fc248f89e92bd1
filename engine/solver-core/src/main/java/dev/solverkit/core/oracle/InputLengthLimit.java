package dev.solverkit.core.oracle;

import dev.solverkit.core.Text;
import java.util.Optional;

/**
 * Learns how long an input may be for a program to answer it. After the program has run out of time or memory, longer
 * inputs are skipped. If that input may merely have been illegal, a longer input is still tried now and then, at
 * growing intervals.
 */
public final class InputLengthLimit {
    private static final int FIRST_PROBE = 4;

    private final boolean probes;
    private int longestAnswered;
    private int limit = Integer.MAX_VALUE;
    private long leftOut;
    private long nextProbe = FIRST_PROBE;

    /**
     * Takes whether to try a longer input now and then. That is pointless for a generator's inputs, which are legal.
     */
    public InputLengthLimit(boolean probes) {
        this.probes = probes;
    }

    /** Tells whether to try an input. */
    public boolean admits(String input) {
        if (input.length() < limit) {
            return true;
        }
        boolean isProbe = ++leftOut == nextProbe && probes;
        nextProbe *= isProbe ? FIRST_PROBE : 1;
        return isProbe;
    }

    public void record(String input, boolean isAnswered, boolean isTooHard) {
        if (isAnswered) {
            longestAnswered = Math.max(longestAnswered, input.length());
            limit = input.length() < limit ? limit : 2 * input.length();
        } else if (isTooHard && input.length() > longestAnswered) {
            // Halving the length also makes a single number far smaller.
            limit = Math.min(limit, Math.max(longestAnswered, input.length() / 2) + 1);
        }
    }

    public boolean isLimited() {
        return limit < Integer.MAX_VALUE;
    }

    /** Returns the line for the report, if any input was skipped. */
    public Optional<String> note() {
        return leftOut == 0
                ? Optional.empty()
                : Optional.of("left out " + Text.count(leftOut, "input") + " that looked too long for the reference");
    }
}
