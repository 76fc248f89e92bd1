package dev.solverkit.inputs.shape;

import dev.solverkit.inputs.reads.ReadValues;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Draws the edges of a {@link Graph}. The style of its first end decides its tree: the greatest parents give a path, and equal ones a star. */
final class GraphMaker {
    private static final int TRIES = 60;

    private final Graph graph;
    private final ReadValues reads;
    private final int order;
    private final List<int[]> edges = new ArrayList<>();
    private final Set<Long> taken = new HashSet<>();

    private GraphMaker(Graph graph, ReadValues reads, int order) {
        this.graph = graph;
        this.reads = reads;
        this.order = order;
    }

    /** Returns the two ends of each edge, counted from 0. */
    static List<int[]> edges(Graph graph, ReadValues reads, int order, int count) {
        GraphMaker maker = new GraphMaker(graph, reads, order);
        for (int child = 1; child < order && graph.has(Graph.Trait.CONNECTED); child++) {
            maker.add((int) reads.number(graph.loop().row().get(0), 0, child - 1L), child);
        }
        while (maker.edges.size() < count) {
            maker.addAny();
        }
        if (maker.edges.size() > count) {
            throw new ReadValues.DeadEnd();
        }
        if (!graph.isRooted() && reads.any(0, 1) == 1) {
            maker.mix();
        }
        maker.edges.forEach(maker::orient);
        return maker.edges;
    }

    private void addAny() {
        List<Integer> row = graph.loop().row();
        boolean isAdded =
                add((int) reads.number(row.get(0), 0, order - 1L), (int) reads.number(row.get(1), 0, order - 1L));
        if (!isAdded) {
            long pairs = (long) order * order;
            long pair = reads.any(0, order - 1L) * order + reads.any(0, order - 1L);
            // Small draws meet the same pairs again, so it goes on from one at growing steps.
            for (int attempt = 0; !add((int) (pair / order), (int) (pair % order)); attempt++) {
                if (attempt > Math.min(pairs, TRIES * TRIES)) {
                    throw new ReadValues.DeadEnd();
                }
                pair = (pair + (pairs <= TRIES * TRIES ? 1 : 1 + 7919L * (attempt + edges.size()))) % pairs;
            }
        }
    }

    private boolean add(int one, int other) {
        boolean isOrdered =
                graph.has(Graph.Trait.ACYCLIC) || graph.has(Graph.Trait.RISING) || graph.has(Graph.Trait.FALLING);
        int low = Math.min(one, other);
        int high = Math.max(one, other);
        long key = isOrdered || graph.has(Graph.Trait.SIMPLE) ? (long) low * order + high : (long) one * order + other;
        if ((one == other && graph.has(Graph.Trait.NO_LOOPS))
                || (graph.has(Graph.Trait.NO_REPEATS) && !taken.add(key))) {
            return false;
        }
        return edges.add(isOrdered ? new int[] {low, high} : new int[] {one, other});
    }

    /** Renames all vertices but the first, which is often a root, and reorders the edges. */
    private void mix() {
        List<Integer> names = new ArrayList<>(IntStream.range(0, order).boxed().toList());
        shuffle(names.subList(Math.min(1, order), order));
        shuffle(edges);
        boolean mayTurn = graph.isUndirected();
        for (int[] edge : edges) {
            Arrays.setAll(edge, end -> names.get(edge[end]));
            if (mayTurn && reads.any(0, 1) == 1) {
                turn(edge);
            }
        }
    }

    private void orient(int[] edge) {
        if (graph.has(Graph.Trait.RISING)
                ? edge[0] > edge[1]
                : graph.has(Graph.Trait.FALLING) ? edge[0] < edge[1] : graph.has(Graph.Trait.CHILD_FIRST)) {
            turn(edge);
        }
    }

    private void shuffle(List<?> items) {
        for (int index = 1; index < items.size(); index++) {
            Collections.swap(items, index, index - (int) reads.any(0, index));
        }
    }

    private static void turn(int[] edge) {
        int one = edge[0];
        edge[0] = edge[1];
        edge[1] = one;
    }
}
