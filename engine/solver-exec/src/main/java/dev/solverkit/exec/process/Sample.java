package dev.solverkit.exec.process;

/**
 * One look at a process and all that it started.
 *
 * @param runnable how many of their threads have a processor, or wait for one
 */
public record Sample(long cpuNanos, long peakBytes, int runnable) {
    static final Sample NONE = new Sample(0, 0, 0);

    Sample plus(Sample other) {
        return new Sample(cpuNanos + other.cpuNanos, Math.max(peakBytes, other.peakBytes), runnable + other.runnable);
    }
}
