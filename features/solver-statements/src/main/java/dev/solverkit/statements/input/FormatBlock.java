package dev.solverkit.statements.input;

import dev.solverkit.inputs.shape.StatedLayout;
import dev.solverkit.statements.markup.PlainText;
import dev.solverkit.statements.markup.Sections;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads a layout that is shown as a picture of the input, as AtCoder does.
 *
 * <pre>
 * N M
 * A_1 B_1
 * ...
 * A_M B_M
 * </pre>
 *
 * A row such as {@code case_1} or {@code query_1} stands for a later block.
 */
final class FormatBlock {
    private static final Pattern ROW = Pattern.compile(
            "(?:[\\d:.+?!-]|\"\\w+\"|(?:[A-Za-z]{1,3}+'?|[A-Za-z]++(?=_))(?:_(?:\\{[^{}]*\\}|\\d++|[A-Za-z]))?+(?![a-z]{2})| )++");
    private static final Pattern PLACEHOLDER = Pattern.compile("(?i)\\w*(?:case|test|query|operation|event)\\w*");
    private static final int MAX_ROWS_IN_A_ROUND = 4;
    private static final int MAX_ROWS = 100;
    private static final int MAX_ARRAYS = 5;

    private final List<List<String>> blocks = new ArrayList<>();
    private final List<String> prose = new ArrayList<>();
    private final List<String> story;

    private FormatBlock(Sections sections) {
        story = sections.story();
        boolean isInBlock = false;
        for (String written : sections.input()) {
            String line = PlainText.of(written);
            boolean isRow = ROW.matcher(line).matches()
                    && line.matches(".*[^\\d].*|\\d")
                    && !line.matches("(?i)(?:the|or|and) ?.*");
            if (isRow && !isInBlock) {
                blocks.add(new ArrayList<>());
            }
            (isRow ? blocks.get(blocks.size() - 1) : prose).add(line);
            isInBlock = isRow;
        }
    }

    /** Returns the layout with arrays, and then those in which some arrays are strings. The picture does not tell them apart. */
    static Stream<Draft> drafts(Sections sections) {
        FormatBlock format = new FormatBlock(sections);
        List<StatedLayout.Item> items =
                format.blocks.isEmpty() ? List.of() : format.layout().orElse(List.of());
        List<Sentence> sentences = PlainText.sentencesOf(format.prose).stream()
                .map(Sentence::apartFromTheLayout)
                .toList();
        return IntStream.range(0, items.isEmpty() ? 0 : 1 << Math.min(MAX_ARRAYS, arraysIn(items)))
                .mapToObj(strings -> {
                    List<Sentence> all = new ArrayList<>(sentences);
                    List<StatedLayout.Item> joined = withStrings(
                            items,
                            IntStream.range(0, Integer.MAX_VALUE)
                                    .mapToObj(at -> at < MAX_ARRAYS && (strings >> at & 1) == 1)
                                    .iterator(),
                            all);
                    return new Draft(new StatedLayout(joined), all, List.of());
                });
    }

    private Optional<List<StatedLayout.Item>> layout() {
        Optional<List<StatedLayout.Item>> first = itemsOf(0);
        // The number of tests may stand alone, with the format of one test in the next block.
        return blocks.size() > 1
                        && blocks.get(0).size() == 1
                        && blocks.get(0).get(0).matches("\\w")
                ? itemsOf(1)
                        .flatMap(test -> first.map(count -> List.of(
                                count.get(0),
                                new StatedLayout.Repeat(blocks.get(0).get(0), test))))
                : first;
    }

