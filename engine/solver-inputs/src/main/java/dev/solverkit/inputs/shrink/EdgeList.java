package dev.solverkit.inputs.shrink;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;

/** Treats lines as the edges of a graph, and renumbers the vertices when edges are removed. */
final class EdgeList {
    private final TokenLines input;
    private final int start;
    private final int edges;
    private final TokenLines.Place edgeCount;
    private final TokenLines.Place vertexCount;
    private final int vertices;

    /** The two ends of each edge, with vertices numbered from 0. */
    private final int[] ends;

    private final int first;

    private EdgeList(
            TokenLines input, int start, TokenLines.Place edgeCount, TokenLines.Place vertexCount, long[] ends) {
        this.input = input;
        this.start = start;
        this.edgeCount = edgeCount;
        this.vertexCount = vertexCount;
        edges = ends.length / 2;
        vertices = (int) input.count(vertexCount);
        first = Arrays.stream(ends).anyMatch(end -> end == 0) ? 0 : 1;
        this.ends = Arrays.stream(ends).mapToInt(end -> (int) end - first).toArray();
    }

    /**
     * Returns two ways to remove edges, or none if the lines cannot be edges. Contracting edges keeps a tree connected,
     * and deleting them preserves cycles.
     */
    static List<Sequence> of(
            TokenLines input, int start, int edges, TokenLines.Place edgeCount, TokenLines.Place vertexCount) {
        long[] ends = new long[2 * edges];
        for (int end = 0; end < ends.length; end++) {
            int line = start + end / 2;
            ends[end] = input.width(line) < 2 ? -1 : input.count(new TokenLines.Place(line, end % 2));
        }
        LongSummaryStatistics range = Arrays.stream(ends).summaryStatistics();
        long vertices = input.count(vertexCount);
        if (range.getMin() < 0 || range.getMax() > vertices - (range.getMin() == 0 ? 1 : 0) || vertices > 10_000_000) {
            return List.of();
        }
        EdgeList graph = new EdgeList(input, start, edgeCount, vertexCount, ends);
        return List.of(
                new Sequence(edges, kept -> graph.keeping(kept, true)),
                new Sequence(edges, kept -> graph.keeping(kept, false)));
    }

    private TokenLines keeping(int[] kept, boolean contract) {
        int[] merged = IntStream.range(0, vertices).toArray();
        for (int edge = 0; edge < edges && contract; edge++) {
            if (Arrays.binarySearch(kept, edge) < 0) {
                int one = UnionFind.root(merged, ends[2 * edge]);
                int other = UnionFind.root(merged, ends[2 * edge + 1]);
                merged[Math.max(one, other)] = Math.min(one, other);
            }
        }
        // The vertices of the kept edges remain, in order. So does the first vertex, which is often the root or the
        // source.
        int[] left = IntStream.concat(
                        contract || kept.length == 0 ? IntStream.of(0) : IntStream.empty(),
                        Arrays.stream(kept).flatMap(edge -> IntStream.of(ends[2 * edge], ends[2 * edge + 1])))
                .map(vertex -> UnionFind.root(merged, vertex))
                .sorted()
                .distinct()
                .toArray();
        LongUnaryOperator rename = vertex -> vertex < first || vertex >= first + vertices
                ? vertex
                : first + Math.max(0, Arrays.binarySearch(left, UnionFind.root(merged, (int) vertex - first)));
        List<List<String>> lines = new ArrayList<>(input.lines().subList(0, start));
        lines.addAll(Sequence.pick(input.lines().subList(start, start + edges), kept));
        lines.addAll(input.lines().subList(start + edges, input.lines().size()));
        TokenLines tokens = new TokenLines(lines).copy();
        for (int line = vertexCount.line() + 1; line < lines.size(); line++) {
            boolean isEdge = line >= start && line < start + kept.length;
            if (!isEdge
                    && tokens.width(line) == vertices
                    && line != edgeCount.line()
                    && (vertices > 3 || line < start)) {
                // This line has one value for each vertex.
                tokens.lines().set(line, Sequence.pick(lines.get(line), left));
            } else if (line >= start && tokens.width(line) > 1) {
                tokens.mapNumbers(line, 0, 2, rename);
            }
        }
        return tokens.set(edgeCount, input.count(edgeCount) - edges + kept.length)
                .set(vertexCount, left.length);
    }
}
