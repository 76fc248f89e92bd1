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
    /** Returns, for each move, the parts that it leaves. That may be none. */
    Iterable<List<P>> moves(P position);

    /** Passes on the same, one move at a time. */
    default void forEachMove(P position, Consumer<List<P>> parts) {
        moves(position).forEach(parts);
    }

    /** Returns the game whose moves the rules pass on. */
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
