package dev.solverkit.inputs.shape;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Describes a shape in words, such as "n (1 to 10); then n values a (-5 to 7, sorted)". */
final class ShapeDescription {
    private static final int MAX_LETTERS = 30;

    private final Shape shape;
    private final FieldNames names;

    ShapeDescription(Shape shape) {
        this.shape = shape;
        names = new FieldNames(shape);
    }

    String line() {
        return parts(shape.outline())
                + shape.layout().terminator().map(line -> "; then " + line).orElse("");
    }

    private String parts(List<Part> parts) {
        return parts.stream().map(this::part).collect(joining("; then "));
    }

    private String part(Part part) {
        if (part instanceof Part.Line line) {
            return Stream.concat(
                            line.fields().stream().map(this::field),
                            line.array().stream()
                                    .map(array -> count(array) + " values "
                                            + field(array.row().get(0))))
                    .collect(joining(", "));
        } else if (part instanceof Part.TaggedLine tagged) {
            return tagged.lines().entrySet().stream()
                    .map(kind -> (kind.getKey() + " " + part(kind.getValue())).strip())
                    .collect(joining(" | ", "[", "]"));
        }
        Part.Loop loop = (Part.Loop) part;
        Optional<Graph> graph = shape.graph(loop);
        if (graph.isPresent()) {
            return count(loop) + " edges of " + graph(graph.get())
                    + loop.row().stream()
                            .skip(2)
                            .map(id -> ", with " + field(id))
                            .collect(joining());
        }
        return loop.body().size() == 1 && !(loop.body().get(0) instanceof Part.Loop)
                ? count(loop) + (shape.distinctRows().contains(loop.id()) ? " distinct" : "") + " lines of "
                        + parts(loop.body())
                : count(loop) + " times [" + parts(loop.body()) + "]";
    }

    private String count(Part.Loop loop) {
        return loop.isOpen() ? range(shape.field(loop.id())) : loop.count().text(names);
    }

    private String graph(Graph graph) {
        List<String> words = new ArrayList<>(List.of("a"));
        if (graph.has(Graph.Trait.CONNECTED)) {
            words.add("connected");
        }
        if (graph.has(Graph.Trait.NO_LOOPS)) {
            words.add(graph.has(Graph.Trait.NO_REPEATS) ? "simple" : "loop-free");
        }
        if (graph.has(Graph.Trait.ACYCLIC) && !graph.has(Graph.Trait.LOWER_END_FIRST)) {
            words.add("acyclic");
        }
        words.add("graph");
        return (graph.isTree() ? "a tree" : String.join(" ", words).replace("a acyclic", "an acyclic"))
                + " on " + graph.first() + " to "
                + Amount.valueOf(graph.vertices()).plus(graph.first() - 1L).text(names)
                + (graph.has(Graph.Trait.LOWER_END_FIRST)
                        ? ", the lower end first"
                        : graph.has(Graph.Trait.HIGHER_END_FIRST) ? ", the higher end first" : "");
    }

    private String field(int id) {
        Field field = shape.field(id);
        if (field.type().equals(TokenType.EMPTY_LINE)) {
            return "an empty line";
        }
        List<String> facts = new ArrayList<>();
        if (field.type() instanceof TokenType.Enumerated enumerated) {
            facts.add(clipped(String.join(" or ", enumerated.words())));
        } else if (field.type() instanceof TokenType.Word word) {
            facts.add(range(field) + " of the letters "
                    + clipped(word.letters()
                            .chars()
                            .sorted()
                            .mapToObj(Character::toString)
                            .collect(joining())));
            if (!word.uniqueLetters().isEmpty()) {
                facts.add("with " + String.join(" and ", word.uniqueLetters().split("")) + " once");
            }
        } else {
            facts.add(range(field));
        }
        field.differsFrom().ifPresent(other -> facts.add("not " + names.apply(other)));
        if (field.columnRule().isDistinct()) {
            facts.add("distinct");
        }
        if (field.columnRule().direction() != 0) {
            facts.add(field.columnRule().direction() > 0 ? "sorted" : "sorted downwards");
        }
        return names.apply(id) + " (" + String.join(", ", facts) + ")";
    }

    private String range(Field field) {
        Bounds bounds = field.widest();
        String low = bounds.atLeast().isEmpty()
                ? field.constant(bounds.min())
                : bounds.atLeast().get(0).text(names);
        List<String> highs = new ArrayList<>(
                bounds.atMost().stream().map(bound -> bound.text(names)).toList());
        if (bounds.max() != Bounds.NONE || highs.isEmpty()) {
            highs.add(field.constant(bounds.max()));
        }
        return highs.contains(low)
                ? low
                : low + " to " + (highs.size() == 1 ? highs.get(0) : "min(" + String.join(", ", highs) + ")");
    }

    private static String clipped(String text) {
        return text.length() > MAX_LETTERS ? text.substring(0, MAX_LETTERS) + "..." : text;
    }
}
