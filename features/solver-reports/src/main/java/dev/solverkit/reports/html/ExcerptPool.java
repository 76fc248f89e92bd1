package dev.solverkit.reports.html;

import dev.solverkit.core.Text;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.judge.Excerpt;
import dev.solverkit.exec.process.Usage;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Holds each excerpt once, since many programs fail on the same input with the same answer. */
final class ExcerptPool {
    /** The text is {@code before}, and if it has a mark, then also {@code marked} and {@code after}. */
    record Entry(int number, String label, String before, boolean hasMark, String marked, String after) {}

    private static final Excerpt NOT_KEPT = Excerpt.of(
            "note",
            "This program has so many failures that only the first keep their texts. To see this one, run it with --case.");

    private final Map<Excerpt, Entry> entries = new LinkedHashMap<>();

    /** Adds a result's excerpts, and returns their numbers, separated by spaces. */
    String add(CaseResult result) {
        boolean hasLostExcerpts = result.isFailure()
                && !result.usage().equals(Usage.NONE)
                && result.excerpts().isEmpty();
        return Stream.concat(
                        Stream.of(Excerpt.of("reason", result.message())),
                        hasLostExcerpts ? Stream.of(NOT_KEPT) : result.excerpts().stream())
                .filter(excerpt ->
                        !excerpt.lines().isEmpty() && !excerpt.label().equals(Excerpt.FILES))
                .map(excerpt -> entries.computeIfAbsent(excerpt, first -> entry(entries.size(), first)))
                .map(entry -> String.valueOf(entry.number()))
                .collect(Collectors.joining(" "));
    }

    List<Entry> entries() {
        return List.copyOf(entries.values());
    }

    private static Entry entry(int number, Excerpt excerpt) {
        if (excerpt.marks().isEmpty()) {
            return new Entry(number, excerpt.label(), text(excerpt.lines()), false, "", "");
        }
        Excerpt.Mark mark = excerpt.marks().get(0);
        List<String> lines = excerpt.lines();
        String line = lines.get(mark.line());
        List<String> before = new ArrayList<>(lines.subList(0, mark.line()));
        before.add(line.substring(0, mark.start()));
        List<String> after = new ArrayList<>(lines.subList(mark.line(), lines.size()));
        after.set(0, line.substring(mark.end()));
        return new Entry(
                number,
                excerpt.label(),
                text(before),
                true,
                Text.visible(line.substring(mark.start(), mark.end())),
                text(after));
    }

    static String text(List<String> lines) {
        return lines.stream().map(Text::visible).collect(Collectors.joining("\n"));
    }
}
