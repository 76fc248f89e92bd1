package dev.solverkit.core.stress;

import dev.solverkit.core.Event;
import dev.solverkit.core.Supported;
import dev.solverkit.core.judge.Subject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What became of an input.
 *
 * @param counterexample or null if the subject does not fail on it
 * @param notes a line for each thing that was skipped
 */
@Supported
public record ShrinkReport(
        Subject subject, long millis, @Nullable Counterexample counterexample, List<String> notes) implements Event {
    public boolean passed() {
        return counterexample == null;
    }
}
