package dev.solverkit.inputs.shrink;

import dev.solverkit.api.Choices;
import dev.solverkit.inputs.choice.Generated;
import dev.solverkit.inputs.choice.Recipe;
import dev.solverkit.inputs.choice.RecordedChoices;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Generates inputs by mutating small tests and by cutting large tests down. The results may be illegal. But when a
 * problem has a constraint that a shape cannot express, a small mutation often preserves it.
 */
public final class Variations {
    private static final int SMALL = 400;
    private static final int MAX_CUT = 64 << 10;
    private static final int CUT_TESTS = 3;
    private static final int CUT_SEQUENCES = 12;

    private final List<String> starts = new ArrayList<>();

    /**
     * Prepares the starting points.
     *
     * @param tests the problem's tests, the smallest first
     */
    public Variations(List<String> tests) {
        tests.stream().filter(test -> !test.isBlank() && test.length() <= SMALL).forEach(starts::add);
        tests.stream()
                .filter(test -> test.length() > SMALL && test.length() <= MAX_CUT)
                .limit(CUT_TESTS)
                .flatMap(test -> SequenceFinder.in(TokenLines.of(test)).stream().limit(CUT_SEQUENCES))
                .flatMap(sequence ->
                        Stream.of(sequence.window(0, 4), sequence.window(sequence.size() / 2, sequence.size() / 2 + 8)))
                .filter(cut -> !cut.isBlank() && cut.length() <= 4 * SMALL)
                .distinct()
                .forEach(starts::add);
    }

    /** Returns empty if no test was usable as a starting point. */
    public Optional<Generated> generate(Recipe recipe) {
        return starts.isEmpty()
                ? Optional.empty()
                : RecordedChoices.run(recipe, choices -> {
                    TokenLines input = TokenLines.of(choices.oneOf(starts)).copy();
                    for (int changes = choices.intBetween(0, 3);
                            changes > 0 && !input.places().isEmpty();
                            changes--) {
                        input = changed(input, choices);
                    }
                    return input.text();
                });
    }

    private static TokenLines changed(TokenLines input, Choices choices) {
        TokenLines.Place place = choices.oneOf(input.places());
        TokenLines.Place second = choices.oneOf(input.places());
        String own = input.at(place);
        String other = input.at(second);
        OptionalLong number = TokenLines.number(own);
        OptionalLong otherNumber = TokenLines.number(other);
        int kind = choices.intBetween(0, 4);
        if (kind == 0) {
            List<Sequence> sequences = SequenceFinder.in(input);
            Sequence sequence = choices.oneOf(sequences.subList(0, Math.min(CUT_SEQUENCES, sequences.size())));
            int removed = choices.intBetween(0, sequence.size() - 1);
            return sequence.keeping()
                    .apply(IntStream.range(0, sequence.size())
                            .filter(index -> index != removed)
                            .toArray());
        } else if (kind == 4 && number.isPresent() && otherNumber.isPresent()) {
            // Keep the sum of the two numbers, which the problem may have fixed.
            long moved = choices.between(-2, 2) - choices.between(0, 1) * number.getAsLong();
            return input.set(place, number.getAsLong() + moved).set(second, otherNumber.getAsLong() - moved);
        } else if (number.isPresent()) {
            return input.set(place, kind == 1 ? other : number.getAsLong() + choices.between(-2, 2));
        }
        int at = choices.intBetween(0, own.length() - 1);
        char letter = other.charAt(choices.intBetween(0, other.length() - 1));
        StringBuilder word = new StringBuilder(own);
        if (kind == 1 && own.length() > 1) {
            return input.set(place, word.deleteCharAt(at));
        }
        return input.set(place, kind == 2 ? word.insert(at, letter) : word.replace(at, at + 1, String.valueOf(letter)));
    }
}
