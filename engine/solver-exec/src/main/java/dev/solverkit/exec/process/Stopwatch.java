package dev.solverkit.exec.process;

import java.time.Duration;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** Turns periodic samples of a running process into its {@link Usage}. Not thread-safe. */
public final class Stopwatch {
    /** How often to call {@link #poll}. */
    public static final Duration INTERVAL = Duration.ofMillis(20);

    /** A longer gap between two polls means that this JVM was suspended, and says nothing about the process. */
    static final long MAX_GAP_NANOS = 250_000_000;

    private final LongSupplier clock;
    private final Supplier<UsageSample> samples;
    private final long start;
    private final long cpuBefore;
    private long lastPoll;
    private long cpu;
    private long peak;
    private long blocked;
    private int polls;
    private int parallelPolls;

    Stopwatch(LongSupplier clock, Supplier<UsageSample> samples, long cpuBefore) {
        this.clock = clock;
        this.samples = samples;
        this.cpuBefore = cpuBefore;
        start = clock.getAsLong();
        lastPoll = start;
    }

    /** Takes a sample, and returns the usage so far. */
    public Usage poll() {
        UsageSample sample = samples.get();
        long now = clock.getAsLong();
        blocked += sample.runnable() == 0 ? Math.min(now - lastPoll, MAX_GAP_NANOS) : 0;
        lastPoll = now;
        polls++;
        parallelPolls += sample.runnable() > 1 ? 1 : 0;
        return including(sample);
    }

    /** Returns the usage, updated with a sample such as the system's final figures. */
    Usage including(UsageSample sample) {
        cpu = Math.max(cpu, sample.cpuNanos() - cpuBefore);
        peak = Math.max(peak, sample.peakBytes());
        return new Usage(
                Duration.ofNanos(cpu),
                Duration.ofNanos(clock.getAsLong() - start),
                Duration.ofNanos(blocked),
                peak,
                4 * parallelPolls > polls);
    }
}
