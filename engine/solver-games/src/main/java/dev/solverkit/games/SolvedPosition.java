package dev.solverkit.games;

import dev.solverkit.api.Outcome;
import dev.solverkit.api.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Adapts a position of the engine to the API's {@link Position}. */
record SolvedPosition<P>(NamedGame<P> game, Solution<P> solution, P position) implements Position {
    @Override
    public String description() {
        return game.describe(position);
    }

    @Override
    public Outcome outcome() {
        return solution.outcome(position);
    }

    @Override
    public List<Move> moves() {
        List<Move> moves = new ArrayList<>();
        if (game.outcomeAtEnd(position).isEmpty()) {
            game.moves(position, (name, to) -> moves.add(new Move(name, game.position(to, solution))));
        }
        return moves;
    }

    @Override
    public Optional<Move> bestMove() {
        return solution.bestMove(position)
                .map(to -> game.position(to, solution))
                .flatMap(best ->
                        moves().stream().filter(move -> move.to().equals(best)).findFirst());
    }

    /** Compares by number, because an array's own {@code equals} compares by identity. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SolvedPosition<?> that && solution.equals(that.solution) && number() == that.number();
    }

    @Override
    public int hashCode() {
        return number();
    }

    private int number() {
        return solution.number(position);
    }
}
