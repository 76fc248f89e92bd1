package dev.solverkit.core.judge;

import com.sun.management.OperatingSystemMXBean;
import dev.solverkit.core.Limits;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.problem.Rules;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.OptionalInt;

/**
 * How a suite is run.
 *
 * @param rules which go before those of the package and the solver
 * @param globs pick the cases to run. With none, all run
 * @param jobs how many cases run at once, if that is not left to the machine
 * @param failFast whether to stop at the first case that is not accepted
 * @param expected the verdict that some case must get, while the others are accepted
 */
public record TestOptions(Rules rules, List<String> globs, OptionalInt jobs, boolean failFast, Verdict expected) {
    public static final TestOptions DEFAULT =
            new TestOptions(Rules.UNSTATED, List.of(), OptionalInt.empty(), false, Verdict.AC);

    private static final int MAX_JOBS = 256;

    public TestOptions {
        if (jobs.orElse(1) < 1 || jobs.orElse(1) > MAX_JOBS) {
            throw new UsageException("jobs must be between 1 and " + MAX_JOBS + ", but is " + jobs.orElse(1));
        }
        if (expected == Verdict.JE) {
            throw new UsageException("JE says nothing about a solution, so it cannot be expected");
        }
    }

    /** Where only wall time is known, cases that ran together would slow each other down. */
    int jobsUnder(Conditions conditions) {
        return jobs.orElseGet(() -> conditions.timeIsCpu()
                ? jobsFor(
                        Runtime.getRuntime().availableProcessors(),
                        ((OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean()).getTotalMemorySize(),
                        conditions.limits())
                : 1);
    }

    /** One for each core, as long as all their limits fit into half of the memory. */
    static int jobsFor(int cores, long memoryBytes, Limits limits) {
        return (int) Math.max(1, Math.min(Math.min(cores, MAX_JOBS), memoryBytes / 2 / limits.memoryBytes()));
    }
}
