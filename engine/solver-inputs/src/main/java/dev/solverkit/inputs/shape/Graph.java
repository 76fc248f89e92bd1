package dev.solverkit.inputs.shape;

import dev.solverkit.inputs.bounds.Claim;
import dev.solverkit.inputs.shrink.UnionFind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * A loop whose rows are edges: the first two fields of each row are vertex numbers.
 *
 * @param vertices the field that holds the number of vertices
 * @param first the number of the first vertex, 0 or 1
 * @param traits the properties that the graphs in all tests have
 */
record Graph(Part.Loop loop, int vertices, int first, Set<Trait> traits) {
    enum Trait {
        CONNECTED,
        NO_LOOPS,
        /** No directed edge occurs twice. */
        NO_REPEATS,
        /** No edge occurs twice, even when direction is ignored. */
        SIMPLE,
        /** The graph has no directed cycle. */
        ACYCLIC,
        LOWER_END_FIRST,
        HIGHER_END_FIRST,
        /** The graph is a tree, and each edge is written as parent and then child. */
        CHILD_SECOND,
        CHILD_FIRST
    }

    private static final int MIN_EDGES = 6;
    private static final int MAX_VERTICES = 10_000_000;

    /** Returns the graph that the rows of a loop form, or empty if they do not look like edges. */
    static Optional<Graph> of(Part.Loop loop, Columns columns) {
        List<Scope> rows =
                loop.row().size() < 2 ? List.of() : columns.of(loop.row().get(1));
        LongSummaryStatistics ends = rows.stream()
                .flatMapToLong(row -> LongStream.of(row.of(loop.row().get(0)).number(), row.number()))
                .summaryStatistics();
        if (rows.size() < 2 || ends.getMin() < 0 || ends.getMin() > 1) {
            return Optional.empty();
        }
        List<Graph> possible = rows.get(0).visible().stream()
                .filter(field -> field >= 0
                        && !loop.row().contains(field)
                        && !loop.count().equals(Amount.valueOf(field)))
                .map(field -> new Graph(loop, field, (int) ends.getMin(), EnumSet.allOf(Trait.class)))
                .filter(graph -> rows.stream().allMatch(graph::hasEnds))
                .sorted(Comparator.<Graph>comparingLong(graph ->
                                rows.stream().mapToLong(graph::vertexCount).sum())
                        .thenComparing(Graph::vertices))
                .toList();
        // Two equal adjacent numbers before the edge count may be the sizes of the sides of a bipartite graph.
        boolean hasSides = possible.size() > 1
                && possible.get(1).vertices == possible.get(0).vertices + 1
                && loop.count().field() > possible.get(1).vertices
                && rows.stream()
                        .allMatch(row -> possible.get(0).vertexCount(row)
                                == possible.get(1).vertexCount(row));
        return possible.stream()
                .findFirst()
                .filter(graph -> !hasSides)
                .filter(graph -> 2 * ends.getMax()
                        >= rows.stream().mapToLong(graph::vertexCount).min().orElseThrow() - 1)
                .map(graph -> graph.narrowedTo(columns))
                .filter(graph -> !graph.mayBeRanges(columns, rows.size()));
    }

    /** Returns the traits that a stated promise stands for. */
    static Set<Trait> traitsOf(Claim.Pairs.Kind promise) {
        return switch (promise) {
            case DISTINCT -> Set.of(Trait.NO_REPEATS);
            case SIMPLE -> GraphRule.SIMPLE.traits;
            case CONNECTED -> Set.of(Trait.CONNECTED);
            case TREE -> Set.of(Trait.CONNECTED, Trait.NO_LOOPS, Trait.NO_REPEATS, Trait.SIMPLE);
        };
    }

    /** Tells whether the edges of some inputs keep a promise. */
    boolean is(Claim.Pairs.Kind promise, Columns columns) {
        return new Graph(loop, vertices, first, traitsOf(promise))
                        .traitsIn(columns)
                        .equals(traitsOf(promise))
                && (promise != Claim.Pairs.Kind.TREE
                        || columns.groups(loop.row().get(1)).stream()
                                .allMatch(rows -> rows.size() == vertexCount(rows.get(0)) - 1));
    }

