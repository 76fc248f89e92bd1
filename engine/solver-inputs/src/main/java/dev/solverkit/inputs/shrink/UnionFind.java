package dev.solverkit.inputs.shrink;

/** Union-find over an array in which each vertex points towards the root of its component. */
public final class UnionFind {
    private UnionFind() {}

    /** Returns the root of a vertex's component, and halves the path to it. O(log n) amortised time. */
    public static int root(int[] parents, int vertex) {
        while (parents[vertex] != vertex) {
            parents[vertex] = parents[parents[vertex]];
            vertex = parents[vertex];
        }
        return vertex;
    }
}
