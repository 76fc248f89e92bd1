package dev.solverkit.inputs.shape;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Where the tokens of an input stand. It is the part of a {@link Shape} that says nothing about bounds.
 *
 * @param terminator a last line that only marks the end of the input, such as {@code 0 0}
 * @param constants the value of each numeric field that is the same in all tests
 * @param lists the punctuation of each line, by its index, that is a list
 */
record Layout(
        List<Part> outline, Optional<String> terminator, Map<Integer, Long> constants, Map<Integer, ListSyntax> lists) {
    /** Returns the lines of an input that the outline describes, which are all but the terminator. */
    List<List<String>> withoutTerminator(List<List<String>> lines) {
        return terminator.isPresent() ? lines.subList(0, lines.size() - 1) : lines;
    }

    /** Removes the punctuation of the lists. Returns empty if one of them lacks it. */
    static Optional<String> withoutPunctuation(String input, Map<Integer, ListSyntax> lists) {
        if (lists.isEmpty()) {
            return Optional.of(input);
        }
        List<String> lines = new ArrayList<>(input.strip().lines().toList());
        for (Map.Entry<Integer, ListSyntax> list : lists.entrySet()) {
            Optional<String> values = list.getKey() < lines.size()
                    ? list.getValue().values(lines.get(list.getKey()).strip())
                    : Optional.empty();
            if (values.isEmpty()) {
                return values;
            }
            lines.set(list.getKey(), values.get());
        }
        return Optional.of(String.join("\n", lines));
    }

    /** Adds the punctuation and the terminator to the text that the outline describes. */
    String completed(String text) {
        List<String> lines = lists.isEmpty() ? List.of() : text.lines().toList();
        String listed = IntStream.range(0, lines.size())
                .mapToObj(index -> (lists.containsKey(index)
                                ? requireNonNull(lists.get(index)).list(lines.get(index))
                                : lines.get(index))
                        + "\n")
                .collect(joining());
        return (lists.isEmpty() ? text : listed)
                + terminator.map(line -> line + "\n").orElse("");
    }
}
