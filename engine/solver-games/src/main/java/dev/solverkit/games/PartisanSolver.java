package dev.solverkit.games;

import dev.solverkit.api.Input;
import dev.solverkit.api.TooLargeException;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * A solver that is defined by the rules of a game in which the players have different moves or aims. A start is a
 * {@link Turn}, which says who moves first, and the outcome is that player's.
 *
 * @param <P> a position, as in a {@link Game}
 */
public abstract class PartisanSolver<P> extends GraphSolver<Turn<P>> {
    /** For subclasses. */
    protected PartisanSolver() {}

    /** Calls {@code move} with the name and the resulting position of each move that {@code mover} has. */
    protected abstract void moves(P position, Side mover, BiConsumer<String, P> move);

    @Override
    public final void moves(Turn<P> turn, BiConsumer<String, Turn<P>> move) {
        moves(
                turn.position(),
                turn.mover(),
                (name, to) -> move.accept(name, new Turn<>(to, turn.mover().other())));
    }

    @Override
    public final List<Long> grundyValues(Input in) {
        throw new TooLargeException(
                "Grundy values need a game in which both players have the same moves, but this one is partisan");
    }
}
