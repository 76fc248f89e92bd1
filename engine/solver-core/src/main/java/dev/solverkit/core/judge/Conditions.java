package dev.solverkit.core.judge;

import dev.solverkit.core.Internal;
import dev.solverkit.core.Limits;
import dev.solverkit.core.Supported;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.problem.Rules;
import java.lang.management.ManagementFactory;
import java.util.OptionalInt;

/**
 * The rules under which a subject is judged, and what this system can enforce.
 *
 * @param timeIsCpu false if this system gives only wall time
 * @param memoryIsMeasured false if this system cannot hold the subject to the memory limit
 * @param isConfined false if this system cannot keep programs from the user's files
 * @param comparison how outputs are checked, in words
 */
@Supported
public record Conditions(
        @Internal Rules rules, boolean timeIsCpu, boolean memoryIsMeasured, boolean isConfined, String comparison) {
    private static final int MAX_JOBS = 256;

    /** Refuses limits that no program can be held to, before any listener is told of them. */
    public Conditions {
        rules.limitsInForce();
    }

    public static void checkJobs(OptionalInt jobs) {
        if (jobs.orElse(1) < 1 || jobs.orElse(1) > MAX_JOBS) {
            throw new UsageException("jobs must be between 1 and " + MAX_JOBS + ", but is " + jobs.orElse(1));
        }
    }

    public Limits limits() {
        return rules.limitsInForce();
    }

    public int defaultJobs() {
        return defaultJobs(limits(), timeIsCpu);
    }

    /**
     * Returns how many cases to run at once. Where only wall time is known this is 1, since the cases would slow each
     * other down.
     */
    public static int defaultJobs(Limits limits, boolean timeIsCpu) {
        long memory = ((com.sun.management.OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean())
                .getTotalMemorySize();
        return timeIsCpu ? jobsFor(Runtime.getRuntime().availableProcessors(), memory, limits) : 1;
    }

    /**
     * Tells whether cases on other threads may have caused a timeout. They add no CPU time, but may take the cores that
     * a parallel program needs.
     */
    public boolean needsRetryAlone(CaseResult result) {
        return result.verdict() == Verdict.TLE && (result.usage().parallel() || !timeIsCpu);
    }

    /**
     * Returns one job for each core, as long as the memory limits of all jobs fit into half of the machine's memory.
     */
    static int jobsFor(int cores, long memoryBytes, Limits limits) {
        return (int) Math.max(1, Math.min(Math.min(cores, MAX_JOBS), memoryBytes / 2 / limits.memoryBytes()));
    }
}
