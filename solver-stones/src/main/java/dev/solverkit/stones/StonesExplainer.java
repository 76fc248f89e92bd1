package dev.solverkit.stones;

import dev.solverkit.api.Explanation;
import dev.solverkit.api.Outcome;
import java.util.ArrayList;
import java.util.List;

/** Explains the fast method's answer by listing the whole piles that it adds up. */
final class StonesExplainer {
    private StonesExplainer() {}

    static Explanation explain(Query query) {
        WholePiles piles = new WholePiles(query.growth(), query.to());
        long count = StonesGame.countWins(query.growth(), query.from(), query.to());
        List<String> reasoning = new ArrayList<>();
        reasoning.add("dp[N] is the least take that would win a pile of N if the opening were free. The first move");
        reasoning.add("must take 1, so the first player wins when dp[N] = 1. A pile is whole if dp[N] = N.");
        reasoning.add(
                "Any other pile is a sum of whole ones, largest first, and the won piles up to it add up likewise.");
        addCount(piles, query.to(), reasoning);
        if (query.from() > 1) {
            addCount(piles, query.from() - 1, reasoning);
            reasoning.add("Won piles from " + query.from() + " to " + query.to() + ": " + piles.winsUpTo(query.to())
                    + " - " + piles.winsUpTo(query.from() - 1) + " = " + count);
        }
        if (query.from() != query.to()) {
            return new Explanation("" + count, null, List.of(), reasoning);
        }
        reasoning.add(
                query.to() == 0
                        ? "An empty pile is a loss."
                        : "dp[" + query.to() + "] = " + StonesGame.leastWinningTake(query.growth(), query.to())
                                + ", the smallest whole pile in its sum.");
        return count == 1
                ? new Explanation("1", Outcome.WIN, List.of("take 1"), reasoning)
                : new Explanation("0", Outcome.LOSS, List.of(), reasoning);
    }

    private static void addCount(WholePiles piles, long pile, List<String> reasoning) {
        reasoning.add("Won piles up to " + pile + ": " + piles.winsUpTo(pile));
        for (long whole : piles.decompose(pile)) {
            reasoning.add("  the whole pile " + whole + " adds " + piles.winsUpTo(whole));
        }
    }
}
