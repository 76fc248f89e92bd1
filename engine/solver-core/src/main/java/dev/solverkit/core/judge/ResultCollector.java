package dev.solverkit.core.judge;

import dev.solverkit.core.Event;
import dev.solverkit.core.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Collects the results of one subject's cases, and announces each. */
final class ResultCollector {
    private static final int MAX_WITH_EXCERPTS = 100;

    private final Subject subject;
    private final int total;
    private final Verdict expected;
    private final Consumer<Event> events;
    private final List<CaseResult> results = new ArrayList<>();
    private int failures;

    ResultCollector(Subject subject, int total, Verdict expected, Consumer<Event> events) {
        this.subject = subject;
        this.total = total;
        this.expected = expected;
        this.events = events;
    }

    void add(CaseResult result) {
        boolean failed = result.isFailure();
        failures += failed ? 1 : 0;
        results.add(failed && failures > MAX_WITH_EXCERPTS ? result.withExcerpts(List.of()) : result);
        events.accept(new CaseJudged(subject, result, results.size(), total, failures, result.verdict() == expected));
    }

    /** Adds a judging error if each case only compared two empty texts, while the solution printed elsewhere. */
    void failIfNothingWasChecked() {
        List<CaseResult> checked = results.stream()
                .filter(result -> result.verdict() != Verdict.UNCHECKED)
                .toList();
        if (!checked.isEmpty()
                && checked.stream()
                        .allMatch(result -> result.verdict() == Verdict.AC
                                && result.excerpts().stream()
                                        .anyMatch(excerpt -> !excerpt.label().equals(Excerpt.DIALOGUE)))) {
            add(CaseResult.notRun(
                            "all cases", Verdict.JE, "every answer and every output is empty, so nothing was checked")
                    .withExcerpts(checked.get(0).excerpts()));
        }
    }

    List<CaseResult> list() {
        return results;
    }
}
