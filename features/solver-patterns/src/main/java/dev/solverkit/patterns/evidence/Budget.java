package dev.solverkit.patterns.evidence;

import java.util.function.DoubleConsumer;

/** How much work is left. It counts steps and not time, so a search ends in the same way on any machine. */
public final class Budget {
    private final long total;
    private final DoubleConsumer progress;
    private long spent;
    private long limit;

    public Budget(long total, DoubleConsumer progress) {
        this.total = total;
        this.progress = progress;
        limit = total;
    }

    /** Lets what comes next spend only a share of what is left. */
    public void allow(double share) {
        limit = spent + (long) (share * Math.max(0, total - spent));
    }

    /** Makes sure that no more than a share of the whole is spent from now on. */
    public void cut(double share) {
        limit = Math.min(limit, spent + (long) (share * total));
    }

    public void spend(long steps) {
        long before = spent;
        spent += steps;
        if (before >> 24 != spent >> 24) {
            progress.accept(Math.min(1, (double) spent / total));
        }
    }

    public long left() {
        return Math.max(0, limit - spent);
    }

    public double shareSpent() {
        return (double) spent / total;
    }
}
