package dev.solverkit.games;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * A {@link Game} in which a move may split a position into parts that cannot affect each other, as in Kayles.
 *
 * @param <P> a position, as in a {@link Game}
 */
@FunctionalInterface
public interface SplittingGame<P> {
    /** Returns, for each move, the list of parts that it leaves, which may be empty. */
    Iterable<List<P>> moves(P position);

    /** Passes each list of {@link #moves} to the consumer. Override it to avoid building a collection. */
    default void forEachMove(P position, Consumer<List<P>> parts) {
        moves(position).forEach(parts);
    }

    /** Returns the game in which {@code rules} passes the parts that each move leaves to a consumer. */
    static <P> SplittingGame<P> of(BiConsumer<P, Consumer<List<P>>> rules) {
        return new SplittingGame<>() {
            @Override
            public Iterable<List<P>> moves(P position) {
                List<List<P>> moves = new ArrayList<>();
                rules.accept(position, moves::add);
                return moves;
            }

            @Override
            public void forEachMove(P position, Consumer<List<P>> parts) {
                rules.accept(position, parts);
            }
        };
    }
}
