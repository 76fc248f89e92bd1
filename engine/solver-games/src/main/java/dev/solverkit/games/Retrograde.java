package dev.solverkit.games;

import dev.solverkit.api.Outcome;
import dev.solverkit.api.TooLargeException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Solves a game backwards from its terminal positions: win, loss or draw, and the length of best play. Cycles are
 * allowed.
 *
 * <p>Time is O(positions + moves). Memory is O(positions), plus the moves of the positions that lead to a cycle. Each
 * method throws {@link TooLargeException} if the game exceeds its budget or the heap.
 */
public final class Retrograde {
    private Retrograde() {}

    /** Solves every position that is reachable from the start, up to 20 million of them. */
    public static <P> Solution<P> solve(Game<P> game, P start) {
        return solve(game, start, Numbering.DEFAULT_BUDGET);
    }

    /** Solves every position that is reachable from the start, up to {@code maxPositions} of them. */
    public static <P> Solution<P> solve(Game<P> game, P start, int maxPositions) {
        return new OutcomeSearch<>(game, maxPositions).solve(start);
    }

    /**
     * Solves the positions from 0 to {@code positions - 1}, in 12 bytes a position and 4 a move.
     *
     * @throws IllegalArgumentException if a move leads outside that range
     */
    public static Solution<Integer> solveNumbered(NumberedGame game, int positions) {
        Game<Integer> boxed = position -> {
            List<Integer> targets = new ArrayList<>();
            game.moves(position, targets::add);
            return targets;
        };
        int[] states = MemoryGuard.ints(positions);
        analyse(game, states);
        return new Solution<>(
                boxed, position -> position < positions ? position : -1, position -> states[position], positions);
    }

    /**
     * Computes the {@link PackedOutcome} of each position. Until a position is decided, its entry counts its moves that
     * are not yet known to lose. A count that remains at the end is positive, and so reads as a draw.
     *
     * @param states 0 for each position that has a move. A terminal position may be given another state than the usual
     *     loss
     */
    static void analyse(NumberedGame game, int[] states) {
        Predecessors predecessors = new Predecessors(game, states);
        long[] ends = IntStream.range(0, states.length)
                .filter(position -> states[position] <= 0)
                .mapToLong(position -> (long) PackedOutcome.movesToEnd(states[position]) << 32 | position)
                .sorted()
                .toArray();
        if (game.isMisere()) {
            Arrays.stream(ends).forEach(end -> states[(int) end] = PackedOutcome.atEnd(Outcome.WIN));
        }
        int[] queue = MemoryGuard.ints(states.length - ends.length);
        // Positions are taken in order of distance, so a win is decided by its fastest move and a loss by its slowest.
        for (int endsDone = 0, done = 0, queued = 0; endsDone < ends.length || done < queued; ) {
            boolean takesEnd = endsDone < ends.length
                    && (done == queued || ends[endsDone] >> 32 <= PackedOutcome.movesToEnd(states[queue[done]]));
            int decided = takesEnd ? (int) ends[endsDone++] : queue[done++];
            boolean lost = PackedOutcome.isLoss(states[decided]);
            int before = PackedOutcome.before(states[decided]);
            for (int move = predecessors.first(decided), end = predecessors.first(decided + 1); move < end; move++) {
                int from = predecessors.source(move);
                if (states[from] > 0 && (lost || --states[from] == 0)) {
                    states[from] = before;
                    queue[queued++] = from;
                }
            }
        }
    }
}
