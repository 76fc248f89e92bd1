package dev.solverkit.inputs.shrink;

/** Keeps track of which vertices are connected, in an array that leads from each towards the root of its component. */
public final class Components {
    private Components() {}

    /** O(log n) amortised time. */
    public static int root(int[] merged, int vertex) {
        while (merged[vertex] != vertex) {
            merged[vertex] = merged[merged[vertex]];
            vertex = merged[vertex];
        }
        return vertex;
    }
}
