package dev.solverkit.benchmarks;

import dev.solverkit.api.Outcome;
import dev.solverkit.games.NumberedGame;
import dev.solverkit.games.Retrograde;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A game on three heaps of up to 159 tokens. A move takes 1 to 3 tokens from one heap. While the heaps hold 300 or
 * more, it may instead shift one token to the next heap, cyclically.
 */
final class ThreeHeaps implements NumberedGame {
    static final int SIDE = 160;
    static final int POSITIONS = SIDE * SIDE * SIDE;
    static final int SHIFTS_FROM = 300;

    /** Solves the game, as a process to time. */
    public static void main(String[] args) {
        System.out.println(Retrograde.solveNumbered(new ThreeHeaps(), POSITIONS).outcome(POSITIONS - 1));
    }

    @Override
    public void moves(int position, IntConsumer to) {
        int a = position / (SIDE * SIDE);
        int b = position / SIDE % SIDE;
        int c = position % SIDE;
        for (int take = 1; take <= 3; take++) {
            if (a >= take) {
                to.accept(position - take * SIDE * SIDE);
            }
            if (b >= take) {
                to.accept(position - take * SIDE);
            }
            if (c >= take) {
                to.accept(position - take);
            }
        }
        if (a + b + c >= SHIFTS_FROM) {
            if (a > 0 && b < SIDE - 1) {
                to.accept(position - SIDE * SIDE + SIDE);
            }
            if (b > 0 && c < SIDE - 1) {
                to.accept(position - SIDE + 1);
            }
            if (c > 0 && a < SIDE - 1) {
                to.accept(position - 1 + SIDE * SIDE);
            }
        }
    }

    /** Checks a solution against totals from a separate program, since a wrong solver is no baseline. */
    static void requireKnownTotals(IntFunction<Outcome> outcomes, IntUnaryOperator lengths) {
        Map<Outcome, Long> counts = IntStream.range(0, POSITIONS)
                .mapToObj(outcomes)
                .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
        int longest = IntStream.range(0, POSITIONS).map(lengths).max().orElseThrow();
        if (longest != 155
                || !counts.equals(Map.of(Outcome.WIN, 2_399_496L, Outcome.LOSS, 789_728L, Outcome.DRAW, 906_776L))) {
            throw new IllegalStateException("wrong totals: " + counts + ", longest game " + longest);
        }
    }
}
