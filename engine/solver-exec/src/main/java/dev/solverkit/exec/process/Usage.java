package dev.solverkit.exec.process;

import dev.solverkit.core.Internal;
import dev.solverkit.core.Limits;
import dev.solverkit.core.Supported;
import dev.solverkit.core.Text;
import dev.solverkit.core.Verdict;
import java.time.Duration;
import java.util.Optional;

/**
 * What a run used.
 *
 * @param cpu of all its threads and processes
 * @param blocked for how long none of them wanted a processor
 * @param peakBytes the most memory that one of its processes held, or 0 if that is not known
 * @param parallel whether it kept several threads busy, so that free cores could have shortened its wall time
 */
@Supported
public record Usage(Duration cpu, Duration wall, Duration blocked, long peakBytes, boolean parallel) {
    public static final Usage NONE = new Usage(Duration.ZERO, Duration.ZERO, Duration.ZERO, 0, false);

    /** A start from a cold disk may block for this long, however low the time limit. */
    private static final long MIN_PATIENCE_MILLIS = 500;

    /** A limit that was passed. */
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

    /** Returns the time that counts. A busy machine cannot raise it above the CPU time, nor threads above the wall's. */
    public Duration time() {
        return cpu.compareTo(wall) < 0 ? cpu : wall;
    }

    /** Returns the limit on memory or time that this passes, if any. A memory limit of 0 is not applied. */
    @Internal
    public Optional<Breach> breach(Limits limits) {
        if (limits.memoryBytes() > 0 && peakBytes > limits.memoryBytes()) {
            return Optional.of(Breach.ofMemory(limits));
        }
        if (time().compareTo(limits.time()) > 0) {
            return Optional.of(new Breach(Verdict.TLE, "took more than " + Text.time(limits.timeMillis())));
        }
        long patience = Math.max(MIN_PATIENCE_MILLIS, 2 * limits.timeMillis());
        return blocked.toMillis() > patience
                ? Optional.of(new Breach(Verdict.TLE, "slept or waited for more than " + Text.time(patience)))
                : Optional.empty();
    }

    /** Returns the times of the slower, and the memory of the larger. */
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
