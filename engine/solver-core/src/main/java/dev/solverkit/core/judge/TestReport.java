package dev.solverkit.core.judge;

import dev.solverkit.core.Event;
import dev.solverkit.core.Internal;
import dev.solverkit.core.Supported;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.problem.Scoring;
import java.util.List;

/**
 * The verdicts of a suite.
 *
 * @param cases in order. Only the first 100 failures keep their excerpts
 * @param notRun the names of the cases that were not selected, or left after a failure or a compile error
 * @param scores of the whole and then of each group, or nothing if the problem has none
 * @param suite the names of the selected cases, run or not
 */
@Supported
public record TestReport(
        Subject subject,
        Conditions conditions,
        List<CaseResult> cases,
        List<String> notRun,
        Verdict expected,
        List<Scoring.Score> scores,
        @Internal List<String> suite)
        implements Event {
    public TestReport {
        cases = List.copyOf(cases);
        notRun = List.copyOf(notRun);
        scores = List.copyOf(scores);
    }

    /** Returns the cases whose verdict is neither accepted nor the expected one. */
    public List<CaseResult> failures() {
        return cases.stream().filter(result -> !allows(result)).toList();
    }

    /** Tells whether some case got the expected verdict, and every other was accepted. */
    public boolean passed() {
        return has(expected) && cases.stream().allMatch(this::allows);
    }

    public boolean allows(CaseResult result) {
        return result.verdict() == Verdict.AC || result.verdict() == Verdict.UNCHECKED || result.verdict() == expected;
    }

    /** Tells whether some case has a judging error, or none had an answer. */
    public boolean lacksVerdict() {
        return has(Verdict.JE) || cases.stream().allMatch(result -> result.verdict() == Verdict.UNCHECKED);
    }

    public boolean has(Verdict verdict) {
        return cases.stream().anyMatch(result -> result.verdict() == verdict);
    }
}
