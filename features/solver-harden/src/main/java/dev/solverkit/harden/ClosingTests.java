package dev.solverkit.harden;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.solverkit.core.Text;
import dev.solverkit.core.layout.Formats;
import dev.solverkit.core.search.SavedCases;
import dev.solverkit.harden.proof.AnsweredInput;
import dev.solverkit.harden.proof.Prover;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The new tests that close the gaps. A gap whose input no solution answers gets no test.
 *
 * @param tests for each test, the gaps that it closes. The first of those gaps has the test's input
 */
public record ClosingTests(List<List<Gap>> tests) {
    /** Tells whether a test would close one particular gap. */
    interface GapCheck {
        boolean isClosedBy(AnsweredInput test) throws IOException;
    }

    /** Returns one test for each distinct input and group. */
    static ClosingTests of(List<Gap> gaps) {
        return new ClosingTests(List.copyOf(gaps.stream()
                .filter(gap -> gap.answer().isPresent())
                .collect(groupingBy(gap -> List.of(gap.input(), gap.groups()), LinkedHashMap::new, toList()))
                .values()));
    }

    /** Drops each test whose gaps are all closed by the remaining tests. It tries the longest test first. */
    ClosingTests fewer(Map<Gap, GapCheck> checks, Prover prover, Deadline deadline) throws IOException {
        List<List<Gap>> remaining =
                new ArrayList<>(tests.stream().map(ArrayList::new).toList());
        Map<Gap, AnsweredInput> inputs = new HashMap<>();
        for (List<Gap> test : tests) {
            inputs.put(
                    test.get(0),
                    prover.withAnswer(test.get(0).input(), test.get(0).answer().orElseThrow()));
        }
        for (List<Gap> test : remaining.stream()
                .sorted(Comparator.comparingInt(any -> -any.get(0).input().length()))
                .toList()) {
            Map<Gap, List<Gap>> moves = new LinkedHashMap<>();
            for (int index = 0; index < test.size() && moves.size() == index; index++) {
                Gap gap = test.get(index);
                for (List<Gap> other : remaining) {
                    if (!other.contains(gap)
                            && !moves.containsKey(gap)
                            && !deadline.isOver()
                            && checks.getOrDefault(gap, any -> false)
                                    .isClosedBy(requireNonNull(inputs.get(other.get(0))))) {
                        moves.put(gap, other);
                    }
                }
            }
            if (moves.size() == test.size()) {
                remaining.remove(test);
                moves.forEach((gap, other) -> other.add(gap));
            }
        }
        return new ClosingTests(remaining);
    }

    public int closed() {
        return tests.stream().mapToInt(List::size).sum();
    }

    /**
     * Saves each test under a new name, and returns a line for each that says where and why. The reason also goes into
     * the test's {@code .desc} file.
     */
    public List<String> save(Path folder, String prefix, Formats formats) {

        List<String> lines = new ArrayList<>();
        for (List<Gap> gaps : tests) {
            String why = Text.visible(gaps.stream().map(Gap::message).collect(joining("; ")));
            Gap first = gaps.get(0);
            String outcome = first.groups()
                    .in(folder, formats)
                    .map(group -> "saved "
                            + new SavedCases(group, prefix, formats)
                                    .add(first.input(), first.answer(), Optional.of(why), first.isLegal()))
                    .orElse("not saved, since it belongs in "
                            + Text.some(first.groups().fitting(), 3));
            lines.add(outcome + ": " + Text.clip(why, 200) + (first.isLegal() ? "" : SavedCases.HOW_TO_ACCEPT));
        }
        return lines;
    }
}
