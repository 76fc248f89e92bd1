package dev.solverkit.core;

import java.time.Duration;

/**
 * The time, memory and output that one run may use. A limit of 0 means that it is not set.
 *
 * @param timeMillis limits the CPU time, or the wall time if that is less
 * @param errorsAreOutput whether standard error counts against the output limit
 */
@Supported
public record Limits(long timeMillis, long memoryBytes, long outputBytes, boolean errorsAreOutput) {
    public static final long MEGABYTE = 1 << 20;
    public static final Limits UNSET = new Limits(0, 0, 0);
    public static final Limits DEFAULT = new Limits(2000, 256 * MEGABYTE, 256 * MEGABYTE);

    /** The limits of a generator, a brute force or a checker. They only keep a broken one from hanging the run. */
    public static final Limits HELPER = new Limits(10_000, 1024 * MEGABYTE, 256 * MEGABYTE);

    private static final long MAX_TIME_MILLIS = 24 * 3600 * 1000;
    private static final long MIN_MEMORY_BYTES = 4 * MEGABYTE;
    private static final long MAX_MEMORY_BYTES = MEGABYTE * MEGABYTE;

    public Limits(long timeMillis, long memoryBytes, long outputBytes) {
        this(timeMillis, memoryBytes, outputBytes, false);
    }

    /** Returns limits in which only the time is set. */
    public static Limits ofTime(long millis) {
        return new Limits(millis, 0, 0);
    }

    /**
     * Returns limits in which only the time is set.
     *
     * @throws UsageException unless the time is between 1 ms and 24 hours
     */
    public static Limits ofTime(Duration time) {
        if (time.compareTo(Duration.ofMillis(1)) < 0 || time.compareTo(Duration.ofMillis(MAX_TIME_MILLIS)) > 0) {
            throw new UsageException(
                    "a time limit must be between 1 ms and 24 hours, but is " + time.toSeconds() + " s");
        }
        return ofTime(time.toMillis());
    }

    /**
     * Returns limits in which only the memory is set.
     *
     * @throws UsageException unless the memory is between 4 MB and 1 TB
     */
    public static Limits ofMegabytes(int memory) {
        return new Limits(0, new Limits(1, memory * MEGABYTE, 0).checked().memoryBytes, 0);
    }

    /** Returns these limits, with each that is not set taken from the other. */
    public Limits orElse(Limits other) {
        return new Limits(
                timeMillis != 0 ? timeMillis : other.timeMillis,
                memoryBytes != 0 ? memoryBytes : other.memoryBytes,
                outputBytes != 0 ? outputBytes : other.outputBytes,
                errorsAreOutput || other.errorsAreOutput);
    }

    /**
     * Returns these limits after checking their range. Call it only on the final limits, so that an option can override
     * a bad value in a file.
     *
     * @throws UsageException if the time or the memory is out of range
     */
    public Limits checked() {
        if (timeMillis < 1 || timeMillis > MAX_TIME_MILLIS) {
            throw new UsageException(
                    "a time limit must be between 1 ms and 24 hours, but is " + timeMillis + " ms",
                    Remedy.OTHER_TIME_LIMIT);
        }
        if (memoryBytes < MIN_MEMORY_BYTES || memoryBytes > MAX_MEMORY_BYTES) {
            throw new UsageException(
                    "a memory limit must be between 4 MB and 1 TB, but is " + Text.size(memoryBytes),
                    Remedy.OTHER_MEMORY_LIMIT);
        }
        return this;
    }

    /** Tells whether a program has printed too much. */
    public boolean isTooMuchOutput(long printedBytes, long errorBytes) {
        return printedBytes + (errorsAreOutput ? errorBytes : 0) > outputBytes;
    }

    public Duration time() {
        return Duration.ofMillis(timeMillis);
    }
}
