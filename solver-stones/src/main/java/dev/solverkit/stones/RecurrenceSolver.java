package dev.solverkit.stones;

import dev.solverkit.api.Input;
import dev.solverkit.api.Solver;
import dev.solverkit.api.SolverInfo;
import java.io.PrintWriter;

/** Finds each pile's least winning take by trying them all. O(Z²) time, for piles up to Z = 50,000. */
@SolverInfo(id = "stones/recurrence", title = "Game, by the recurrence", input = Query.FORMAT, source = Query.SOURCE)
public final class RecurrenceSolver implements Solver {
    @Override
    public void solve(Input in, PrintWriter out) {
        Query query = Query.read(in);
        int[] takes = leastWinningTakes(query.largestPile(50_000, "for the recurrence"), query.clampedGrowth());
        out.println(query.count(pile -> takes[pile] == 1));
    }

    static int[] leastWinningTakes(int largestPile, int growth) {
        int[] takes = new int[largestPile + 1];
        takes[0] = Integer.MAX_VALUE;
        for (int pile = 1; pile <= largestPile; pile++) {
            // A take wins if the opponent may not take enough to make the least winning take of the remaining pile.
            int take = 1;
            while (takes[pile - take] <= take + growth) {
                take++;
            }
            takes[pile] = take;
        }
        return takes;
    }
}
