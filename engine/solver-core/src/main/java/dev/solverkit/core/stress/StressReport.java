package dev.solverkit.core.stress;

import dev.solverkit.core.Event;
import dev.solverkit.core.Supported;
import dev.solverkit.core.judge.Subject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The result of a search.
 *
 * @param count how many distinct inputs were tried, up to and with the first that failed
 * @param counterexample or null if every case passed
 * @param notes a line for each thing that was guessed, skipped or not checked
 * @param slowest of the cases that passed, or null if none did
 */
@Supported
public record StressReport(
        Subject subject,
        long seed,
        long count,
        long millis,
        Supply supply,
        Steering steering,
        @Nullable Counterexample counterexample,
        InputOrigin inputsFrom,
        List<String> notes,
        @Nullable Slowest slowest)
        implements Event {
    /** What the generator had left. */
    @Supported
    public enum Supply {
        MORE,

        /** It has long made only inputs that were tried, but it may have others. */
        DRY
    }

    public boolean passed() {
        return counterexample == null;
    }
}
