package dev.solverkit.api;

import java.util.List;
import java.util.Optional;

/**
 * A position of a solved two-player game. Equal positions must be {@code equals}, because a draw is detected by
 * repetition.
 */
public interface Position {
    /** Returns one line for a person, such as "7 stones are left". */
    String description();

    /** Returns the result for the player to move. */
    Outcome outcome();

    /** Returns the legal moves. The game is over when there are none. */
    List<Move> moves();

    /** Returns a move that achieves the position's outcome, or empty if the game is over. */
    default Optional<Move> bestMove() {
        Outcome left = outcome().opposite();
        return moves().stream().filter(move -> move.to().outcome() == left).findFirst();
    }

    /**
     * A legal move.
     *
     * @param name what a person types to make it, such as "take 2"
     * @param to the position that the other player then faces
     */
    record Move(String name, Position to) {}
}
