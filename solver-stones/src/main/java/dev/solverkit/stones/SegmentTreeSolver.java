package dev.solverkit.stones;

import dev.solverkit.api.Input;
import dev.solverkit.api.Solver;
import dev.solverkit.api.SolverInfo;
import java.io.PrintWriter;

/**
 * Computes the same recurrence as {@link RecurrenceSolver} with a range-maximum tree. O(Z log Z) time, for piles up to
 * Z = 8,000,000.
 */
@SolverInfo(id = "stones/segment-tree", title = "Game, by a segment tree", input = Query.FORMAT, source = Query.SOURCE)
public final class SegmentTreeSolver implements Solver {
    @Override
    public void solve(Input in, PrintWriter out) {
        Query query = Query.read(in);
        int largestPile = query.largestPile(8_000_000, "for the segment tree");
        int growth = query.clampedGrowth();
        int leaves = 2 * Integer.highestOneBit(largestPile | 1);
        // The leaf of pile J holds dp[J] + J, where dp is the least winning take. A move from N to J wins if that
        // exceeds N + K.
        int[] tree = new int[2 * leaves];
        raise(tree, leaves, Integer.MAX_VALUE);
        for (int pile = 1; pile <= largestPile; pile++) {
            int take = pile - (lastLeafAbove(tree, pile + growth) - leaves);
            raise(tree, leaves + pile, take + pile);
        }
        out.println(query.count(pile -> tree[leaves + pile] - pile == 1));
    }

    private static void raise(int[] tree, int leaf, int value) {
        for (int node = leaf; node > 0 && tree[node] < value; node /= 2) {
            tree[node] = value;
        }
    }

    private static int lastLeafAbove(int[] tree, int bound) {
        int node = 1;
        while (node < tree.length / 2) {
            node = tree[2 * node + 1] > bound ? 2 * node + 1 : 2 * node;
        }
        return node;
    }
}
