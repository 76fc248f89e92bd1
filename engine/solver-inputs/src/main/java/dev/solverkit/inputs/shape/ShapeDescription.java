package dev.solverkit.inputs.shape;

import static java.util.stream.Collectors.joining;

import dev.solverkit.inputs.bounds.Claim;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** Describes a shape in words, such as "n (3 to 5); then n values a (-5 to 7, sorted)". */
final class ShapeDescription {
    private static final int MAX_LETTERS = 64;

    private final Shape shape;
    private final FieldNames names;

    ShapeDescription(Shape shape) {
        this.shape = shape;
        names = shape.names();
    }

    String line() {
        return parts(shape.outline())
                + shape.layout().terminator().map(line -> "; then " + line).orElse("")
                + statedClaims().map(claim -> "; " + claim).collect(joining())
                + shape.patterns().stream()
                        .map(pattern -> "; in the samples, " + pattern.rule())
                        .collect(joining())
                + new TreeMap<>(shape.layout().lists())
                        .entrySet().stream()
                                .map(list -> "; line " + (list.getKey() + 1) + " is written as "
                                        + list.getValue().list("x y"))
                                .collect(joining());
    }

    /** Returns the claims that the fields do not show. The two halves of an equation are written as one. */
    private Stream<String> statedClaims() {
        List<Claim> claims = shape.stated()
                .furtherClaims()
                .map(claim -> claim instanceof Claim.AtEachPosition rule ? rule.comparison() : claim)
                .toList();
        return claims.stream().flatMap(claim -> {
            if (claim instanceof Claim.Comparison half
                    && half.relation() == Claim.Relation.AT_MOST
                    && claims.contains(half.mirrored())) {
                return Stream.of(half.left().text(names) + " = " + half.right().text(names))
                        .filter(any -> claims.indexOf(half) <= claims.indexOf(half.mirrored()));
            }
            return Stream.of(claim.text(names));
        });
    }

    /** Returns the range of each field that a user has to bound, as in {@code 3 <= n <= 5, 1 <= a <= n}. */
    String bounds() {
        List<String> unbounded = shape.unboundedFields();
        return shape.fields().stream()
                .filter(field -> unbounded.contains(names.measureOf(field)))
                .map(field -> field.constant(field.bounds().min()) + " <= " + names.measureOf(field) + " <= "
                        + (field.bounds().max() == Bounds.NONE
                                        && !field.bounds().atMost().isEmpty()
                                        && field.bounds().atMost().get(0).field() >= 0
                                ? names.textOf(field.bounds().atMost().get(0))
                                : field.constant(field.seen().max())))
                .collect(joining(", "));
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
            return count(loop) + " edges " + names.apply(loop.row().get(0)) + " "
                    + names.apply(loop.row().get(1)) + " of " + graph(graph.get())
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
        return loop.isOpen()
                ? names.apply(loop.id()) + " (" + range(shape.field(loop.id())) + ", not written)"
                : names.textOf(loop.count());
    }

    private String graph(Graph graph) {
        List<String> words = new ArrayList<>(List.of("a"));
        if (graph.has(Graph.Trait.CONNECTED)) {
            words.add("connected");
        }
        if (graph.has(Graph.Trait.NO_LOOPS) || graph.has(Graph.Trait.NO_REPEATS)) {
            words.add(
                    !graph.has(Graph.Trait.NO_LOOPS)
                            ? "repeat-free"
                            : graph.has(Graph.Trait.NO_REPEATS) ? "simple" : "loop-free");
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
                        : graph.has(Graph.Trait.HIGHER_END_FIRST) ? ", the higher end first" : "")
                + (graph.has(Graph.Trait.CHILD_SECOND)
                        ? ", the parent first"
                        : graph.has(Graph.Trait.CHILD_FIRST) ? ", the child first" : "");
    }

    private String field(int id) {
        Field field = shape.field(id);
        if (field.type().equals(TokenType.EMPTY_LINE)) {
            return "an empty line";
        }
        List<String> facts = new ArrayList<>();
        if (field.type() instanceof TokenType.Enumerated enumerated) {
            facts.add(clipped(String.join(" or ", enumerated.words())));
        } else if (field.type() instanceof TokenTemplate template) {
            facts.add(template.describe());
        } else if (field.type() instanceof TokenType.Word word) {
            facts.add(range(field) + " of the letters " + clipped(word.letters()));
            if (!word.initials().equals(word.letters())) {
                facts.add("the first one of " + clipped(word.initials()));
            }
            if (!word.uniqueLetters().isEmpty()) {
                facts.add("with " + String.join(" and ", word.uniqueLetters().split("")) + " once");
            }
        } else {
            facts.add(range(field));
        }
        field.differsFrom().ifPresent(other -> facts.add("not " + names.apply(other)));
        if (field.columnRule().isDistinct()) {
            facts.add(
                    field.columnRule().isPermutation()
                            ? "a permutation"
                            : "distinct"
                                    + unlessStated(shape.stated().columnRule(id).isDistinct()));
        }
        if (field.columnRule().direction() != 0) {
            facts.add((field.columnRule().direction() > 0 ? "sorted" : "sorted downwards")
                    + unlessStated(shape.stated().columnRule(id).direction() != 0));
        }
        return names.apply(id) + " (" + String.join(", ", facts) + ")";
    }

    /** Beside stated bounds, an order that only the samples have is no rule. */
    private String unlessStated(boolean isStated) {
        return shape.hasStatedBounds() && !isStated ? " only in the samples" : "";
    }

    private String range(Field field) {
        Bounds bounds = field.bounds();
        if (bounds.isExact()) {
            return names.textOf(bounds.atLeast().get(0));
        }
        String low = extreme(
                "max",
                bounds.atLeast(),
                (bounds.min() == Bounds.NO_MIN && !bounds.atLeast().isEmpty())
                                || follows(bounds.min(), bounds.atLeast(), Bounds::min)
                        ? Optional.empty()
                        : Optional.of(field.constant(bounds.min())));
        String high = extreme(
                "min",
                bounds.atMost(),
                (bounds.max() == Bounds.NONE && !bounds.atMost().isEmpty())
                                || follows(bounds.max(), bounds.atMost(), Bounds::max)
                        ? Optional.empty()
                        : Optional.of(field.constant(bounds.max())));
        return low.equals(high) ? low : low + " to " + high;
    }

    /** Tells whether a stated constant only repeats that of another field, as the 100 of k does after {@code k <= n <= 100}. */
    private boolean follows(long constant, List<Amount> limits, ToLongFunction<Bounds> side) {
        return shape.hasStatedBounds()
                && limits.stream()
                        .anyMatch(limit -> limit.form() == Amount.Form.VALUE
                                && limit.field() >= 0
                                && side.applyAsLong(shape.field(limit.field()).bounds()) + limit.offset() == constant);
    }

    private String extreme(String function, List<Amount> limits, Optional<String> constant) {
        List<String> all = Stream.concat(limits.stream().map(names::textOf), constant.stream())
                .distinct()
                .toList();
        return all.size() == 1 ? all.get(0) : function + "(" + String.join(", ", all) + ")";
    }

    private static String clipped(String text) {
        return text.length() > MAX_LETTERS ? text.substring(0, MAX_LETTERS) + "..." : text;
    }
}
