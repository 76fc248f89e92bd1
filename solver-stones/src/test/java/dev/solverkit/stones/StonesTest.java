package dev.solverkit.stones;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.solverkit.api.Input;
import dev.solverkit.api.InputException;
import dev.solverkit.api.Outcome;
import dev.solverkit.api.Solver;
import dev.solverkit.api.TooLargeException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class StonesTest {
    private final StonesSolver solver = new StonesSolver();
    private final List<Solver> methods = List.of(solver, new RecurrenceSolver(), new SegmentTreeSolver());

    @ParameterizedTest
    @CsvFileSource(resources = "/answers.tsv", delimiter = '\t')
    void matchesTheAnswersOfASeparateProgram(String input, String answer) {
        assertThat(answer(solver, input))
                .isEqualTo(solver.explain(Input.of(input)).answer())
                .isEqualTo(answer);
    }

    @Test
    void everyMethodAgreesWithTheRulesOnEverySmallInput() {
        for (long growth : LongStream.concat(
                        LongStream.rangeClosed(0, 42), LongStream.of(Long.MAX_VALUE - 2, Long.MAX_VALUE))
                .toArray()) {
            StonesRules rules = new StonesRules(new Query(growth, 0, 40));
            for (int x = 0; x <= 40; x++) {
                for (int y = 0; y <= 40; y++) {
                    String input = growth + " " + x + " " + y;
                    long wins = Query.read(Input.of(input))
                            .count(pile -> rules.start(pile).outcome() == Outcome.WIN);

                    assertThat(methods.stream().map(method -> answer(method, input)))
                            .as(input)
                            .containsOnly("" + wins);
                }
            }
        }
    }

    @Test
    void wholePilesGiveTheTakesOfTheRecurrence() {
        for (int growth = 0; growth <= 70; growth++) {
            int[] takes = RecurrenceSolver.leastWinningTakes(3000, growth);
            long wins = 0;
            for (int pile = 1; pile < takes.length; pile++) {
                wins += takes[pile] == 1 ? 1 : 0;

                assertThat(new long[] {StonesGame.leastWinningTake(growth, pile), StonesGame.countWins(growth, 0, pile)
                        })
                        .as("K = %d, N = %d", growth, pile)
                        .containsExactly(takes[pile], wins);
            }
        }
    }

    @Test
    void onlyOnePileHasAnOutcome() {
        assertThat(solver.explain(Input.of("1 1 100")).outcome()).isNull();
        assertThat(solver.explain(Input.of("0 7 7")).winningMoves()).containsExactly("take 1");
        assertThat(solver.explain(Input.of("0 12 12")).reasoning()).anyMatch(line -> line.startsWith("dp[12] = 4"));
        assertThatThrownBy(() -> solver.play(Input.of("1 1 100"))).isInstanceOf(InputException.class);
    }

    @Test
    void theBruteForcePlayAndGrundyValuesAgreeOnGeneratedInputs() {
        Random random = new Random(1);
        for (int round = 0; round < 20; round++) {
            String input = solver.generate((min, max) -> random.nextLong(min, max + 1));
            long wins = solver.grundyValues(Input.of(input)).stream()
                    .filter(value -> value != 0)
                    .count();
            assertThat(answer(solver::bruteForce, input))
                    .as(input)
                    .isEqualTo(answer(solver, input))
                    .isEqualTo("" + wins);
        }
        assertThat(solver.play(Input.of("0 7 7")).bestMove().orElseThrow().to().description())
                .isEqualTo("stones left: 6");
    }

    @Test
    void eachMethodRefusesWhatLiesBeyondIt() {
        assertThatIllegalArgumentException().isThrownBy(() -> StonesGame.countWins(-1, 1, 1));
        assertThatIllegalArgumentException().isThrownBy(() -> StonesGame.leastWinningTake(1, 0));
        for (Solver slow : List.of(solver::bruteForce, new RecurrenceSolver(), new SegmentTreeSolver())) {
            assertThatThrownBy(() -> answer(slow, "1 1 9223372036854775807")).isInstanceOf(TooLargeException.class);
        }
    }

    private static String answer(Solver method, String input) {
        StringWriter out = new StringWriter();
        method.solve(Input.of(input), new PrintWriter(out));
        return out.toString().strip();
    }
}
