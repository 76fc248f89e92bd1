package dev.solverkit.core.stress;

import dev.solverkit.core.Event;
import dev.solverkit.core.Supported;
import dev.solverkit.core.judge.Subject;
import org.jspecify.annotations.Nullable;

/**
 * A search has run one more case.
 *
 * @param cases how many cases have run
 * @param share how much of the search is done, from 0 to 1
 * @param failure the failure of the last case, which is the least doubtful so far, or null if the case passed
 */
@Supported
public record StressProgress(
        Subject subject, long cases, double share, @Nullable Counterexample failure) implements Event {
    public boolean shrinking() {
        return failure != null;
    }
}
