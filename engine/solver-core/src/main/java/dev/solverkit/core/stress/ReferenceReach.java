package dev.solverkit.core.stress;

import dev.solverkit.core.Text;

/**
 * Learns how long an input may be for the reference to answer it. One that it has run out of time or memory on may have
 * been too large, or illegal. So longer inputs are then left out, but for one now and then, ever more seldom.
 */
final class ReferenceReach {
    private static final int FIRST_PROBE = 4;

    private final boolean probes;
    private int longestAnswered;
    private int limit = Integer.MAX_VALUE;
    private long leftOut;
    private long nextProbe = FIRST_PROBE;

    /** Takes whether inputs may be illegal. A generator's are not, and waiting for its reference takes long. */
    ReferenceReach(boolean probes) {
        this.probes = probes;
    }

    /** Tells whether to try an input. */
    boolean admits(String input) {
        if (input.length() < limit) {
            return true;
        }
        boolean isProbe = ++leftOut == nextProbe && probes;
        nextProbe *= isProbe ? FIRST_PROBE : 1;
        return isProbe;
    }

    void note(String input, boolean isAnswered, boolean isTooHard) {
        if (isAnswered) {
            longestAnswered = Math.max(longestAnswered, input.length());
            limit = input.length() < limit ? limit : 2 * input.length();
        } else if (isTooHard && input.length() > longestAnswered) {
            // With half the digits, a number is far smaller too.
            limit = Math.min(limit, Math.max(longestAnswered, input.length() / 2) + 1);
        }
    }

    boolean isLimited() {
        return limit < Integer.MAX_VALUE;
    }

    /** Returns what a report has to say, or an empty string. */
    String words() {
        return leftOut == 0
                ? ""
                : "left out " + Text.count(leftOut, "input") + " that looked too long for the reference";
    }
}
