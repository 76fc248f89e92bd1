package dev.solverkit.patterns.selection;

import java.util.function.DoubleConsumer;

/** The work that a search has left. It counts steps and not time, so a search ends in the same way on any machine. */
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

    /** Lets the next stage spend only a share of the remaining steps. */
    public void allow(double share) {
        limit = spent + (long) (share * Math.max(0, total - spent));
    }

    /** Lowers the limit so that at most a share of the total is spent from now on. */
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
