package dev.solverkit.games;

import static java.util.stream.Collectors.joining;

import dev.solverkit.api.Explanation;
import dev.solverkit.api.Input;
import dev.solverkit.api.Outcome;
import dev.solverkit.api.Position;
import dev.solverkit.api.TooLargeException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * A solver that is defined by the rules of a game for points. Each move earns points for its player, and each player
 * maximises their lead. The game ends when the player to move has no move. No position may repeat.
 *
 * @param <P> a position, as in a {@link Game}
 */
public abstract class ScoringSolver<P> extends RulesSolver {
    /**
     * Receives the moves of a position.
     *
     * @param <P> a position
     */
    public interface Moves<P> {
        /** Receives a move's name, the points that it earns, and the resulting position. */
        void accept(String name, long points, P to);
    }

    /** For subclasses. */
    protected ScoringSolver() {}

    /** Reads the first position, which is the whole input. */
    protected abstract P start(Input in);

    /** Calls {@code move} for each move of a position. */
    protected abstract void moves(P position, Moves<P> move);

    /** Returns the text that the problem wants printed, given the first player's points minus the second's. */
    protected abstract String answer(long lead);

    /** Describes a position in one line, for a person. */
    protected String describe(P position) {
        return StructuralEquality.show(position);
    }

    /**
     * Returns the lead that {@link #solve} prints. By default it searches the rules. Override it with a faster method.
     */
    protected long fastLead(P start) {
        return lead(start);
    }

    @Override
    public final void solve(Input in, PrintWriter out) {
        out.println(answer(fastLead(readWhole(in, this::start))));
    }

    @Override
    public void bruteForce(Input in, PrintWriter out) {
        out.println(answer(lead(readWhole(in, this::start))));
    }

    @Override
    public final Position play(Input in) {
        P start = readWhole(in, this::start);
        lead(start);
        return new ScoredPosition(start, 0);
    }

    @Override
    public final List<Long> grundyValues(Input in) {
        throw new TooLargeException(
                "Grundy values need a game that is lost by whoever cannot move, but this one is for points");
    }

    @Override
    public final Explanation explain(Input in) {
        P start = readWhole(in, this::start);
        long best = lead(start);
        List<String> bestMoves = new ArrayList<>();
        List<String> winningMoves = new ArrayList<>();
        List<String> results = new ArrayList<>();
        moves(start, (name, points, to) -> {
            long lead = ScoreSearch.leadBy(points, lead(to));
            results.add(name + ": earns " + points + ", and ends with a lead of " + lead);
            if (lead == best) {
                bestMoves.add(name);
            }
            if (lead > 0) {
                winningMoves.add(name);
            }
        });
        List<String> reasoning = new ArrayList<>(List.of("Position: " + describe(start)));
        reasoning.add(
                results.isEmpty()
                        ? "There is no move, so the game is over."
                        : "The first player's best lead is " + best + ", by "
                                + bestMoves.stream().limit(MAX_LINES_SHOWN).collect(joining(" or "))
                                + ". Each first move:");
        reasoning.addAll(firstLinesOf(results));
        return new Explanation(answer(best), outcomeOf(best), winningMoves, reasoning);
    }

    private static Outcome outcomeOf(long lead) {
        return lead == 0 ? Outcome.DRAW : lead > 0 ? Outcome.WIN : Outcome.LOSS;
    }

    private long lead(P position) {
        return query(
                "leads",
                () -> new ScoreSearch<P>(this::moves, maxPositions()),
                search -> search.numbering.isExact(),
                search -> search.lead(position));
    }

    /** A position, together with the current lead of the player to move. */
    private final class ScoredPosition implements Position {
        private final P position;
        private final long leadSoFar;

        ScoredPosition(P position, long leadSoFar) {
            this.position = position;
            this.leadSoFar = leadSoFar;
        }

        @Override
        public String description() {
            return describe(position) + "; "
                    + (leadSoFar == 0
                            ? "the score is even"
                            : "the player to move is " + Math.abs(leadSoFar) + (leadSoFar > 0 ? " ahead" : " behind"));
        }

        @Override
        public Outcome outcome() {
            return outcomeOf(finalLead());
        }

        @Override
        public List<Move> moves() {
            List<Move> moves = new ArrayList<>();
            ScoringSolver.this.moves(
                    position,
                    (name, points, to) ->
                            moves.add(new Move(name, new ScoredPosition(to, ScoreSearch.leadBy(-leadSoFar, points)))));
            return moves;
        }

        @Override
        public Optional<Move> bestMove() {
            return moves().stream()
                    .min(Comparator.comparingLong(move -> ((ScoringSolver<?>.ScoredPosition) move.to()).finalLead()));
        }

        private long finalLead() {
            return ScoreSearch.leadBy(leadSoFar, -lead(position));
        }
    }
}
