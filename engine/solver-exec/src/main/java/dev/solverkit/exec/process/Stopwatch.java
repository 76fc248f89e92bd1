package dev.solverkit.exec.process;

import java.time.Duration;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** Adds looks at a running process up to its {@link Usage}. For one thread. */
public final class Stopwatch {
    /** How often to call {@link #look}. */
    public static final Duration INTERVAL = Duration.ofMillis(20);

    /** A longer gap between two looks means that we were suspended, and says nothing about the process. */
    static final long MAX_GAP_NANOS = 250_000_000;

    private final LongSupplier clock;
    private final Supplier<UsageSample> samples;
    private final long start;
    private final long cpuBefore;
    private long lastLook;
    private long cpu;
    private long peak;
    private long blocked;
    private int looks;
    private int parallelLooks;

    Stopwatch(LongSupplier clock, Supplier<UsageSample> samples, long cpuBefore) {
        this.clock = clock;
        this.samples = samples;
        this.cpuBefore = cpuBefore;
        start = clock.getAsLong();
        lastLook = start;
    }

    /** Returns the usage so far. */
    public Usage look() {
        UsageSample sample = samples.get();
        long now = clock.getAsLong();
        blocked += sample.runnable() == 0 ? Math.min(now - lastLook, MAX_GAP_NANOS) : 0;
        lastLook = now;
        looks++;
        parallelLooks += sample.runnable() > 1 ? 1 : 0;
        return including(sample);
    }

    /** Returns the usage with the system's last word on it. */
    Usage including(UsageSample sample) {
        cpu = Math.max(cpu, sample.cpuNanos() - cpuBefore);
        peak = Math.max(peak, sample.peakBytes());
        return new Usage(
                Duration.ofNanos(cpu),
                Duration.ofNanos(clock.getAsLong() - start),
                Duration.ofNanos(blocked),
                peak,
                4 * parallelLooks > looks);
    }
}
