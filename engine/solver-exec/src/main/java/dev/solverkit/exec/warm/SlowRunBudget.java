package dev.solverkit.exec.warm;

import dev.solverkit.core.Log;

/** Tells whether a warm process still saves time. A run that is not quick is made twice. Three such runs are borne, and one more for each 50 quick ones. */
final class SlowRunBudget {
    private static final int QUICK_PER_SLOW = 50;

    private long left = 3L * QUICK_PER_SLOW;

    boolean isSpent() {
        return left <= 0;
    }

    void note(boolean wasQuick) {
        left += wasQuick ? 1 : -QUICK_PER_SLOW;
        if (isSpent()) {
            Log.debug(
                    SlowRunBudget.class,
                    "fallback",
                    "from",
                    "a warm process that saves no time",
                    "to",
                    "real processes");
        }
    }

    void cancel() {
        left = 0;
    }
}
