package dev.solverkit.inputs.shape;

import static java.util.Objects.requireNonNull;

import dev.solverkit.inputs.shrink.TokenLines;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Infers the {@link Shape} of some tests in two steps. {@link OutlineSearch} finds the outline, trying it with and
 * without a terminating line and with and without empty lines. {@link FieldInference} then finds the constraints.
 */
final class ShapeInference {
    /** The lines with which older problems mark the end of the input. */
    private static final Pattern TERMINATOR = Pattern.compile("(?:0|-1)(?: (?:0|-1))*|END|#");

    /** An outline with a terminator is preferred unless it costs this much more than the outline without. */
    private static final double TERMINATED = 4;

    /** An outline may cost this much more if it keeps empty lines. That is the cost of two of them. */
    private static final double EMPTY_LINES = 4.8;

    private final Map<Integer, ListSyntax> lists;
    private final Set<String> sourceWords;

    private ShapeInference(Map<Integer, ListSyntax> lists, Set<String> sourceWords) {
        this.lists = lists;
        this.sourceWords = sourceWords;
    }

    /** Returns the distinct inputs that are not blank, the shortest first. */
    static List<String> shortestFirst(Collection<String> inputs) {
        return inputs.stream()
                .filter(input -> !input.isBlank())
                .distinct()
                .sorted(Comparator.comparingInt(String::length))
                .toList();
    }

    /** Returns the same inputs, starting with as many as the outline search reads, evenly spaced by length. */
    static List<String> allSizesFirst(Collection<String> inputs) {
        List<String> sorted = shortestFirst(inputs);
        int count = Math.min(OutlineSearch.SEARCHED_TESTS, sorted.size());
        Stream<String> spaced = IntStream.range(0, count)
                .mapToObj(index -> sorted.get(index * (sorted.size() - 1) / Math.max(1, count - 1)));
        return Stream.concat(spaced, sorted.stream()).distinct().toList();
    }

    /** Returns empty if there is no input, or no outline fits them all. The search for an outline reads the first few. */
    static Optional<Shape> infer(List<String> inputs, Set<String> sourceWords) {
        Map<Integer, ListSyntax> lists = ListSyntax.in(inputs);
        return new ShapeInference(lists, sourceWords)
                .infer(inputs.stream()
                        .flatMap(input -> Layout.withoutPunctuation(input, lists).stream())
                        .filter(input -> !input.isBlank())
                        .toList());
    }

    /** Infers what the tests have in common, in an outline that a statement gives. Returns empty if one of them does not fit. */
    static Optional<Shape> infer(StatedOutline outline, StatedLayout.Texts texts, Collection<String> inputs) {
        Map<Integer, TokenType> types = new HashMap<>();
        return Columns.read(
                        outline.parts(),
                        inputs.stream().map(input -> linesOf(input, false)).toList())
                .filter(columns -> outline.names().entrySet().stream()
                        .allMatch(field ->
                                TokenTypeInference.addStated(field.getKey(), field.getValue(), texts, columns, types)))
                .map(columns -> new ShapeInference(Map.of(), Set.of())
                        .learn(outline.parts(), Optional.empty(), columns, outline.names(), types));
    }

    private Optional<Shape> infer(List<String> inputs) {
        List<List<List<String>>> tests =
                inputs.stream().map(input -> linesOf(input, false)).toList();
        if (tests.isEmpty()) {
            return Optional.empty();
        }
        Optional<OutlineSearch.Found> whole = OutlineSearch.run(tests);
        String last = lastOf(tests.get(0));
        if (TERMINATOR.matcher(last).matches()
                && tests.stream()
                        .allMatch(lines -> lines.size() > 2 && lastOf(lines).equals(last))) {
            List<List<List<String>>> shorter = tests.stream()
                    .map(lines -> lines.subList(0, lines.size() - 1))
                    .toList();
            double most = whole.map(found -> found.cost() + TERMINATED).orElse(Double.MAX_VALUE);
            Optional<OutlineSearch.Found> ended = OutlineSearch.run(shorter)
                    .filter(found ->
                            found.cost() < most && found.outline().get(0) instanceof Part.Loop loop && loop.isOpen());
            if (ended.isPresent()) {
                return Optional.of(learn(ended.get().outline(), Optional.of(last), shorter));
            }
        }
        return whole.map(found -> withEmptyLines(inputs, tests, found.cost())
                .orElseGet(() -> learn(found.outline(), Optional.empty(), tests)));
    }

