package dev.solverkit.powers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.solverkit.api.Explanation;
import dev.solverkit.api.Input;
import dev.solverkit.api.Outcome;
import dev.solverkit.api.Solver;
import dev.solverkit.api.TooLargeException;
import dev.solverkit.games.Grundy;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class PowersTest {
    private final PowersSolver solver = new PowersSolver();
    private final PowersRules rules = new PowersRules();

    @ParameterizedTest
    @CsvFileSource(resources = "/answers.tsv", delimiter = '\t')
    void matchesTheAnswersOfASeparateProgram(long n, String answer) {
        Explanation explanation = solver.explain(Input.of("" + n));

        assertThat(PowersGame.winner(n).displayName())
                .isEqualTo(explanation.answer())
                .isEqualTo(answer);
        assertThat(explanation.winningMoves().isEmpty()).isEqualTo(answer.equals("Petya"));
        assertThat(PowersGame.winningMoves(n)).allMatch(pick -> pick >= 1 && pick <= n);
    }

    @Test
    void bothMethodsAndTheirPicksAgreeWithTheRulesOnEverySmallInput() {
        for (int n = 1; n <= 2200; n++) {
            List<Integer> numbers = IntStream.rangeClosed(1, n).boxed().toList();
            Player winner = Player.winnerOf(rules.value(numbers));

            assertThat(List.of(PowersGame.winner(n), SieveSolver.winner(n)))
                    .as("n = %d", n)
                    .containsOnly(winner);
            assertThat(PowersGame.winningMoves(n))
                    .as("n = %d", n)
                    .allMatch(pick -> rules.value(PowersRules.afterPicking(pick.intValue(), numbers)) == 0)
                    .matches(picks -> picks.isEmpty() == (winner == Player.PETYA));
        }
    }

    @Test
    void splittingKeepsTheValueOfTheWholeGame() {
        Grundy<Integer> unsplit = Grundy.ofNumbered(
                (free, to) -> IntStream.rangeClosed(1, 18)
                        .filter(pick -> (free >> pick & 1) == 1)
                        .forEach(pick -> {
                            int left = free & ~(1 << pick);
                            for (int power = pick; pick > 1 && power <= 18; power *= pick) {
                                left &= ~(1 << power);
                            }
                            to.accept(left);
                        }),
                1 << 19);
        for (int n = 1; n <= 18; n++) {
            assertThat(rules.value(IntStream.rangeClosed(1, n).boxed().toList()))
                    .isEqualTo(unsplit.value((2 << n) - 2));
        }
    }

    @Test
    void countingAgreesWithTheSieveAroundLargePerfectPowers() {
        for (long base = 2; base < 30; base++) {
            for (long power = base; power < 1L << 36; power *= base) {
                assertThat(LongStream.of(power - 1, power, power + 1))
                        .allMatch(n -> PowersGame.winner(n) == SieveSolver.winner(n));
            }
        }
    }

    @Test
    void theGeneratorReachesLongChainsAndTheirEdges() {
        Random random = new Random(1);

        assertThat(Stream.generate(() -> solver.generate((min, max) -> random.nextLong(min, max + 1)))
                        .limit(5000))
                .contains("1\n", "1023\n", "1024\n", "1025\n");
    }

    @Test
    void everyWayToAskGivesTheSameWinner() {
        for (Solver method : List.of(solver, solver::bruteForce, new SieveSolver())) {
            StringWriter out = new StringWriter();
            method.solve(Input.of("8"), new PrintWriter(out));
            assertThat(out.toString()).isEqualToIgnoringNewLines("Petya");
        }
        assertThat(solver.grundyValues(Input.of("8"))).containsExactly(0L);
        assertThat(solver.play(Input.of("8")).moves())
                .hasSize(8)
                .allMatch(move -> move.to().outcome() == Outcome.WIN);
    }

    @Test
    void eachMethodRefusesWhatLiesBeyondIt() {
        assertThatIllegalArgumentException().isThrownBy(() -> PowersGame.winner(0));
        assertThatThrownBy(() -> SieveSolver.winner(Long.MAX_VALUE)).isInstanceOf(TooLargeException.class);
        assertThatThrownBy(() -> solver.play(Input.of("201"))).isInstanceOf(TooLargeException.class);
    }
}
