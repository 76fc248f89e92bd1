package dev.solverkit.stones;

import dev.solverkit.api.Position;
import dev.solverkit.games.Grundy;
import dev.solverkit.games.NamedGame;
import dev.solverkit.games.Retrograde;
import dev.solverkit.games.Solution;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * The rules as the editorial gives them, for the engine to search. A position is the number of stones left and the most
 * that may be taken, packed into one int. O(Z³) time for piles up to Z.
 */
final class StonesRules implements NamedGame<Integer> {
    private static final int MAX_PILE = 400;

    private final int side;
    private final int growth;
    private final Solution<Integer> solution;

    StonesRules(Query query) {
        side = query.largestPile(MAX_PILE, "to search the rules") + 1;
        growth = query.clampedGrowth();
        solution = Retrograde.solveNumbered(this::takes, side * side);
    }

    Position start(int pile) {
        return position(pack(pile, 1), solution);
    }

    List<Long> grundyValues(int fromPile, int toPile) {
        Grundy<Integer> grundy = Grundy.ofNumbered(this::takes, side * side);
        return IntStream.rangeClosed(fromPile, toPile)
                .mapToObj(pile -> (long) grundy.value(pack(pile, 1)))
                .toList();
    }

    @Override
    public void moves(Integer position, BiConsumer<String, Integer> move) {
        takes(position, to -> move.accept("take " + (position / side - to / side), to));
    }

    @Override
    public String describe(Integer position) {
        return "stones left: " + position / side;
    }

    private void takes(int position, IntConsumer to) {
        int stones = position / side;
        int most = position % side;
        // A code that allows taking more stones than are left is not a position, and has no moves.
        for (int take = 1; take <= most && most <= stones; take++) {
            to.accept(pack(stones - take, take + growth));
        }
    }

    private int pack(int stones, int most) {
        return stones * side + Math.min(most, stones);
    }
}
