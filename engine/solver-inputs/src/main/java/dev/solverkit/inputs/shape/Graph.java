package dev.solverkit.inputs.shape;

import dev.solverkit.inputs.shrink.Components;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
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
 * Rows whose first two fields are the ends of edges.
 *
 * @param vertices the field that says how many vertices there are
 * @param first the number of the first vertex
 */
record Graph(Part.Loop loop, int vertices, int first, Set<Trait> traits) {
    enum Trait {
        CONNECTED,
        NO_LOOPS,
        /** No edge comes twice. */
        NO_REPEATS,
        /** Nor does one come in both directions. */
        SIMPLE,
        /** Read as directed, it has no cycle. */
        ACYCLIC,
        RISING,
        FALLING,
        /** In a tree, no vertex is the second end twice. */
        CHILD_SECOND,
        CHILD_FIRST
    }

    private static final int MIN_EDGES = 6;
    private static final int MAX_VERTICES = 10_000_000;

    /** Reads the rows of a loop as edges, if they can be. */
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
                .sorted(Comparator.<Graph>comparingLong(
                                graph -> rows.stream().mapToLong(graph::order).sum())
                        .thenComparing(Graph::vertices))
                .toList();
        // Two equal numbers side by side may be those of the two sides of a graph.
        boolean hasSides = possible.size() > 1
                && possible.get(1).vertices == possible.get(0).vertices + 1
                && loop.count().field() > possible.get(1).vertices
                && rows.stream()
                        .allMatch(row ->
                                possible.get(0).order(row) == possible.get(1).order(row));
        return possible.stream()
                .findFirst()
                .filter(graph -> !hasSides)
                .filter(graph -> 2 * ends.getMax()
                        >= rows.stream().mapToLong(graph::order).min().orElseThrow() - 1)
                .map(graph -> graph.narrowedTo(columns))
                .filter(graph -> !graph.mayBeRanges(columns, rows.size()));
    }

    boolean has(Trait trait) {
        return traits.contains(trait);
    }

    boolean isTree() {
        return has(Trait.CONNECTED)
                && loop.count().equals(Amount.valueOf(vertices).plus(-1));
    }

    /** Tells whether its tree is written from the root down, so that its vertices keep their numbers. */
    boolean isRooted() {
        return has(Trait.CHILD_SECOND) && has(Trait.RISING) || has(Trait.CHILD_FIRST) && has(Trait.FALLING);
    }

    /** Tells whether an edge may as well be written the other way round. */
    boolean isUndirected() {
        return (has(Trait.SIMPLE) || !has(Trait.NO_REPEATS))
                && Stream.of(Trait.ACYCLIC, Trait.CHILD_FIRST, Trait.CHILD_SECOND)
                        .noneMatch(this::has);
    }

    /** Returns it with only those of its traits that the graphs in some inputs have too. */
    Graph narrowedTo(Columns columns) {
        Set<Trait> kept = EnumSet.noneOf(Trait.class);
        kept.addAll(traits);
        columns.groups(loop.row().get(1)).forEach(rows -> kept.retainAll(traitsOf(rows)));
        if (columns.of(loop.count().field()).stream()
                .anyMatch(count -> count.number() == 0 && count.of(vertices).number() > 1)) {
            kept.remove(Trait.CONNECTED);
        }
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

    /** Makes vertices of the two ends, and keeps the number of edges to what is possible. */
    void bound(Map<Integer, Field> fields, Columns columns) {
        Bounds vertex =
                Bounds.of(first, Bounds.NONE).upTo(Amount.valueOf(vertices).plus(first - 1L));
        for (int end : loop.row().subList(0, 2)) {
            fields.put(
                    end,
                    new Field(end, TokenType.WHOLE, vertex, vertex, false, OptionalInt.empty(), Field.Series.NONE));
        }
        int count = loop.count().field();
        Amount pairs = Amount.of(Amount.Form.PAIRS, vertices);
        if (loop.count().equals(Amount.valueOf(count)) && count > vertices && !loop.isOpen()) {
            boolean isBelowPairs = has(Trait.NO_REPEATS) && columns.gap(count, TokenType.WHOLE, pairs) >= 0;
            fields.computeIfPresent(
                    count,
                    (id, field) -> field.within(bounds -> {
                        Bounds free = Bounds.of(bounds.min(), bounds.max());
                        Bounds enough = has(Trait.CONNECTED)
                                ? free.from(Amount.valueOf(vertices).plus(-1))
                                : free;
                        return isBelowPairs ? enough.upTo(pairs) : enough;
                    }));
        }
    }

    /** A few rising pairs after an array are more often queries, whose ends may be equal. */
    private boolean mayBeRanges(Columns columns, int rows) {
        return rows < MIN_EDGES
                && has(Trait.RISING)
                && !isTree()
                && columns.all(Part.Loop.class).stream()
                        .anyMatch(other -> other.count().equals(Amount.valueOf(vertices)));
    }

    private long order(Scope row) {
        return row.of(vertices).number();
    }

    private boolean hasEnds(Scope row) {
        long one = row.of(loop.row().get(0)).number();
        return order(row) <= MAX_VERTICES
                && Math.min(one, row.number()) >= first
                && Math.max(one, row.number()) - first < order(row);
    }

    private Set<Trait> traitsOf(List<Scope> rows) {
        if (!rows.stream().allMatch(this::hasEnds)) {
            return Set.of();
        }
        int order = (int) order(rows.get(0));
        int[] from = rows.stream()
                .mapToInt(row -> (int) row.of(loop.row().get(0)).number() - first)
                .toArray();
        int[] to = rows.stream().mapToInt(row -> (int) row.number() - first).toArray();
        Predicate<IntPredicate> all = test -> IntStream.range(0, to.length).allMatch(test);
        Predicate<IntToLongFunction> distinct =
                key -> IntStream.range(0, to.length).mapToLong(key).distinct().count() == to.length;
        Set<Trait> found = EnumSet.noneOf(Trait.class);
        Map.of(
                        Trait.CONNECTED, order <= to.length + 1 && isConnected(order, from, to),
                        Trait.NO_LOOPS, all.test(edge -> from[edge] != to[edge]),
                        Trait.NO_REPEATS, distinct.test(edge -> (long) from[edge] * order + to[edge]),
                        Trait.SIMPLE,
                                distinct.test(edge ->
                                        (long) Math.min(from[edge], to[edge]) * order + Math.max(from[edge], to[edge])),
                        Trait.ACYCLIC, isAcyclic(from, to),
                        Trait.RISING, all.test(edge -> from[edge] <= to[edge]),
                        Trait.FALLING, all.test(edge -> from[edge] >= to[edge]),
                        Trait.CHILD_SECOND, distinct.test(edge -> to[edge]),
                        Trait.CHILD_FIRST, distinct.test(edge -> from[edge]))
                .forEach((trait, holds) -> found.addAll(holds ? Set.of(trait) : Set.of()));
        return found;
    }

    private static boolean isConnected(int order, int[] from, int[] to) {
        int[] merged = IntStream.range(0, order).toArray();
        for (int edge = 0; edge < to.length; edge++) {
            merged[Components.root(merged, from[edge])] = Components.root(merged, to[edge]);
        }
        return IntStream.range(0, order)
                        .filter(vertex -> merged[vertex] == vertex)
                        .count()
                == 1;
    }

    /** Takes away the edges of vertices that nothing leads to, for as long as there are any. */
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
