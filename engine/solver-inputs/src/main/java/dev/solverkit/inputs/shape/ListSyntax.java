package dev.solverkit.inputs.shape;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The punctuation of a line that lists values, as in {@code {a, b, c}} or {@code 1,2,3}. An outline sees the line without it.
 *
 * @param separator a comma, perhaps with a space
 */
record ListSyntax(String opening, String separator, String closing) {
    private static final List<ListSyntax> KNOWN = Stream.of("{}", "[]", "()", "")
            .flatMap(pair -> Stream.of(", ", ",")
                    .map(comma -> new ListSyntax(
                            pair.substring(0, pair.length() / 2), comma, pair.substring(pair.length() / 2))))
            .toList();

    /** Returns the syntax of each line, by its index, that is such a list in all the inputs. */
    static Map<Integer, ListSyntax> in(List<String> inputs) {
        List<List<String>> tests = inputs.stream()
                .map(input -> input.strip().lines().map(String::strip).toList())
                .toList();
        Map<Integer, ListSyntax> found = new HashMap<>();
        for (int index = 0; index < tests.stream().mapToInt(List::size).min().orElse(0); index++) {
            int line = index;
            KNOWN.stream()
                    .filter(syntax -> tests.stream()
                            .allMatch(test -> syntax.values(test.get(line)).isPresent()))
                    .filter(syntax ->
                            tests.stream().anyMatch(test -> test.get(line).contains(syntax.separator)))
                    .findFirst()
                    .ifPresent(syntax -> found.put(line, syntax));
        }
        // Lists in rows whose number varies cannot be told by their index.
        return tests.stream().allMatch(test -> test.size() == tests.get(0).size()) ? found : Map.of();
    }

    /** Returns the values of a line with spaces between them, or empty if the line is no such list. */
    Optional<String> values(String line) {
        if (!line.startsWith(opening)
                || !line.endsWith(closing)
                || line.length() < opening.length() + closing.length()) {
            return Optional.empty();
        }
        String inner = line.substring(opening.length(), line.length() - closing.length());
        List<String> values = inner.isEmpty() ? List.of() : List.of(inner.split(separator, -1));
        return Optional.of(String.join(" ", values))
                .filter(any -> values.stream().allMatch(value -> value.matches("[-\\w.]+")));
    }

    /** Writes a line of values as a list. */
    String list(String values) {
        return opening + values.replace(" ", separator) + closing;
    }
}
