package dev.solverkit.core.stress;

import dev.solverkit.core.Event;
import dev.solverkit.core.Internal;
import dev.solverkit.core.Supported;
import dev.solverkit.core.Text;
import dev.solverkit.core.judge.Subject;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The result of a search. Its {@code toString} is meant as the message of a failed assertion.
 *
 * @param count how many distinct inputs were tried, including those that failed
 * @param counterexample null if every case passed
 * @param notes a line for each thing that was guessed, skipped or not checked
 * @param slowest the slowest of the cases that passed, or null if none did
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
    /** Whether the source of inputs had more to give when the search ended. */
    @Supported
    public enum Supply {
        MORE,
        /** For a long time the source has made only inputs that were already tried. It may still have others. */
        DRY
    }

    /** Tells whether every case has passed. If not, the solution is wrong only if the counterexample is {@link Counterexample#legal}. */
    public boolean passed() {
        return counterexample == null;
    }

    @Internal
    public StressReport withNote(String line) {
        return new StressReport(
                subject,
                seed,
                count,
                millis,
                supply,
                steering,
                counterexample,
                inputsFrom,
                Stream.concat(notes.stream(), Stream.of(line)).toList(),
                slowest);
    }

    /** Returns the outcome in a few words, such as "failed after 3 cases". */
    @Internal
    public String summary() {
        String cases = Text.count(count, "case");
        String exhausted = inputsFrom == InputOrigin.GENERATOR
                ? ", after which the generator made no new input"
                : ", after which no new input came";
        return counterexample == null
                ? "passed: " + cases + (supply == Supply.DRY ? exhausted : "") + ", in " + Text.time(millis)
                : counterexample.outcome() + " after " + cases;
    }

    @Override
    public String toString() {
        return Text.visible(subject.name()) + ", with seed " + seed + ": "
                + CounterexampleText.ofReport(summary(), counterexample, subject, notes);
    }
}
