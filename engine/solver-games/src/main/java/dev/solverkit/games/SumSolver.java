package dev.solverkit.games;

import dev.solverkit.api.Explanation;
import dev.solverkit.api.Input;
import dev.solverkit.api.Outcome;
import dev.solverkit.api.Position;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/**
 * A solver that is defined by the rules of one part of a game, such as one heap. A turn is a move in any one part, and
 * may split that part. Whoever cannot move loses. No position of a part may repeat.
 *
 * @param <P> a part, which is a position as in a {@link Game}
 */
public abstract class SumSolver<P> extends RulesSolver {
    /** For subclasses. */
    protected SumSolver() {}

    /** Reads the whole input, and returns the parts. */
    protected abstract List<P> start(Input in);

    /** Calls {@code move} with the name of each move in a part, and the parts that replace it, which may be none. */
    protected abstract void moves(P part, BiConsumer<String, List<P>> move);

    /** Returns the text that the problem wants printed for an outcome of the first player. */
    protected abstract String answer(Outcome outcome);

    /** Describes a part, for a person. */
    protected String describe(P part) {
        return StructuralEquality.show(part);
    }

    /**
     * Returns the outcome that {@link #solve} prints. By default it searches the rules. Override it with a faster
     * method.
     */
    protected Outcome fastOutcome(List<P> parts) {
        return new Sum(parts).outcome();
    }

    @Override
    public final void solve(Input in, PrintWriter out) {
        out.println(answer(fastOutcome(readWhole(in, this::start))));
    }

    @Override
    public void bruteForce(Input in, PrintWriter out) {
        out.println(answer(play(in).outcome()));
    }

    @Override
    public final Position play(Input in) {
        return new Sum(readWhole(in, this::start));
    }

    @Override
    public final List<Long> grundyValues(Input in) {
        return List.of((long) value(readWhole(in, this::start)));
    }

    @Override
    public final Explanation explain(Input in) {
        List<P> parts = readWhole(in, this::start);
        int sum = value(parts);
        List<String> values = new ArrayList<>();
        List<String> winningMoves = new ArrayList<>();
        for (int index = 0; index < parts.size(); index++) {
            String label = label(index);
            int value = value(List.of(parts.get(index)));
            values.add(label + " is " + describe(parts.get(index)) + ", of value " + value);
            if (sum != 0 && winningMoves.size() < MAX_LINES_SHOWN) {
                moves(parts.get(index), (name, left) -> {
                    if (value(left) == (value ^ sum)) {
                        winningMoves.add(label + " " + name);
                    }
                });
            }
        }
        List<String> reasoning =
                new ArrayList<>(List.of("Each part has a Grundy value, the least that no move in it leaves:"));
        reasoning.addAll(firstLinesOf(values));
        reasoning.add("Their nim-sum is " + sum
                + (sum == 0
                        ? ". Any move changes that, and the second player restores it."
                        : ". The first player makes it 0 with " + winningMoves.get(0) + "."));
        Outcome outcome = sum == 0 ? Outcome.LOSS : Outcome.WIN;
        return new Explanation(answer(outcome), outcome, winningMoves, reasoning);
    }

    private static String label(int index) {
        return "part " + (index + 1);
    }

    private int value(List<P> parts) {
        SplittingGame<P> game = SplittingGame.of((part, to) -> moves(part, (name, left) -> to.accept(left)));
        return queryGrundy(() -> Grundy.ofSplitting(game, maxPositions()), grundy -> grundy.valueOfSum(parts));
    }

    private final class Sum implements Position {
        private final List<P> parts;

        Sum(List<P> parts) {
            this.parts = parts;
        }

        @Override
        public String description() {
            return IntStream.range(0, parts.size())
                    .mapToObj(index -> label(index) + ": " + describe(parts.get(index)))
                    .reduce((first, next) -> first + ", " + next)
                    .orElse("no part is left");
        }

        @Override
        public Outcome outcome() {
            return value(parts) == 0 ? Outcome.LOSS : Outcome.WIN;
        }

        @Override
        public List<Move> moves() {
            List<Move> moves = new ArrayList<>();
            IntStream.range(0, parts.size())
                    .forEach(index -> SumSolver.this.moves(parts.get(index), (name, left) -> {
                        List<P> after = new ArrayList<>(parts);
                        after.remove(index);
                        after.addAll(index, left);
                        moves.add(new Move(label(index) + " " + name, new Sum(after)));
                    }));
            return moves;
        }
    }
}
