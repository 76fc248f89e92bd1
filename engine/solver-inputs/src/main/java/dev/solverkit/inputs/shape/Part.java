package dev.solverkit.inputs.shape;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A piece of an outline, which says where each token of an input stands. A field is a place for a token, and has a number. */
sealed interface Part {
    /** One line: some fields, and then perhaps an array, which is a loop over a line of one field. */
    record Line(List<Integer> fields, Optional<Loop> array) implements Part {
        static Line of(int firstField, int width) {
            return new Line(
                    IntStream.range(firstField, firstField + width).boxed().toList(), Optional.empty());
        }
    }

    /** Parts that are repeated. */
    record Loop(int id, Amount count, List<Part> body) implements Part {
        /** Tells whether it goes on to the end of its line or of the input. Its count is then a field that is not written. */
        boolean isOpen() {
            return count.fields().contains(id);
        }

        /** Returns the fields of its body, if that is one plain line. */
        List<Integer> row() {
            return body.size() == 1
                            && body.get(0) instanceof Line line
                            && line.array().isEmpty()
                    ? line.fields()
                    : List.of();
        }
    }

    /** A line whose first token says what follows it, as that of a query does. */
    record Kinds(int field, SortedMap<String, Line> lines) implements Part {}

    /** Returns some parts with all those inside them, each before its own. */
    static Stream<Part> allIn(Collection<? extends Part> parts) {
        return parts.stream().flatMap(part -> Stream.concat(Stream.of(part), allIn(inside(part))));
    }

    private static Collection<? extends Part> inside(Part part) {
        if (part instanceof Line line) {
            return line.array().stream().toList();
        }
        return part instanceof Loop loop ? loop.body() : ((Kinds) part).lines().values();
    }
}
