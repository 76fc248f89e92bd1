package dev.solverkit.harden;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.solverkit.core.Text;
import dev.solverkit.core.layout.Formats;
import dev.solverkit.core.stress.SavedCases;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The tests that close some gaps: one for each input, with the gaps that it shows. A gap whose input no solution answers gets none. */
public record ClosingTests(Map<String, List<Gap>> byInput) {
    public static ClosingTests of(List<Gap> gaps) {
        return new ClosingTests(gaps.stream()
                .filter(gap -> gap.answer().isPresent())
                .collect(groupingBy(Gap::input, LinkedHashMap::new, toList())));
    }

    public int size() {
        return byInput.size();
    }

    public int closed() {
        return byInput.values().stream().mapToInt(List::size).sum();
    }

    /** Writes each under a new name, and returns a line for each on why it is there. That line is in its file {@code .desc} too. */
    public List<String> save(Path folder, Formats formats) {
        SavedCases cases = new SavedCases(folder, "harden", formats);
        List<String> lines = new ArrayList<>();
        byInput.forEach((input, gaps) -> {
            String why = Text.visible(gaps.get(0).message()
                    + (gaps.size() > 1 ? ". It closes " + Text.count(gaps.size() - 1, "more gap") : ""));
            lines.add(cases.add(input, gaps.get(0).answer(), Optional.of(why)) + ": " + why);
        });
        return lines;
    }
}
