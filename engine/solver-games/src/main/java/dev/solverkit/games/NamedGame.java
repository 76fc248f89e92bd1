package dev.solverkit.games;

import dev.solverkit.api.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * A {@link Game} whose moves have names, so that a person can play it.
 *
 * @param <P> a position
 */
public interface NamedGame<P> extends Game<P> {
    /** Passes on each move: its name, and the position that it leads to. */
    void moves(P position, BiConsumer<String, P> move);

    @Override
    default Iterable<P> moves(P position) {
        List<P> targets = new ArrayList<>();
        forEachMove(position, targets::add);
        return targets;
    }

    @Override
    default void forEachMove(P position, Consumer<P> to) {
        moves(position, (name, next) -> to.accept(next));
    }

    /** Words a position for a person, in one line. */
    default String describe(P position) {
        return Values.show(position);
    }

    /** Returns a position to play from, in a solution of this game. Its best move is the solution's. */
    default Position position(P position, Solution<P> solution) {
        return new SolvedPosition<>(this, solution, position);
    }
}
