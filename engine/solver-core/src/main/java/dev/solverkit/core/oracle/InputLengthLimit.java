package dev.solverkit.core.oracle;

import dev.solverkit.core.Text;
import java.util.Optional;

/**
 * Learns how long an input may be for the reference to answer it. One that it has run out of time or memory on may have
 * been too large, or illegal. So longer inputs are then left out, but for one now and then, ever more seldom.
 */
public final class InputLengthLimit {
    private static final int FIRST_PROBE = 4;

    private final boolean probes;
    private int longestAnswered;
    private int limit = Integer.MAX_VALUE;
    private long leftOut;
    private long nextProbe = FIRST_PROBE;

    /** Takes whether inputs may be illegal. A generator's are not, and waiting for its reference takes long. */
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
            // With half the digits, a number is far smaller too.
            limit = Math.min(limit, Math.max(longestAnswered, input.length() / 2) + 1);
        }
    }

    public boolean isLimited() {
        return limit < Integer.MAX_VALUE;
    }

    /** Returns what a report has to say, or an empty string. */
    public Optional<String> note() {
        return leftOut == 0
                ? Optional.empty()
                : Optional.of("left out " + Text.count(leftOut, "input") + " that looked too long for the reference");
    }
}
