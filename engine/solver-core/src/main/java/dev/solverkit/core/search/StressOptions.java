package dev.solverkit.core.search;

import dev.solverkit.core.UsageException;
import dev.solverkit.core.judge.Conditions;
import dev.solverkit.core.problem.Helpers;
import dev.solverkit.core.problem.Rules;
import java.time.Duration;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * How long to search, and from which seed. The search ends at the count or the duration, whichever comes first.
 *
 * @param count the number of distinct inputs, or null for no limit
 * @param duration null for no limit. If the count is null too, the duration is 10 s
 * @param rules the rules that override those of the subject's problem, as the helpers do
 * @param jobs how many cases run at once. It does not change the result
 * @param isLarge whether to look for the slowest input, in place of a small input with a wrong answer
 */
public record StressOptions(
        long seed,
        @Nullable Long count,
        @Nullable Duration duration,
        Rules rules,
        Helpers helpers,
        OptionalInt jobs,
        boolean isLarge) {
    public StressOptions {
        Conditions.checkJobs(jobs);
        if (count != null) {
            checkedCount(count);
        }
        if (duration != null && duration.compareTo(Duration.ofMillis(1)) < 0) {
            throw new UsageException("the duration must be at least 1 ms, but is " + duration);
        }
        if (count == null && duration == null) {
            duration = Duration.ofSeconds(10);
        }
    }

    /** Returns options for a search for a small input. */
    public StressOptions(
            long seed,
            @Nullable Long count,
            @Nullable Duration duration,
            Rules rules,
            Helpers helpers,
            OptionalInt jobs) {
        this(seed, count, duration, rules, helpers, jobs, false);
    }

    public static StressOptions of(long seed, long count) {
        return new StressOptions(seed, count, null, Rules.UNSTATED, Helpers.NONE, OptionalInt.empty());
    }

    /** Returns a count of inputs, or throws a {@link UsageException}. */
    public static long checkedCount(long count) {
        if (count < 1) {
            throw new UsageException("the count must be at least 1, but is " + count);
        }
        return count;
    }

    /** Returns how much of the search is done, from 0 to 1. */
    double share(long cases, Duration elapsed) {
        return Math.max(
                count == null ? 0 : (double) cases / count,
                duration == null ? 0 : (double) elapsed.toMillis() / TimeUnit.MILLISECONDS.convert(duration));
    }
}
