package dev.solverkit.harden;

import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** The time by which some work must end, on the clock of {@link System#nanoTime}. */
record Deadline(long nanos) {
    static Deadline after(Duration time) {
        return new Deadline(System.nanoTime() + Math.min(TimeUnit.NANOSECONDS.convert(time), Long.MAX_VALUE / 4));
    }

    boolean isOver() {
        return System.nanoTime() - nanos >= 0;
    }

    /** Returns the deadline that comes after a share of the remaining time. */
    Deadline share(double share) {
        long now = System.nanoTime();
        return new Deadline(now + (long) (share * Math.max(0, nanos - now)));
    }

    Deadline plus(Duration time) {
        return new Deadline(nanos + time.toNanos());
    }
}
