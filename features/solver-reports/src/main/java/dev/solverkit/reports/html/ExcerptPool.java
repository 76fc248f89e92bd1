package dev.solverkit.reports.html;

import dev.solverkit.core.Text;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.judge.Excerpt;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Holds each excerpt once, since many programs fail on the same input with the same answer. */
final class ExcerptPool {
    record Entry(int number, String label, String text) {}

    private final Map<Excerpt, Entry> entries = new LinkedHashMap<>();

    /** Adds a result's excerpts, and returns their numbers, separated by spaces. */
    String add(CaseResult result) {
        return Stream.concat(Stream.of(Excerpt.of("reason", result.message())), result.excerpts().stream())
                .filter(excerpt ->
                        !excerpt.lines().isEmpty() && !excerpt.label().equals(Excerpt.FILES))
                .map(excerpt -> entries.computeIfAbsent(
                        excerpt, first -> new Entry(entries.size(), first.label(), text(first.lines()))))
                .map(entry -> String.valueOf(entry.number()))
                .collect(Collectors.joining(" "));
    }

    List<Entry> entries() {
        return List.copyOf(entries.values());
    }

    static String text(List<String> lines) {
        return lines.stream().map(Text::visible).collect(Collectors.joining("\n"));
    }
}
