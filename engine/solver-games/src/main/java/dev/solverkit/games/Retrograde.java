package dev.solverkit.games;

import dev.solverkit.api.Outcome;
import dev.solverkit.api.TooLargeException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Solves a game backwards from its ends: win, loss or draw, and the length of best play. Cycles are allowed.
 *
 * <p>Time is O(positions + moves). Memory is O(positions), and O(moves) only for those that lead to a cycle. Each method throws {@link TooLargeException} if the game does not fit
 * in its budget or in the heap.
 */
public final class Retrograde {
    private Retrograde() {}

    /** Solves every position that play can reach from the start, of which there may be 20 million. */
    public static <P> Solution<P> solve(Game<P> game, P start) {
        return solve(game, start, Numbering.DEFAULT_BUDGET);
    }

    /** Solves every position that play can reach from the start, of which there may be {@code maxPositions}. */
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
     * Fills in the {@link State} of each position. Until a position is decided, its entry counts the moves that are not yet
     * known to lose, so what is left at the end reads as a draw.
     *
     * @param states 0 for each position with a move. One without may come with another state than the game's usual end
     */
    static void analyse(NumberedGame game, int[] states) {
        Predecessors predecessors = new Predecessors(game, states);
        long[] ends = IntStream.range(0, states.length)
                .filter(position -> states[position] <= 0)
                .mapToLong(position -> (long) State.movesToEnd(states[position]) << 32 | position)
                .sorted()
                .toArray();
        if (game.isMisere()) {
            Arrays.stream(ends).forEach(end -> states[(int) end] = State.atEnd(Outcome.WIN));
        }
        int[] queue = MemoryGuard.ints(states.length - ends.length);
        // Positions are taken in order of distance, so a win is decided by its fastest move and a loss by its slowest.
        for (int endsDone = 0, done = 0, queued = 0; endsDone < ends.length || done < queued; ) {
            boolean takesEnd = endsDone < ends.length
                    && (done == queued || ends[endsDone] >> 32 <= State.movesToEnd(states[queue[done]]));
            int decided = takesEnd ? (int) ends[endsDone++] : queue[done++];
            boolean lost = State.isLoss(states[decided]);
            int before = State.before(states[decided]);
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
