package dev.solverkit.inputs.shape;

import static java.util.Objects.requireNonNull;

import dev.solverkit.inputs.shrink.TokenLines;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds the {@link Shape} of some tests: their outline, with or without a last line and empty ones, and then what holds in it. */
final class ShapeSurvey {
    /** The last lines with which old problems end their inputs. */
    private static final Pattern TERMINATOR = Pattern.compile("(?:0|-1)(?: (?:0|-1))*|END|#");

    /** How much more an outline may cost if such a line ends it. */
    private static final double TERMINATED = 4;

    /** What two empty lines add to an outline's cost. */
    private static final double EMPTY_LINES = 4.8;

    private ShapeSurvey() {}

    /** Returns none if no test has a token, or no outline fits them all. */
    static Optional<Shape> find(Collection<String> inputs) {
        List<String> sorted = inputs.stream()
                .filter(input -> !input.isBlank())
                .distinct()
                .sorted(Comparator.comparingInt(String::length))
                .toList();
        List<List<List<String>>> tests =
                sorted.stream().map(input -> linesOf(input, false)).toList();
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
                    .filter(found -> found.cost() < most && found.outline().get(0) instanceof Part.Loop);
            if (ended.isPresent()) {
                return Optional.of(learn(ended.get().outline(), last + "\n", shorter));
            }
        }
        return whole.map(found ->
                withEmptyLines(sorted, tests, found.cost()).orElseGet(() -> learn(found.outline(), "", tests)));
    }

    /** Empty lines belong to the format if they stand at the same places in all tests. */
    private static Optional<Shape> withEmptyLines(List<String> inputs, List<List<List<String>>> plain, double cost) {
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
                        .map(found -> learn(found.outline(), "", tests));
    }

    private static Shape learn(List<Part> outline, String lastLine, List<List<List<String>>> tests) {
        Columns columns = Columns.read(outline, tests).orElseThrow();
        FieldSurvey.Facts facts = FieldSurvey.run(columns);
        Map<Integer, Field> fields = facts.fields();
        Set<Integer> distinctRows = new HashSet<>();
        for (Part.Loop loop : columns.all(Part.Loop.class)) {
            if (facts.graphs().stream().noneMatch(graph -> graph.loop().equals(loop))
                    && loop.row().size() > 1
                    && columns.of(loop.row().get(0)).size()
                            > columns.groups(loop.row().get(0)).size() + 1
                    && loop.row().stream()
                            .noneMatch(id -> requireNonNull(fields.get(id)).isPlanned())
                    && hasDistinctRows(loop, columns)) {
                distinctRows.add(loop.id());
            }
        }
        return new Shape(outline, lastLine, fields, facts.graphs(), distinctRows);
    }

    static boolean hasDistinctRows(Part.Loop loop, Columns columns) {
        return columns.groups(loop.row().get(1)).stream()
                .allMatch(rows -> rows.stream()
                                .map(row -> row.of(loop.row().get(0)).token() + " " + row.token())
                                .distinct()
                                .count()
                        == rows.size());
    }

    /** An empty line that is kept has one empty token. */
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
