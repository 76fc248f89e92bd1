package dev.solverkit.core.judge;

import dev.solverkit.core.Verdict;
import dev.solverkit.core.process.Usage;
import java.util.List;
import java.util.OptionalDouble;

/**
 * The verdict of one case.
 *
 * @param message what went wrong, in one line
 * @param score the points that a checker gave, if it gave any
 * @param excerpts short pieces of the input, the answer, the output and standard error. An accepted case has none, or
 *     else a hint: its answer is empty, and the solution printed where no answer is read
 */
public record CaseResult(
        String name, Verdict verdict, Usage usage, String message, OptionalDouble score, List<Excerpt> excerpts) {
    public static CaseResult notRun(String name, Verdict verdict, String message) {
        return new CaseResult(name, verdict, Usage.NONE, message, OptionalDouble.empty(), List.of());
    }

    /** Returns the time that counts against the limit. */
    public long millis() {
        return usage.time().toMillis();
    }

    public CaseResult withExcerpts(List<Excerpt> others) {
        return new CaseResult(name, verdict, usage, message, score, others);
    }
}
