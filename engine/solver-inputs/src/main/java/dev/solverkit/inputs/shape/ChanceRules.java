package dev.solverkit.inputs.shape;

import static java.util.stream.Collectors.toSet;

import dev.solverkit.inputs.bounds.Claim;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Removes from a shape the rules that only the samples have, for when a statement is known to give all the rules. */
final class ChanceRules {
    private ChanceRules() {}

    static Shape removedFrom(Shape shape) {
        StatedRules stated = shape.stated();
        // A graph also stays if nothing else bounds its vertices.
        List<Graph> graphs = shape.graphs().stream()
                .flatMap(graph -> graph.loop().row().stream().limit(2).allMatch(stated::hasHigh)
                        ? asStated(graph, stated).stream()
                        : Stream.of(graph))
                .toList();
        Map<Integer, Field> fields = new TreeMap<>();
        shape.fields().forEach(field -> fields.put(field.id(), asStated(field, stated, graphs)));
        Set<Integer> distinctRows = shape.loops()
                .filter(loop -> stated.pairsIn(loop).contains(Claim.Pairs.Kind.DISTINCT))
                .filter(loop -> graphs.stream().noneMatch(graph -> graph.loop().equals(loop)))
                .map(Part.Loop::id)
                .collect(toSet());
        return shape.with(fields, graphs, distinctRows).withoutPatterns();
    }

    /** Samples are never trees by chance. Pairs that are merely distinct need no graph, unless their ends are ordered too. */
    private static Optional<Graph> asStated(Graph graph, StatedRules stated) {
        Set<Claim.Pairs.Kind> promises = new HashSet<>(stated.pairsIn(graph.loop()));
        if (graph.isTree()) {
            promises.add(Claim.Pairs.Kind.TREE);
        }
        Set<Graph.Trait> traits = promises.stream()
                .flatMap(promise -> Graph.traitsOf(promise).stream())
                .collect(Collectors.toCollection(HashSet::new));
        int from = graph.loop().row().get(0);
        Bounds to = stated.of(graph.loop().row().get(1));
        if (to.atLeast().contains(Amount.valueOf(from).plus(1))) {
            traits.addAll(Set.of(Graph.Trait.LOWER_END_FIRST, Graph.Trait.NO_LOOPS));
        } else if (to.fields().contains(from)) {
            return Optional.of(graph).filter(any -> traits.contains(Graph.Trait.CONNECTED));
        } else if (promises.equals(Set.of(Claim.Pairs.Kind.DISTINCT))) {
            return Optional.empty();
        }
        return Optional.of(new Graph(graph.loop(), graph.vertices(), graph.first(), traits))
                .filter(any -> !promises.isEmpty());
    }

    private static Field asStated(Field field, StatedRules stated, List<Graph> graphs) {
        int id = field.id();
        Field plain = field.differingFrom(OptionalInt.empty()).with(stated.columnRule(id));
        if (field.type() instanceof TokenType.Word word
                && !word.uniqueLetters().isEmpty()
                && stated.conditions().noneMatch(condition -> condition.fields().contains(id))) {
            String letters = word.letters() + word.uniqueLetters();
            plain = plain.with(new TokenType.Word(letters, letters, "", word.others()));
        }
        if (!field.hasRange()
                || !stated.hasLow(id)
                || !stated.hasHigh(id)
                || field.bounds().isExact()
                || graphs.stream().anyMatch(graph -> graph.isEnd(id))) {
            return plain;
        }
        Bounds bounds = stated.of(id);
        for (Graph graph : graphs) {
            if (graph.loop().count().equals(Amount.valueOf(id)) && graph.vertices() < id) {
                bounds = graph.has(Graph.Trait.CONNECTED)
                        ? bounds.from(Amount.valueOf(graph.vertices()).plus(-1))
                        : bounds;
                bounds = graph.has(Graph.Trait.SIMPLE)
                        ? bounds.upTo(Amount.of(Amount.Form.PAIRS, graph.vertices()))
                        : bounds;
            }
        }
        return plain.with(bounds);
    }
}
