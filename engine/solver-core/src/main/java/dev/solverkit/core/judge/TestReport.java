package dev.solverkit.core.judge;

import static java.util.stream.Collectors.joining;

import dev.solverkit.core.Event;
import dev.solverkit.core.Internal;
import dev.solverkit.core.Supported;
import dev.solverkit.core.Text;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.problem.Scoring;
import dev.solverkit.exec.process.Usage;
import java.util.DoubleSummaryStatistics;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;

/**
 * The verdicts of a suite. Its {@code toString} is meant as the message of a failed assertion.
 *
 * @param cases the results in order. Only the first 100 failures keep their excerpts
 * @param notRun the names of the cases that were not selected, or were left after a failure or a compile error
 * @param scores the total and then each group's score. The list is empty if the problem has no scores
 * @param suite the names of the selected cases, whether they ran or not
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
    private static final int FAILURES_SHOWN = 5;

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

    /** Returns the outcome in one line, such as "failed: 2 AC, 1 WA; slowest 12 ms". */
    @Internal
    public String summary() {
        Map<Verdict, Integer> counts = new EnumMap<>(Verdict.class);
        cases().forEach(result -> counts.merge(result.verdict(), 1, Integer::sum));
        StringJoiner parts = new StringJoiner(
                ", ",
                passed()
                        ? "passed: "
                        : counts.keySet().equals(Set.of(Verdict.UNCHECKED)) ? "nothing was checked: " : "failed: ",
                "");
        counts.forEach((verdict, count) -> parts.add(count + " " + verdict));
        if (!notRun().isEmpty()) {
            parts.add(notRun().size() + " not run");
        }
        if (expected() != Verdict.AC) {
            parts.add((passed() ? "and " : "but ") + expected() + " was expected");
        }
        List<Usage> usages = cases().stream()
                .map(CaseResult::usage)
                .filter(usage -> !usage.equals(Usage.NONE))
                .toList();
        long slowest = usages.stream()
                .mapToLong(usage -> usage.time().toMillis())
                .max()
                .orElse(-1);
        long largest = usages.stream().mapToLong(Usage::peakBytes).max().orElse(0);
        // A package's own score has a line to itself.
        DoubleSummaryStatistics points = cases().stream()
                .flatMapToDouble(result -> result.score().stream())
                .summaryStatistics();
        return parts
                + (points.getCount() == 0 || !scores().isEmpty()
                        ? ""
                        : "; total points " + Text.number(points.getSum()))
                + (slowest < 0 ? "" : "; slowest " + Text.time(slowest))
                + (largest == 0 ? "" : ", largest " + Text.size(largest));
    }

    @Override
    public String toString() {
        return Text.visible(subject.name()) + ": " + summary()
                + failures().stream()
                        .limit(FAILURES_SHOWN)
                        .map(result -> "\n" + result)
                        .collect(joining());
    }
}
