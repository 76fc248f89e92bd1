package dev.solverkit.core.stress;

import dev.solverkit.core.Event;
import dev.solverkit.core.Internal;
import dev.solverkit.core.Supported;
import dev.solverkit.core.Text;
import dev.solverkit.core.judge.Subject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The result of shrinking an input. Its {@code toString} is meant as the message of a failed assertion.
 *
 * @param counterexample null if the subject does not fail on the input
 * @param notes a line for each thing that was skipped
 */
@Supported
public record ShrinkReport(
        Subject subject, long millis, @Nullable Counterexample counterexample, List<String> notes) implements Event {
    public boolean passed() {
        return counterexample == null;
    }

    @Internal
    public String summary() {
        return counterexample == null
                ? "passed: the input does not fail, so there is nothing to shrink"
                : counterexample.outcome();
    }

    @Override
    public String toString() {
        return Text.visible(subject.name()) + ": "
                + CounterexampleText.ofReport(summary(), counterexample, subject, notes);
    }
}
