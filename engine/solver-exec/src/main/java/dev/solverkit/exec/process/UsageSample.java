package dev.solverkit.exec.process;

/**
 * One look at a process and all that it started.
 *
 * @param runnable how many of their threads have a processor, or wait for one
 */
public record UsageSample(long cpuNanos, long peakBytes, int runnable) {
    static final UsageSample NONE = new UsageSample(0, 0, 0);

    UsageSample plus(UsageSample other) {
        return new UsageSample(
                cpuNanos + other.cpuNanos, Math.max(peakBytes, other.peakBytes), runnable + other.runnable);
    }
}
