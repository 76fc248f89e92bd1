package dev.solverkit.heaps;

import dev.solverkit.api.Choices;
import dev.solverkit.api.Input;
import dev.solverkit.api.SolverInfo;
import dev.solverkit.games.heap.HeapGame;
import dev.solverkit.games.heap.Period;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;

/** Reads {@code K S1..SK HEAP...} and prints which player wins if a move takes one of the K amounts from a heap. */
@SolverInfo(id = "subtraction", title = "A subtraction game", input = "K S1..SK HEAP...")
public final class SubtractionSolver extends HeapSolver {
    @Override
    public String generate(Choices choices) {
        int count = choices.intBetween(1, 4);
        StringBuilder amounts = new StringBuilder().append(count);
        for (int left = count; left > 0; left--) {
            amounts.append(' ').append(choices.between(1, 15));
        }
        return amounts + generateHeaps(choices);
    }

    @Override
    Rules readRules(Input in) {
        long[] amounts = new long[in.nextInt("K", 1, HeapGame.MAX_AMOUNTS)];
        Arrays.setAll(amounts, index -> in.nextLong("an amount", 1, Long.MAX_VALUE));
        return new Rules(
                Arrays.toString(amounts),
                () -> HeapGame.subtraction(amounts),
                heap -> LongStream.of(amounts)
                        .filter(taken -> taken <= heap)
                        .mapToObj(taken -> List.of(heap - taken))
                        .toList());
    }

    @Override
    String proof(Period period) {
        return "That is proved by a repeated window: a value depends only on the " + period.repeats()
                + " values before it, and the " + period.repeats() + " values from the heap " + period.start()
                + " on come again from " + (period.start() + period.length()) + " on.";
    }
}
