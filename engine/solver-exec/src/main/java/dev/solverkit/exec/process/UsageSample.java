package dev.solverkit.exec.process;

/**
 * One measurement of a process and everything that it started.
 *
 * @param runnable how many of their threads are running or waiting for a processor
 */
public record UsageSample(long cpuNanos, long peakBytes, int runnable) {
    static final UsageSample NONE = new UsageSample(0, 0, 0);

    UsageSample plus(UsageSample other) {
        return new UsageSample(
                cpuNanos + other.cpuNanos, Math.max(peakBytes, other.peakBytes), runnable + other.runnable);
    }
}
