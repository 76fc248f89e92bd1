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
    /** Calls {@code move} with the name and the resulting position of each move. */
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

    /** Describes a position in one line, for a person. */
    default String describe(P position) {
        return StructuralEquality.show(position);
    }

    /**
     * Returns a position as the API's {@link Position}, whose outcome and best move come from a solution of this game.
     */
    default Position position(P position, Solution<P> solution) {
        return new SolvedPosition<>(this, solution, position);
    }
}
