package dev.solverkit.inputs.shape;

import dev.solverkit.inputs.reads.ReadValues;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Draws edges that have the traits of a {@link Graph}. A connected graph starts as a spanning tree, whose parents
 * follow the distribution of the first end's field: the greatest parents give a path, and equal parents a star.
 */
final class EdgeGenerator {
    private static final int TRIES = 60;

    private final Graph graph;
    private final ReadValues reads;
    private final int vertexCount;
    private final List<int[]> edges = new ArrayList<>();
    private final Set<Long> taken = new HashSet<>();

    private EdgeGenerator(Graph graph, ReadValues reads, int vertexCount) {
        this.graph = graph;
        this.reads = reads;
        this.vertexCount = vertexCount;
    }

    /**
     * Returns the two ends of each edge, with vertices numbered from 0.
     *
     * @throws ReadValues.DeadEnd if no graph with these counts was found
     */
    static List<int[]> edges(Graph graph, ReadValues reads, int vertexCount, int count) {
        EdgeGenerator generator = new EdgeGenerator(graph, reads, vertexCount);
        for (int child = 1; child < vertexCount && graph.has(Graph.Trait.CONNECTED); child++) {
            generator.add((int) reads.number(graph.loop().row().get(0), 0, child - 1L), child);
        }
        while (generator.edges.size() < count) {
            generator.addAny();
        }
        if (generator.edges.size() > count) {
            throw new ReadValues.DeadEnd();
        }
        if (!graph.isRooted() && reads.any(0, 1) == 1) {
            generator.shuffleGraph();
        }
        generator.edges.forEach(generator::orient);
        return generator.edges;
    }

    private void addAny() {
        List<Integer> row = graph.loop().row();
        boolean isAdded = add((int) reads.number(row.get(0), 0, vertexCount - 1L), (int)
                reads.number(row.get(1), 0, vertexCount - 1L));
        if (!isAdded) {
            long pairs = (long) vertexCount * vertexCount;
            long pair = reads.any(0, vertexCount - 1L) * vertexCount + reads.any(0, vertexCount - 1L);
            // Small draws would hit the same taken pairs again, so probe from one pair with growing steps.
            for (int attempt = 0; !add((int) (pair / vertexCount), (int) (pair % vertexCount)); attempt++) {
                if (attempt > Math.min(pairs, TRIES * TRIES)) {
                    throw new ReadValues.DeadEnd();
                }
                pair = (pair + (pairs <= TRIES * TRIES ? 1 : 1 + 7919L * (attempt + edges.size()))) % pairs;
            }
        }
    }

    private boolean add(int one, int other) {
        boolean isOrdered = graph.has(Graph.Trait.ACYCLIC)
                || graph.has(Graph.Trait.LOWER_END_FIRST)
                || graph.has(Graph.Trait.HIGHER_END_FIRST);
        int low = Math.min(one, other);
        int high = Math.max(one, other);
        long key = isOrdered || graph.has(Graph.Trait.SIMPLE)
                ? (long) low * vertexCount + high
                : (long) one * vertexCount + other;
        if ((one == other && graph.has(Graph.Trait.NO_LOOPS))
                || (graph.has(Graph.Trait.NO_REPEATS) && !taken.add(key))) {
            return false;
        }
        return edges.add(isOrdered ? new int[] {low, high} : new int[] {one, other});
    }

    /** Shuffles the edges, and renumbers all vertices except the first, which is often the root. */
    private void shuffleGraph() {
        List<Integer> names =
                new ArrayList<>(IntStream.range(0, vertexCount).boxed().toList());
        shuffle(names.subList(Math.min(1, vertexCount), vertexCount));
        shuffle(edges);
        boolean maySwapEnds = graph.isUndirected();
        for (int[] edge : edges) {
            Arrays.setAll(edge, end -> names.get(edge[end]));
            if (maySwapEnds && reads.any(0, 1) == 1) {
                swapEnds(edge);
            }
        }
    }

    private void orient(int[] edge) {
        if (graph.has(Graph.Trait.LOWER_END_FIRST)
                ? edge[0] > edge[1]
                : graph.has(Graph.Trait.HIGHER_END_FIRST) ? edge[0] < edge[1] : graph.has(Graph.Trait.CHILD_FIRST)) {
            swapEnds(edge);
        }
    }

    private void shuffle(List<?> items) {
        for (int index = 1; index < items.size(); index++) {
            Collections.swap(items, index, index - (int) reads.any(0, index));
        }
    }

    private static void swapEnds(int[] edge) {
        int one = edge[0];
        edge[0] = edge[1];
        edge[1] = one;
    }
}
