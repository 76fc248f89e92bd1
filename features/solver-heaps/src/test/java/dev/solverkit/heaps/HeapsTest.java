package dev.solverkit.heaps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.solverkit.api.Explanation;
import dev.solverkit.api.Hosted;
import dev.solverkit.api.Input;
import dev.solverkit.api.InputException;
import dev.solverkit.api.Outcome;
import dev.solverkit.api.Position;
import dev.solverkit.api.TooLargeException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeapsTest {
    @ParameterizedTest
    @CsvSource({"0.77, 9223372036854775807", "0.137, 1000000000000000000", "4.7, 9223372036854775806", "0.6, 3000"})
    void aWinningMoveLeavesALostPositionAtAnySize(String code, long size) {
        Heaps heaps = Heaps.octal(code, size, size - 1, 7);

        assertThat(heaps.outcome()).isEqualTo(Outcome.WIN);
        assertThat(heaps.winningMove().orElseThrow().to().outcome()).isEqualTo(Outcome.LOSS);
    }

    @Test
    void theSolversAgreeWithTheirBruteForces() {
        Random random = new Random(1);
        for (HeapSolver solver : List.of(new OctalSolver(), new SubtractionSolver())) {
            Set<String> answers = new HashSet<>();
            for (int round = 0; round < 100; round++) {
                String input = solver.generate((min, max) -> random.nextLong(min, max + 1));
                StringWriter fast = new StringWriter();
                StringWriter obvious = new StringWriter();
                solver.solve(Input.of(input), new PrintWriter(fast));
                solver.bruteForce(Input.of(input), new PrintWriter(obvious));

                assertThat(fast).as(input).hasToString(obvious.toString());
                answers.add(fast.toString().strip());
            }
            assertThat(answers).containsExactlyInAnyOrder("first", "second");
        }
    }

    @Test
    void anExplanationGivesThePeriodItsProofAndAMove() {
        Explanation kayles = new OctalSolver().explain(Input.of("0.77 5 3"));
        Explanation subtraction = new SubtractionSolver().explain(Input.of("3 1 3 4\r\n9223372036854775807"));

        assertThat(kayles.winningMoves()).containsExactly("heap 1 take 2");
        assertThat(String.join("\n", kayles.reasoning()))
                .contains("period 12 from the heap 71", "Guy and Smith", "71 to 155");
        assertThat(subtraction.answer()).isEqualTo("second");
        assertThat(String.join("\n", subtraction.reasoning())).contains("period 7 from the heap 0", "window");
    }

    @Test
    void playListsEachMoveOnceAndRefusesWhatHasTooMany() {
        assertThat(new OctalSolver().play(Input.of("0.77 3 1")).moves())
                .extracting(Position.Move::name)
                .containsExactly("heap 1 take 1", "heap 1 take 2", "heap 1 take 1 leave 1 and 1", "heap 2 take 1");
        assertThatThrownBy(() -> new OctalSolver().play(Input.of("0.77 9223372036854775807")))
                .isInstanceOf(TooLargeException.class);
    }

    @ParameterizedTest
    @CsvSource({
        "0.78 1, a code must be",
        "1.7 1, a code must be",
        ". 1, a code must be",
        "0.77, a heap must be",
        "0.77 -1, a heap must be"
    })
    void anIllegalInputIsNamed(String input, String message) {
        assertThatThrownBy(() -> new OctalSolver().grundyValues(Input.of(input)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void valuesAreKeptInTheHostsMemoAndALongSearchShowsProgress() {
        Map<Object, Object> memo = new HashMap<>();
        List<String> shown = new ArrayList<>();
        OctalSolver solver = new OctalSolver();
        solver.attach(new Hosted.Host() {
            @Override
            public Map<Object, Object> memo() {
                return memo;
            }

            @Override
            public void progress(String status) {
                shown.add(status);
            }
        });

        solver.grundyValues(Input.of("0.6 5000"));
        assertThat(shown).contains("computed 4096 heaps, with no period so far");
        shown.clear();
        solver.grundyValues(Input.of("0.6 4999"));
        assertThat(shown).isEmpty();
    }
}
