package dev.solverkit.games;

import dev.solverkit.api.Explanation;
import dev.solverkit.api.Input;
import dev.solverkit.api.Outcome;
import dev.solverkit.api.Position;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/**
 * A solver that is defined by a game's rules, for an input that asks about many starting positions, such as each vertex
 * of a graph. The starts share one search, and each gets a line of output.
 *
 * @param <P> a position, as in a {@link Game}
 */
public abstract class GraphSolver<P> extends RulesSolver implements NamedGame<P> {
    /** For subclasses. */
    protected GraphSolver() {}

    /** Reads the whole input, and returns the positions that it asks about. */
    protected abstract List<P> starts(Input in);

    /** Returns the text that the problem wants printed for an outcome of the player to move. */
    protected abstract String answer(Outcome outcome);

    /**
     * Returns the outcome that {@link #solve} prints. By default it searches the rules. Override it with a faster
     * method.
     */
    protected Outcome fastOutcome(P start) {
        return solved(start).outcome(start);
    }

    @Override
    public final void solve(Input in, PrintWriter out) {
        for (P start : readWhole(in, this::starts)) {
            out.println(answer(fastOutcome(start)));
        }
    }

    @Override
    public void bruteForce(Input in, PrintWriter out) {
        for (P start : readWhole(in, this::starts)) {
            out.println(answer(solved(start).outcome(start)));
        }
    }

    /** Returns the first of the input's starts. */
    @Override
    public final Position play(Input in) {
        P start = readWhole(in, this::starts).stream()
                .findFirst()
                .orElseThrow(() -> in.reject("there is no position to play"));
        return position(start, solved(start));
    }

    @Override
    public List<Long> grundyValues(Input in) {
        List<Long> values = new ArrayList<>();
        for (P start : readWhole(in, this::starts)) {
            values.add(queryGrundy(() -> Grundy.of(this, maxPositions()), grundy -> (long) grundy.value(start)));
        }
        return values;
    }

    @Override
    public final Explanation explain(Input in) {
        List<P> starts = readWhole(in, this::starts);
        if (starts.size() == 1) {
            return explain(starts.get(0));
        }
        StringJoiner answers = new StringJoiner("\n");
        List<String> results = new ArrayList<>();
        for (P start : starts) {
            Solution<P> solution = solved(start);
            answers.add(answer(solution.outcome(start)));
            results.add(describe(start) + ": "
                    + result(solution.outcome(start), solution.movesToEnd(start).orElse(0))
                    + position(start, solution)
                            .bestMove()
                            .map(move -> ", with " + move.name())
                            .orElse(""));
        }
        List<String> reasoning =
                new ArrayList<>(List.of("What the player to move achieves from each start, under best play:"));
        reasoning.addAll(firstLinesOf(results));
        return new Explanation(answers.toString(), null, List.of(), reasoning);
    }

    private Explanation explain(P start) {
        Solution<P> solution = solved(start);
        List<String> winningMoves = new ArrayList<>();
        List<String> results = new ArrayList<>();
        boolean isOver = outcomeAtEnd(start).isPresent();
        if (!isOver) {
            moves(start, (name, to) -> {
                Outcome outcome = solution.outcome(to).opposite();
                if (outcome == Outcome.WIN) {
                    winningMoves.add(name);
                }
                results.add(
                        name + ": " + result(outcome, solution.movesToEnd(to).orElse(0) + 1));
            });
        }
        Outcome outcome = solution.outcome(start);
        List<String> reasoning = new ArrayList<>();
        reasoning.add("Position: " + describe(start));
        reasoning.add("Positions searched: " + solution.size() + ", which is all that play can reach.");
        reasoning.add(
                results.isEmpty()
                        ? (isOver ? "The game is over already." : "There is no move, so the game is over.")
                        : "Under best play the first player "
                                + result(outcome, solution.movesToEnd(start).orElse(0)) + ". Each first move:");
        reasoning.addAll(firstLinesOf(results));
        return new Explanation(answer(outcome), outcome, winningMoves, reasoning);
    }

    private Solution<P> solved(P start) {
        return query(
                "outcomes",
                () -> new OutcomeSearch<>(this, maxPositions()),
                search -> search.numbering.isExact(),
                search -> search.solve(start));
    }

    private static String result(Outcome outcome, int moves) {
        String length = " in " + moves + (moves == 1 ? " move" : " moves");
        return switch (outcome) {
            case WIN -> "wins" + length;
            case LOSS -> "loses" + length;
            case DRAW -> "draws";
        };
    }
}