    /** Tells whether stated bounds agree that the pairs are edges. Pairs with other bounds than the vertices only looked like edges. */
    boolean fits(StatedRules stated) {
        List<Integer> ends = loop.row().subList(0, 2);
        return ends.stream()
                .map(stated::of)
                .allMatch(end -> (end.min() >= first || end.min() == Bounds.NO_MIN)
                        && (end.max() == Bounds.NONE
                                || end.max() <= stated.of(vertices).max())
                        && end.fields().stream().allMatch(other -> other == vertices || ends.contains(other)));
    }

    boolean has(Trait trait) {
        return traits.contains(trait);
    }

    Graph without(Set<Trait> dropped) {
        Set<Trait> kept = new HashSet<>(traits);
        kept.removeAll(dropped);
        return new Graph(loop, vertices, first, kept);
    }

    /** Tells whether a field is one of the two ends of an edge. */
    boolean isEnd(int field) {
        return loop.row().subList(0, 2).contains(field);
    }

    boolean isTree() {
        return has(Trait.CONNECTED)
                && loop.count().equals(Amount.valueOf(vertices).plus(-1));
    }

    /** Tells whether each parent has a lower number than its children, so that vertices must not be renumbered. */
    boolean isRooted() {
        return has(Trait.CHILD_SECOND) && has(Trait.LOWER_END_FIRST)
                || has(Trait.CHILD_FIRST) && has(Trait.HIGHER_END_FIRST);
    }

    /** Tells whether the two ends of an edge may be swapped. */
    boolean isUndirected() {
        return (has(Trait.SIMPLE) || !has(Trait.NO_REPEATS))
                && Stream.of(Trait.ACYCLIC, Trait.CHILD_FIRST, Trait.CHILD_SECOND)
                        .noneMatch(this::has);
    }

    /** Returns those of the traits that hold in the given inputs. */
    Set<Trait> traitsIn(Columns columns) {
        Set<Trait> kept = EnumSet.noneOf(Trait.class);
        kept.addAll(traits);
        columns.groups(loop.row().get(1)).forEach(rows -> kept.retainAll(traitsOf(rows)));
        if (columns.of(loop.count().field()).stream()
                .anyMatch(count -> count.number() == 0 && count.of(vertices).number() > 1)) {
            kept.remove(Trait.CONNECTED);
        }
        return kept;
    }

    /** Returns a copy with only the traits that also hold in the given inputs. */
    private Graph narrowedTo(Columns columns) {
        Set<Trait> kept = traitsIn(columns);
        if (!new Graph(loop, vertices, first, kept).isTree()) {
            kept.removeAll(Set.of(Trait.CHILD_FIRST, Trait.CHILD_SECOND));
        } else {
            kept.removeAll(
                    kept.contains(Trait.CHILD_SECOND)
                            ? Set.of(Trait.ACYCLIC, Trait.CHILD_FIRST)
                            : Set.of(Trait.ACYCLIC));
        }
        return new Graph(loop, vertices, first, kept);
    }

    /** Bounds both ends of an edge by the number of vertices, and the number of edges by what the traits allow. */
    void bound(Map<Integer, Field> fields, Columns columns) {
        Bounds vertex =
                Bounds.of(first, Bounds.NONE).upTo(Amount.valueOf(vertices).plus(first - 1L));
        for (int end : loop.row().subList(0, 2)) {
            fields.computeIfPresent(
                    end,
                    (id, field) -> new Field(
                            id,
                            TokenType.WHOLE,
                            vertex,
                            field.seen(),
                            false,
                            OptionalInt.empty(),
                            Field.ColumnRule.NONE));
        }
        int count = loop.count().field();
        Amount pairs = Amount.of(Amount.Form.PAIRS, vertices);
        if (loop.count().equals(Amount.valueOf(count)) && count > vertices && !loop.isOpen()) {
            boolean isBelowPairs = has(Trait.NO_REPEATS) && columns.gap(count, TokenType.WHOLE, pairs) >= 0;
            fields.computeIfPresent(count, (id, field) -> {
                Bounds free = field.seen().bounds();
                Bounds enough = has(Trait.CONNECTED)
                        ? free.from(Amount.valueOf(vertices).plus(-1))
                        : free;
                return field.with(isBelowPairs ? enough.upTo(pairs) : enough);
            });
        }
    }

