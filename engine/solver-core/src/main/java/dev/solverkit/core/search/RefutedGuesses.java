package dev.solverkit.core.search;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.solverkit.core.oracle.Decision;
import dev.solverkit.inputs.shape.Doubt;
import dev.solverkit.inputs.shape.Reading;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Learns which departures from the samples are illegal, from the reference's crashes. If the reference crashes on many of the inputs
 * with one doubt, the other inputs with that doubt are probably illegal too, even where it happens to answer.
 */
final class RefutedGuesses {
    private static final int MIN_CRASHES = 3;
    private static final int MAX_ANSWERS_PER_CRASH = 2;

    /** Small and large values of one field are told apart by the weights of their doubts. */
    private record Guess(String rule, double weight) {}

    private final Map<Guess, Integer> crashes = new HashMap<>();
    private final Map<Guess, Integer> answers = new HashMap<>();
    private final Map<String, Doubt> refuted = new LinkedHashMap<>();

    void record(Reading input, Decision decision) {
        for (Doubt doubt : decision.isTooHard() ? List.<Doubt>of() : input.doubts()) {
            Guess guess = new Guess(doubt.rule(), doubt.weight());
            if (decision.unanswered().isEmpty()) {
                answers.merge(guess, 1, Integer::sum);
                continue;
            }
            // Only the heaviest doubt is blamed.
            int count = crashes.merge(guess, 1, Integer::sum);
            if (count >= MIN_CRASHES && answers.getOrDefault(guess, 0) <= MAX_ANSWERS_PER_CRASH * count) {
                refuted.put(doubt.rule(), doubt);
            }
            return;
        }
    }

    /** Tells whether an input has a doubt that was refuted, or a heavier one of the same rule. */
    boolean covers(Reading input) {
        return input.doubts().stream()
                .anyMatch(doubt -> refuted.containsKey(doubt.rule())
                        && doubt.weight()
                                >= requireNonNull(refuted.get(doubt.rule())).weight());
    }

    Optional<String> note() {
        return refuted.isEmpty()
                ? Optional.empty()
                : Optional.of("since the reference often fails on such inputs, the search left out those where "
                        + refuted.values().stream().map(Doubt::text).collect(joining("; ")));
    }
}
