package dev.solverkit.core.stress;

import dev.solverkit.core.Event;
import dev.solverkit.core.Supported;
import dev.solverkit.core.judge.Subject;
import org.jspecify.annotations.Nullable;

/**
 * So many cases have run.
 *
 * @param share of the search, from 0 to 1
 * @param failure how the last of them failed, or null. It is now being shrunk
 */
@Supported
public record StressProgress(
        Subject subject, long cases, double share, @Nullable Counterexample failure) implements Event {
    public boolean shrinking() {
        return failure != null;
    }
}