    /** A few pairs with l &le; r after an array are more often range queries than edges. */
    private boolean mayBeRanges(Columns columns, int rows) {
        return rows < MIN_EDGES
                && has(Trait.LOWER_END_FIRST)
                && !isTree()
                && columns.all(Part.Loop.class).stream()
                        .anyMatch(other -> other.count().equals(Amount.valueOf(vertices)));
    }

    private long vertexCount(Scope row) {
        return row.of(vertices).number();
    }

    private boolean hasEnds(Scope row) {
        long one = row.of(loop.row().get(0)).number();
        return vertexCount(row) <= MAX_VERTICES
                && Math.min(one, row.number()) >= first
                && Math.max(one, row.number()) - first < vertexCount(row);
    }

    private Set<Trait> traitsOf(List<Scope> rows) {
        if (!rows.stream().allMatch(this::hasEnds)) {
            return Set.of();
        }
        int vertexCount = (int) vertexCount(rows.get(0));
        int[] from = rows.stream()
                .mapToInt(row -> (int) row.of(loop.row().get(0)).number() - first)
                .toArray();
        int[] to = rows.stream().mapToInt(row -> (int) row.number() - first).toArray();
        Predicate<IntPredicate> all = test -> IntStream.range(0, to.length).allMatch(test);
        Predicate<IntToLongFunction> distinct =
                key -> IntStream.range(0, to.length).mapToLong(key).distinct().count() == to.length;
        Set<Trait> found = EnumSet.noneOf(Trait.class);
        Map.of(
                        Trait.CONNECTED, vertexCount <= to.length + 1 && isConnected(vertexCount, from, to),
                        Trait.NO_LOOPS, all.test(edge -> from[edge] != to[edge]),
                        Trait.NO_REPEATS, distinct.test(edge -> (long) from[edge] * vertexCount + to[edge]),
                        Trait.SIMPLE,
                                distinct.test(edge -> (long) Math.min(from[edge], to[edge]) * vertexCount
                                        + Math.max(from[edge], to[edge])),
                        Trait.ACYCLIC, isAcyclic(from, to),
                        Trait.LOWER_END_FIRST, all.test(edge -> from[edge] <= to[edge]),
                        Trait.HIGHER_END_FIRST, all.test(edge -> from[edge] >= to[edge]),
                        Trait.CHILD_SECOND, distinct.test(edge -> to[edge]),
                        Trait.CHILD_FIRST, distinct.test(edge -> from[edge]))
                .forEach((trait, holds) -> found.addAll(holds ? Set.of(trait) : Set.of()));
        return found;
    }

    private static boolean isConnected(int vertexCount, int[] from, int[] to) {
        int[] merged = IntStream.range(0, vertexCount).toArray();
        for (int edge = 0; edge < to.length; edge++) {
            merged[UnionFind.root(merged, from[edge])] = UnionFind.root(merged, to[edge]);
        }
        return IntStream.range(0, vertexCount)
                        .filter(vertex -> merged[vertex] == vertex)
                        .count()
                == 1;
    }

    /** Kahn's algorithm: repeatedly removes the vertices that have no incoming edge. O(edges) time. */
    private static boolean isAcyclic(int[] from, int[] to) {
        Map<Integer, List<Integer>> leaving = new HashMap<>();
        Map<Integer, Integer> entering = new HashMap<>();
        for (int edge = 0; edge < to.length; edge++) {
            leaving.computeIfAbsent(from[edge], first -> new ArrayList<>()).add(to[edge]);
            entering.merge(to[edge], 1, Integer::sum);
        }
        Deque<Integer> free = new ArrayDeque<>(leaving.keySet());
        free.removeIf(entering::containsKey);
        while (!free.isEmpty()) {
            for (int next : leaving.getOrDefault(free.remove(), List.of())) {
                if (entering.computeIfPresent(next, (vertex, left) -> left == 1 ? null : left - 1) == null) {
                    free.add(next);
                }
            }
        }
        return entering.isEmpty();
    }
}
