package dev.solverkit.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.solverkit.api.Explanation;
import dev.solverkit.api.Hosted;
import dev.solverkit.api.Input;
import dev.solverkit.api.Outcome;
import dev.solverkit.api.Position;
import dev.solverkit.api.TooLargeException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The answers, explanations and playable positions of the solvers that are defined by rules. */
class RulesSolversTest {
    /** A move takes 1 or 2 stones. */
    private static final class Take extends GraphSolver<Integer> {
        @Override
        protected List<Integer> starts(Input in) {
            List<Integer> starts = new ArrayList<>();
            while (in.hasNext()) {
                starts.add(in.nextInt());
            }
            return starts;
        }

        @Override
        public void moves(Integer stones, BiConsumer<String, Integer> move) {
            IntStream.rangeClosed(1, Math.min(2, stones)).forEach(take -> move.accept("take " + take, stones - take));
        }

        @Override
        protected String answer(Outcome outcome) {
            return outcome.name();
        }

        @Override
        protected int maxPositions() {
            return 100;
        }
    }

    /** A move earns the number at either end of the row. */
    private static final class Ends extends ScoringSolver<List<Integer>> {
        @Override
        protected List<Integer> start(Input in) {
            return Stream.generate(in::nextInt).limit(in.nextInt()).toList();
        }

        @Override
        protected void moves(List<Integer> row, Moves<List<Integer>> move) {
            if (!row.isEmpty()) {
                move.accept("left", row.get(0), row.subList(1, row.size()));
                move.accept("right", row.get(row.size() - 1), row.subList(0, row.size() - 1));
            }
        }

        @Override
        protected String answer(long lead) {
            return "" + lead;
        }
    }

    @Test
    void oneStartIsExplainedByEachFirstMove() {
        Explanation explanation = new Take().explain(Input.of("4"));

        assertThat(explanation.winningMoves()).containsExactly("take 1");
        assertThat(explanation.reasoning()).endsWith("  take 1: wins in 3 moves", "  take 2: loses in 2 moves");
        assertThat(new Take().explain(Input.of("0")).reasoning()).endsWith("There is no move, so the game is over.");
    }

    @Test
    void manyStartsGetALineEachAndOnlyTheFirstAreExplained() {
        StringWriter out = new StringWriter();
        new Take().bruteForce(Input.of("2 3"), new PrintWriter(out));

        assertThat(out.toString().lines()).containsExactly("WIN", "LOSS");
        assertThat(new Take().grundyValues(Input.of("2 3"))).containsExactly(2L, 0L);
        assertThat(new Take().explain(Input.of("2 ".repeat(23))).reasoning())
                .endsWith("  2: wins in 1 move, with take 2", "  and 3 more");
    }

    @Test
    void theBestMoveLeadsToALostPosition() {
        Position start = new Take().play(Input.of("5"));

        assertThat(start.moves()).extracting(Position.Move::name).containsExactly("take 1", "take 2");
        assertThat(start.bestMove().orElseThrow().to())
                .returns("3", Position::description)
                .returns(Outcome.LOSS, Position::outcome);
    }

    @Test
    void aGameBeyondTheBudgetIsRefusedAlsoAfterASearchWasCached() {
        Map<Object, Object> memo = new HashMap<>();
        Take solver = new Take();
        solver.attach(new Hosted.Host() {
            @Override
            public Map<Object, Object> memo() {
                return memo;
            }
        });
        solver.play(Input.of("50"));

        assertThat(memo).isNotEmpty();
        assertThatThrownBy(() -> solver.play(Input.of("500"))).isInstanceOf(TooLargeException.class);
    }

    @Test
    void aGameForPointsIsExplainedAndPlayedByTheLead() {
        Explanation explanation = new Ends().explain(Input.of("4  4 5 1 3"));
        Position.Move best = new Ends().play(Input.of("4  4 5 1 3")).bestMove().orElseThrow();

        assertThat(explanation.answer()).isEqualTo("3");
        assertThat(explanation.reasoning()).contains("  left: earns 4, and ends with a lead of 1");
        assertThat(best.name()).isEqualTo("right");
        assertThat(best.to().description()).isEqualTo("[4, 5, 1]; the player to move is 3 behind");
        assertThatThrownBy(() -> new Ends().grundyValues(Input.of("0"))).hasMessageContaining("for points");
    }
}
