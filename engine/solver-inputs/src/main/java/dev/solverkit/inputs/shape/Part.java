package dev.solverkit.inputs.shape;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A piece of an outline. An outline is a list of parts that says where each token of an input stands. A field is the
 * place of one token in the outline, and is identified by an id that grows in reading order.
 */
sealed interface Part {
    /** One line: some fields, optionally followed by an array. The array is a loop whose body is a single field. */
    record Line(List<Integer> fields, Optional<Loop> array) implements Part {
        static Line of(int firstField, int width) {
            return new Line(
                    IntStream.range(firstField, firstField + width).boxed().toList(), Optional.empty());
        }
    }

    /** Parts that are repeated {@code count} times. The id comes from the same sequence as the ids of fields. */
    record Loop(int id, Amount count, List<Part> body) implements Part {
        /**
         * Tells whether the loop runs to the end of its line or of the input. Its count is then an implicit field,
         * which has the loop's id and no token.
         */
        boolean isOpen() {
            return count.fields().contains(id);
        }

        /** Returns the fields of the body if the body is one line without an array, and otherwise an empty list. */
        List<Integer> row() {
            return body.size() == 1
                            && body.get(0) instanceof Line line
                            && line.array().isEmpty()
                    ? line.fields()
                    : List.of();
        }
    }

    /**
     * A line whose first token, the tag, selects the layout of the rest, as in {@code add 2 90} and {@code sum 1 4}.
     */
    record TaggedLine(int field, SortedMap<String, Line> lines) implements Part {}

    /** Returns the parts and all their descendants, in pre-order. */
    static Stream<Part> allIn(Collection<? extends Part> parts) {
        Stream.Builder<Part> all = Stream.builder();
        addAll(parts, all);
        return all.build();
    }

    private static void addAll(Collection<? extends Part> parts, Stream.Builder<Part> all) {
        for (Part part : parts) {
            all.add(part);
            addAll(inside(part), all);
        }
    }

    private static Collection<? extends Part> inside(Part part) {
        if (part instanceof Line line) {
            return line.array().stream().toList();
        }
        return part instanceof Loop loop
                ? loop.body()
                : ((TaggedLine) part).lines().values();
    }
}
