package dev.solverkit.harden;

import dev.solverkit.core.judge.Conditions;
import dev.solverkit.core.search.StressOptions;
import java.time.Duration;
import java.util.OptionalInt;

/**
 * How much to search.
 *
 * @param count the most small inputs to make
 * @param duration the time for the search, counted from when the problem's own programs have been built
 */
public record HardenOptions(long seed, long count, Duration duration, OptionalInt jobs) {
    public HardenOptions {
        Conditions.checkJobs(jobs);
        StressOptions.checkedCount(count);
    }
}