    /** Empty lines belong to the format if they stand at the same places in all tests. */
    private Optional<Shape> withEmptyLines(List<String> inputs, List<List<List<String>>> plain, double cost) {
        List<List<List<String>>> tests =
                inputs.stream().map(input -> linesOf(input, true)).toList();
        return tests.equals(plain)
                ? Optional.empty()
                : OutlineSearch.run(tests)
                        .filter(found -> found.cost() < cost + EMPTY_LINES)
                        .filter(found -> Cursor.columns(found.outline(), tests).orElseThrow().values().stream()
                                .allMatch(column -> column.stream()
                                                .noneMatch(
                                                        token -> token.token().isEmpty())
                                        || column.size() > 1
                                                && column.stream()
                                                        .allMatch(token ->
                                                                token.token().isEmpty())))
                        .map(found -> learn(found.outline(), Optional.empty(), tests));
    }

    private Shape learn(List<Part> outline, Optional<String> terminator, List<List<List<String>>> tests) {
        return learn(outline, terminator, Columns.read(outline, tests).orElseThrow(), Map.of(), Map.of());
    }

    private Shape learn(
            List<Part> outline,
            Optional<String> terminator,
            Columns columns,
            Map<Integer, String> statedNames,
            Map<Integer, TokenType> statedTypes) {
        FieldInference.Facts facts = FieldInference.run(columns, sourceWords, statedTypes);
        Map<Integer, Field> fields = facts.fields();
        statedNames.keySet().forEach(id -> fields.putIfAbsent(id, Field.unseen(id)));
        Set<Integer> distinctRows = new HashSet<>();
        for (Part.Loop loop : columns.all(Part.Loop.class)) {
            if (facts.graphs().stream().noneMatch(graph -> graph.loop().equals(loop))
                    && loop.row().size() > 1
                    && columns.of(loop.row().get(0)).size()
                            > columns.groups(loop.row().get(0)).size() + 1
                    && loop.row().stream()
                            .noneMatch(id -> requireNonNull(fields.get(id)).isDrawnAsColumn())
                    && hasDistinctRows(loop, columns)) {
                distinctRows.add(loop.id());
            }
        }
        Map<Integer, Long> constants = new HashMap<>();
        for (int id : columns.fields()) {
            long first = columns.of(id).get(0).number();
            if (first != Scope.NO_NUMBER && columns.of(id).stream().allMatch(token -> token.number() == first)) {
                constants.put(id, first);
            }
        }
        FieldNames names = new FieldNames(outline, fields, facts.graphs(), statedNames);
        return new Shape(
                new Layout(outline, terminator, constants, lists),
                fields,
                facts.graphs(),
                distinctRows,
                SamplePattern.in(columns, fields, names),
                names);
    }

    static boolean hasDistinctRows(Part.Loop loop, Columns columns) {
        return columns.groups(loop.row().get(1)).stream()
                .allMatch(rows -> rows.stream()
                                .map(row -> row.of(loop.row().get(0)).token() + " " + row.token())
                                .distinct()
                                .count()
                        == rows.size());
    }

    /**
     * Splits an input into lines of tokens. An empty line is dropped, or with {@code keepsEmpty} has one empty token.
     */
    static List<List<String>> linesOf(String input, boolean keepsEmpty) {
        return TokenLines.of(input.strip()).lines().stream()
                .filter(line -> keepsEmpty || !line.isEmpty())
                .map(line -> line.isEmpty() ? List.of("") : line)
                .toList();
    }

    static String lastOf(List<List<String>> lines) {
        return String.join(" ", lines.get(lines.size() - 1));
    }
}