    private Optional<List<StatedLayout.Item>> itemsOf(int block) {
        List<FormatRow> rows = blocks.get(block).stream()
                .limit(MAX_ROWS)
                .flatMap(line -> FormatRow.of(line).stream())
                .toList();
        if (rows.size() < blocks.get(block).size()) {
            return Optional.empty();
        }
        List<StatedLayout.Item> items = new ArrayList<>();
        int done = 0;
        for (int dots = 0; dots < rows.size(); dots++) {
            if (!rows.get(dots).isDots()) {
                continue;
            }
            int size = roundSize(rows, done, dots);
            if (size == 0) {
                return Optional.empty();
            }
            int start = dots - size;
            while (start - size >= done
                    && areAlike(rows, start - size, start, size)
                    && rows.get(start).round().matches("[1-9]")
                    && rows.get(start - size).round().matches("\\d")) {
                start -= size;
            }
            int last = dots + 1;
            last += rows.get(last).round().endsWith("-1")
                            && areAlike(rows, last, last + size, size)
                            && !rows.get(last + size).round().matches("\\d")
                    ? size
                    : 0;
            Optional<String> count =
                    FormatRow.countOf(rows.get(start).round(), rows.get(last).round());
            Optional<List<StatedLayout.Item>> body = bodyOf(rows.subList(start, start + size), block);
            if (count.isEmpty() || body.isEmpty()) {
                return Optional.empty();
            }
            rows.subList(done, start).forEach(row -> items.add(row.line(false)));
            items.add(new StatedLayout.Repeat(count.get(), body.get()));
            done = last + size;
        }
        rows.subList(done, rows.size()).forEach(row -> items.add(row.line(false)));
        return Optional.of(items);
    }

    /** Returns how many rows are repeated around some dots, or 0 if the rows before and after them differ. */
    private static int roundSize(List<FormatRow> rows, int from, int dots) {
        return IntStream.rangeClosed(1, Math.min(MAX_ROWS_IN_A_ROUND, dots - from))
                .filter(size -> areAlike(rows, dots - size, dots + 1, size))
                .findFirst()
                .orElse(0);
    }

    private static boolean areAlike(List<FormatRow> rows, int one, int other, int size) {
        return other + size <= rows.size()
                && IntStream.range(0, size)
                        .allMatch(at -> !rows.get(other + at).isDots()
                                && rows.get(one + at)
                                        .bases()
                                        .equals(rows.get(other + at).bases()));
    }

    private Optional<List<StatedLayout.Item>> bodyOf(List<FormatRow> round, int block) {
        String first = round.get(0).bases().get(0);
        if (!PLACEHOLDER.matcher(first).matches()) {
            return Optional.of(
                    round.stream().<StatedLayout.Item>map(row -> row.line(true)).toList());
        }
        boolean hasBlock =
                block + 1 < blocks.size() && blocks.get(block + 1).get(0).matches("[A-Za-z].*");
        return hasBlock
                ? itemsOf(block + 1)
                : QueryKinds.in(blocks.stream()
                                .skip(block + 1L)
                                .flatMap(List::stream)
                                .toList())
                        .or(() -> QueryKinds.in(prose))
                        .or(() -> QueryKinds.in(story))
                        .map(List::of);
    }

    private static int arraysIn(List<StatedLayout.Item> items) {
        return items.stream()
                .mapToInt(item -> item instanceof StatedLayout.Repeat repeat
                        ? arraysIn(repeat.body())
                        : item instanceof StatedLayout.Line line && line.array().isPresent() ? 1 : 0)
                .sum();
    }

    /** Turns some arrays into strings, and adds a sentence on the length of each. */
    private static List<StatedLayout.Item> withStrings(
            List<StatedLayout.Item> items, Iterator<Boolean> isString, List<Sentence> sentences) {
        List<StatedLayout.Item> changed = new ArrayList<>();
        for (StatedLayout.Item item : items) {
            if (item instanceof StatedLayout.Line line && line.array().isPresent() && isString.next()) {
                StatedLayout.Array array = line.array().get();
                sentences.add(Sentence.rule("|" + array.name() + "| = " + array.count()));
                changed.add(StatedLayout.Line.of(Stream.concat(line.names().stream(), Stream.of(array.name()))
                        .toList()));
            } else {
                changed.add(
                        item instanceof StatedLayout.Repeat repeat
                                ? new StatedLayout.Repeat(
                                        repeat.count(), withStrings(repeat.body(), isString, sentences))
                                : item);
            }
        }
        return changed;
    }
}
