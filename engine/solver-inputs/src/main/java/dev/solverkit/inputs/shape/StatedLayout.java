package dev.solverkit.inputs.shape;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;

/**
 * The layout of an input as a statement gives it, with the statement's names. A count is a formula of earlier names, such as {@code N - 1}.
 * Each name is letters and then digits, and occurs once.
 */
public record StatedLayout(List<Item> items) {
    public sealed interface Item {}

    /** A line of single values, which an array may follow. */
    public record Line(List<String> names, Optional<Array> array) implements Item {
        public static Line of(List<String> names) {
            return new Line(names, Optional.empty());
        }
    }

    public record Array(String name, String count) {}

    public record Repeat(String count, List<Item> body) implements Item {}

    /** A line whose first token says what follows, as in a query of several kinds. */
    public record Kinds(String name, SortedMap<String, Line> lines) implements Item {}

    /**
     * What a statement says about the tokens that are no numbers, by their names.
     *
     * @param letters the letters of each string
     * @param withoutLeadingZero the strings that do not start with a 0
     */
    public record Texts(Map<String, String> letters, Map<String, List<String>> words, Set<String> withoutLeadingZero) {
        public static final Texts NONE = new Texts(Map.of(), Map.of(), Set.of());
    }

    /** Returns the shape that some inputs have in this layout, or empty if one of them does not fit. */
    public Optional<Shape> shapeOf(Collection<String> inputs, Texts texts) {
        return StatedOutline.of(this).flatMap(outline -> ShapeInference.infer(outline, texts, inputs));
    }
}
