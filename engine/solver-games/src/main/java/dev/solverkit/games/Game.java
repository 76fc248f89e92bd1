package dev.solverkit.games;

import dev.solverkit.api.Outcome;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The rules of a two-player game in which the position alone decides the moves. Whoever cannot move loses.
 *
 * @param <P> a position that is never changed: a number, a string, a record, a list, an array, or anything with
 *     {@code equals} and {@code hashCode}
 */
@FunctionalInterface
public interface Game<P> {
    /** Returns the positions that one move leads to, the same ones on every call. */
    Iterable<P> moves(P position);

    /** Passes each position of {@link #moves} to the consumer. Override it to avoid building a collection. */
    default void forEachMove(P position, Consumer<P> to) {
        moves(position).forEach(to);
    }

    /**
     * Returns the result for the player to move if a rule has ended the game, such as three in a row, and otherwise
     * empty.
     */
    default Optional<Outcome> outcomeAtEnd(P position) {
        return Optional.empty();
    }

    /** Tells whether the player who cannot move wins instead. */
    default boolean isMisere() {
        return false;
    }

    /** Returns the same game, except that whoever cannot move wins. */
    static <P> Game<P> misere(Game<P> game) {
        return new Game<>() {
            @Override
            public Iterable<P> moves(P position) {
                return game.moves(position);
            }

            @Override
            public Optional<Outcome> outcomeAtEnd(P position) {
                return game.outcomeAtEnd(position);
            }

            @Override
            public boolean isMisere() {
                return true;
            }
        };
    }
}
