package dev.solverkit.exec.warm;

import dev.solverkit.core.Log;

/**
 * Decides whether a warm process still saves time. A warm run that is not quick has to be repeated as a real run. The
 * budget allows three such runs, and one more for every 50 quick ones.
 */
final class SlowRunBudget {
    private static final int QUICK_PER_SLOW = 50;

    private long left = 3L * QUICK_PER_SLOW;

    boolean isSpent() {
        return left <= 0;
    }

    void record(boolean wasQuick) {
        left += wasQuick ? 1 : -QUICK_PER_SLOW;
        if (isSpent()) {
            Log.fallback(SlowRunBudget.class, "a warm process that saves no time", "real processes");
        }
    }

    void exhaust() {
        left = 0;
    }
}
