package dev.solverkit.games;

import dev.solverkit.api.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;

/**
 * The outcomes that {@link Retrograde} has computed. Instances are immutable. Each method throws {@link
 * IllegalArgumentException} for a position that was not solved.
 *
 * @param <P> a position
 */
public final class Solution<P> {
    private final Game<P> game;
    private final ToIntFunction<P> numbers;
    private final IntUnaryOperator states;
    private final int size;

    Solution(Game<P> game, ToIntFunction<P> numbers, IntUnaryOperator states, int size) {
        this.game = game;
        this.numbers = numbers;
        this.states = states;
        this.size = size;
    }

    /** Returns how many positions were solved. */
    public int size() {
        return size;
    }

    /** Returns the result for the player to move. */
    public Outcome outcome(P position) {
        return PackedOutcome.outcome(state(position));
    }

    /**
     * Returns the number of moves left, counting both players, if the winner hurries and the loser stalls. Empty for a
     * draw.
     */
    public OptionalInt movesToEnd(P position) {
        int state = state(position);
        return state > 0 ? OptionalInt.empty() : OptionalInt.of(PackedOutcome.movesToEnd(state));
    }

    /** Returns every position one move away that is lost for the opponent, in the game's own order. */
    public List<P> winningMoves(P position) {
        List<P> winning = outcome(position) == Outcome.WIN ? moves(position) : new ArrayList<>();
        winning.removeIf(to -> outcome(to) != Outcome.LOSS);
        return winning;
    }

    /** Returns the position after the fastest win, the longest defence or a drawing move. Empty if the game is over. */
    public Optional<P> bestMove(P position) {
        int state = Math.min(state(position), PackedOutcome.DRAW);
        return moves(position).stream()
                .filter(to -> PackedOutcome.before(state(to)) == state)
                .findFirst();
    }

    int number(P position) {
        int number = numbers.applyAsInt(position);
        if (number < 0) {
            throw new IllegalArgumentException(
                    StructuralEquality.show(position) + " is not among the solved positions");
        }
        return number;
    }

    private List<P> moves(P position) {
        List<P> targets = new ArrayList<>();
        if (game.outcomeAtEnd(position).isEmpty()) {
            game.forEachMove(position, targets::add);
        }
        return targets;
    }

    private int state(P position) {
        return states.applyAsInt(number(position));
    }
}
