package dev.solverkit.statements.input;

import dev.solverkit.inputs.shape.StatedLayout;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One line of a format block, such as {@code N K} or {@code A_1 A_2 ... A_N}.
 *
 * @param values the symbols of the single values
 * @param array the array that follows them, with the symbol of its first element
 */
record FormatRow(List<String> values, Optional<StatedLayout.Array> array) {
    private static final String DOTS = "...";
    private static final Pattern CELL = Pattern.compile("\\.\\.\\.|" + Names.SYMBOL);
    private static final Pattern OFFSET = Pattern.compile("(.+?)(?:([-+]\\d{1,3}))?");

    /** So many elements in a row are an array, even with no dots. */
    private static final int MIN_LISTED = 4;

    /** Reads a line. The dots between two rows give a row with nothing. Returns none if values follow an array. */
    static Optional<FormatRow> of(String line) {
        List<String> cells =
                CELL.matcher(line).results().map(MatchResult::group).toList();
        if (cells.stream().allMatch(DOTS::equals)) {
            return Optional.of(new FormatRow(List.of(), Optional.empty()));
        }
        String last = cells.get(cells.size() - 1);
        int start = cells.size();
        while (start > 0
                && (cells.get(start - 1).equals(DOTS) || cells.get(start - 1).startsWith(Names.baseOf(last) + "_"))) {
            start--;
        }
        List<String> run = cells.subList(start, cells.size());
        if (cells.subList(0, start).contains(DOTS)) {
            return Optional.empty();
        } else if (!run.contains(DOTS) && (run.size() < MIN_LISTED || !last.matches(".*\\d\\}?"))) {
            return Optional.of(new FormatRow(cells, Optional.empty()));
        }
        List<String> from = indexesOf(run.get(0));
        List<String> to = indexesOf(last);
        List<String> values = cells.subList(0, start);
        return countOf(from.get(from.size() - 1), to.get(to.size() - 1))
                .map(count -> new FormatRow(values, Optional.of(new StatedLayout.Array(run.get(0), count))));
    }

    /** Returns the number of indexes from one to another, such as N for 0 to N-1. */
    static Optional<String> countOf(String first, String last) {
        Matcher end = OFFSET.matcher(last);
        if (!first.matches("\\d") || !end.matches()) {
            return Optional.empty();
        }
        int offset = (end.group(2) == null ? 0 : Integer.parseInt(end.group(2))) + 1 - Integer.parseInt(first);
        return Optional.of(end.group(1) + (offset == 0 ? "" : String.format(Locale.ROOT, "%+d", offset)));
    }

    boolean isDots() {
        return values.isEmpty() && array.isEmpty();
    }

    /** Returns a value that is equal for two rounds of the same row. */
    List<String> bases() {
        return symbols().map(Names::baseOf).toList();
    }

    /** Returns the round that this row shows, such as 1 or N. */
    String round() {
        return symbols().findFirst().map(symbol -> indexesOf(symbol).get(0)).orElse("");
    }

    /** Returns the row as a line. In a row that is repeated, every symbol stands for all its rounds. */
    StatedLayout.Line line(boolean isRepeated) {
        return new StatedLayout.Line(
                values.stream()
                        .map(symbol -> isRepeated ? Names.baseOf(symbol) + "_i" : symbol)
                        .toList(),
                array.map(own -> new StatedLayout.Array(
                        Names.baseOf(own.name()) + "_i",
                        isRepeated ? own.count().replaceAll("_\\w+", "_i") : own.count())));
    }

    private Stream<String> symbols() {
        return Stream.concat(values.stream(), array.stream().map(StatedLayout.Array::name));
    }

    private static List<String> indexesOf(String symbol) {
        return List.of(Names.subscriptOf(symbol).replaceAll("[{}]", "").split(",", -1));
    }
}
