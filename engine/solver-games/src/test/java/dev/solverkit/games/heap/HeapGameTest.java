package dev.solverkit.games.heap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.solverkit.api.TooLargeException;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HeapGameTest {
    @ParameterizedTest
    @CsvSource({"0.77, 71, 12", "0.137, 52, 34", "0.45, 498, 20", "0.156, 3479, 349", "0.16, 105351, 149459"})
    void knownPeriodsAreProved(String code, int start, int length) {
        assertThat(HeapGame.octal(code).period().orElseThrow())
                .returns(start, Period::start)
                .returns(length, Period::length);
    }

    @Test
    void withoutAProvedPeriodALargeHeapIsRefused() {
        HeapGame officers = HeapGame.octal("0.6").withBudget(100_001);

        assertThat(officers.value(100_000)).isEqualTo(38);
        assertThatThrownBy(() -> officers.value(100_001))
                .isInstanceOf(TooLargeException.class)
                .hasMessageContaining("100001");
        // Kayles needs the heaps up to 2 * 71 + 2 * 12 + 2 - 1.
        assertThat(HeapGame.octal("0.77").withBudget(167).period()).isEmpty();
        assertThat(HeapGame.octal("0.77").withBudget(168).period()).isPresent();
    }

    @Test
    void randomOctalGamesAgreeWithTryingEveryMove() {
        Random random = new Random(1);
        for (int round = 0; round < 300; round++) {
            String code = (round % 4 == 0 ? "4." : "0.")
                    + Integer.toOctalString(512 + random.nextInt(512)).substring(1 + round % 2);
            assertAgrees(HeapGame.octal(code), code, false, 1200, random);
        }
    }

    /** In these, a new rare value comes after a long run without one, where values are being guessed. */
    @ParameterizedTest
    @ValueSource(strings = {"0.6", "0.16", "0.56", "0.127", "0.376", "0.106", "0.354"})
    void sparseGamesStayExactAtALateRareValue(String code) {
        assertAgrees(HeapGame.octal(code), code, false, 22_000, new Random(1));
    }

    @Test
    void grundysGameAgreesWithTryingEveryMove() {
        assertAgrees(HeapGame.grundysGame(), "4.", true, 40_000, new Random(1));
    }

    @Test
    void randomSubtractionGamesAgreeWithTryingEveryMove() {
        Random random = new Random(1);
        for (int round = 0; round < 300; round++) {
            long[] amounts = random.longs(1 + round % 5, 1, 30).toArray();
            char[] digits = "0".repeat(30).toCharArray();
            LongStream.of(amounts).forEach(amount -> digits[(int) amount - 1] = '3');
            assertAgrees(HeapGame.subtraction(amounts), "0." + new String(digits), false, 1500, random);
        }
    }

    private static void assertAgrees(HeapGame game, String code, boolean unequal, int heaps, Random random) {
        int[] expected = byEveryMove(code.replace(".", ""), unequal, heaps);
        game.value(heaps - 1);
        assertThat(IntStream.range(0, heaps).map(game::value).toArray())
                .as(code)
                .isEqualTo(expected);

        long[] position = random.longs(2, 0, heaps).toArray();
        Optional<HeapMove> winning = game.winningMove(position);
        assertThat(winning.isPresent()).isEqualTo(expected[(int) position[0]] != expected[(int) position[1]]);
        winning.ifPresent(move -> {
            assertThat(game.moves(position)).contains(move);
            assertThat(expected[(int) move.left()] ^ expected[(int) move.right()])
                    .isEqualTo(expected[(int) position[1 - move.index()]]);
        });
    }

    private static int[] byEveryMove(String digits, boolean unequal, int heaps) {
        int[] values = new int[heaps];
        int[] reachedFrom = new int[1 << 12];
        for (int heap = 1; heap < heaps; heap++) {
            for (int taken = 0; taken < digits.length() && taken <= heap; taken++) {
                int digit = digits.charAt(taken) - '0';
                int left = heap - taken;
                if ((digit & (left == 0 ? 1 : 2)) != 0) {
                    reachedFrom[values[left]] = heap;
                }
                for (int part = 1, last = (digit & 4) == 0 ? 0 : (unequal ? left - 1 : left) / 2;
                        part <= last;
                        part++) {
                    reachedFrom[values[part] ^ values[left - part]] = heap;
                }
            }
            while (reachedFrom[values[heap]] == heap) {
                values[heap]++;
            }
        }
        return values;
    }
}
