package dev.solverkit.core.stress;

import dev.solverkit.core.Event;
import dev.solverkit.core.Supported;
import dev.solverkit.core.judge.Subject;
import org.jspecify.annotations.Nullable;

/**
 * What became of an input.
 *
 * @param counterexample or null if the subject does not fail on it
 */
@Supported
public record ShrinkReport(
        Subject subject, long millis, @Nullable Counterexample counterexample) implements Event {
    public boolean passed() {
        return counterexample == null;
    }
}
