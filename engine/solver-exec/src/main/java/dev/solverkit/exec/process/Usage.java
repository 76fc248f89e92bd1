package dev.solverkit.exec.process;

import dev.solverkit.core.Internal;
import dev.solverkit.core.Limits;
import dev.solverkit.core.Supported;
import dev.solverkit.core.Text;
import dev.solverkit.core.Verdict;
import java.time.Duration;
import java.util.Optional;

/**
 * The time and memory that a run used.
 *
 * @param cpu the CPU time of all its threads and processes
 * @param blocked how long all of them were asleep or waiting for input
 * @param peakBytes the highest peak memory of any one of its processes, or 0 if that is unknown
 * @param parallel whether it kept several threads busy, so that more free cores could have shortened its wall time
 */
@Supported
public record Usage(Duration cpu, Duration wall, Duration blocked, long peakBytes, boolean parallel) {
    public static final Usage NONE = new Usage(Duration.ZERO, Duration.ZERO, Duration.ZERO, 0, false);

    /** A start from a cold disk may block for this long, however low the time limit. */
    private static final long MIN_BLOCKED_LIMIT_MILLIS = 500;

    /** A limit that was exceeded. */
    public record Breach(Verdict verdict, String message) {
        public static Breach ofMemory(Limits limits) {
            return new Breach(Verdict.MLE, "used more than " + Text.size(limits.memoryBytes()) + " of memory");
        }

        public static Breach ofOutput(Limits limits) {
            return new Breach(
                    Verdict.OLE,
                    "printed more than " + Text.size(limits.outputBytes())
                            + (limits.errorsAreOutput() ? ", standard error included" : ""));
        }
    }

    /**
     * Returns the time that is held against the limit: the less of CPU time and wall time. So neither a busy machine
     * nor several threads can raise it.
     */
    public Duration time() {
        return cpu.compareTo(wall) < 0 ? cpu : wall;
    }

    /** Returns the memory or time limit that this usage exceeds, if any. A memory limit of 0 is not applied. */
    @Internal
    public Optional<Breach> breach(Limits limits) {
        if (limits.memoryBytes() > 0 && peakBytes > limits.memoryBytes()) {
            return Optional.of(Breach.ofMemory(limits));
        }
        if (time().compareTo(limits.time()) > 0) {
            return Optional.of(new Breach(Verdict.TLE, "took more than " + Text.time(limits.timeMillis())));
        }
        long blockedLimit = Math.max(MIN_BLOCKED_LIMIT_MILLIS, 2 * limits.timeMillis());
        return blocked.toMillis() > blockedLimit
                ? Optional.of(new Breach(Verdict.TLE, "slept or waited for more than " + Text.time(blockedLimit)))
                : Optional.empty();
    }

    /** Returns the times of the slower usage, with the memory of the larger. */
    public Usage max(Usage other) {
        return (other.time().compareTo(time()) >= 0 ? other : this).withPeak(Math.max(peakBytes, other.peakBytes));
    }

    public Usage withBlocked(Duration other) {
        return new Usage(cpu, wall, other, peakBytes, parallel);
    }

    public Usage withPeak(long bytes) {
        return new Usage(cpu, wall, blocked, bytes, parallel);
    }
}
