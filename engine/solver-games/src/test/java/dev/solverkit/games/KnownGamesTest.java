package dev.solverkit.games;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.api.Outcome;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class KnownGamesTest {
    private static final Game<List<Integer>> NIM = heaps -> {
        List<List<Integer>> moves = new ArrayList<>();
        for (int index = 0; index < heaps.size(); index++) {
            for (int left = 0; left < heaps.get(index); left++) {
                List<Integer> after = new ArrayList<>(heaps);
                after.set(index, left);
                moves.add(after);
            }
        }
        return moves;
    };

    @Test
    void nimAndMisereNimFollowBoutonsRules() {
        Solution<List<Integer>> normal = Retrograde.solve(NIM, List.of(7, 7, 7));
        Solution<List<Integer>> misere = Retrograde.solve(Game.misere(NIM), List.of(7, 7, 7));
        Grundy<List<Integer>> grundy = Grundy.of(NIM);
        for (int code = 0; code < 512; code++) {
            List<Integer> heaps = List.of(code & 7, code >> 3 & 7, code >> 6);
            int nimSum = heaps.get(0) ^ heaps.get(1) ^ heaps.get(2);
            boolean onlyOnes = Collections.max(heaps) <= 1;

            assertThat(grundy.value(heaps)).isEqualTo(nimSum);
            assertThat(normal.outcome(heaps)).isEqualTo(nimSum == 0 ? Outcome.LOSS : Outcome.WIN);
            assertThat(misere.outcome(heaps)).isEqualTo(nimSum == (onlyOnes ? 1 : 0) ? Outcome.LOSS : Outcome.WIN);
        }
    }

    @Test
    void wythoffsLosingPairsFollowTheGoldenRatio() {
        int side = 100;
        Solution<Integer> solution = Retrograde.solveNumbered(
                (position, to) -> {
                    int a = position / side;
                    int b = position % side;
                    IntStream.rangeClosed(1, a).forEach(take -> to.accept(position - take * side));
                    IntStream.rangeClosed(1, b).forEach(take -> to.accept(position - take));
                    IntStream.rangeClosed(1, Math.min(a, b)).forEach(take -> to.accept(position - take * (side + 1)));
                },
                side * side);
        for (int position = 0; position < side * side; position++) {
            int a = position / side;
            int b = position % side;
            boolean cold = Math.min(a, b) == (int) (Math.abs(a - b) * (1 + Math.sqrt(5)) / 2);

            assertThat(solution.outcome(position)).isEqualTo(cold ? Outcome.LOSS : Outcome.WIN);
        }
    }

    @Test
    void kaylesHasPeriodTwelveFromHeapSeventyOne() {
        Grundy<Integer> kayles = knockingDown(1, 2);

        assertThat(IntStream.range(71, 400)).allMatch(heap -> kayles.value(heap) == kayles.value(heap + 12));
        assertThat(kayles.value(70)).isNotEqualTo(kayles.value(82));
    }

    @Test
    void dawsonsKaylesHasPeriodThirtyFour() {
        Grundy<Integer> dawson = knockingDown(2, 2);

        assertThat(IntStream.range(53, 400)).allMatch(heap -> dawson.value(heap) == dawson.value(heap + 34));
        assertThat(IntStream.range(53, 400)).anyMatch(heap -> dawson.value(heap) != dawson.value(heap + 17));
    }

    @Test
    void grundysGameStartsAsPublished() {
        Grundy<Integer> grundy = Grundy.ofSplitting(heap -> IntStream.range(1, (heap + 1) / 2)
                .mapToObj(smaller -> List.of(smaller, heap - smaller))
                .toList());

        assertThat(IntStream.range(0, 16).map(grundy::value))
                .containsExactly(0, 0, 0, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 3, 2, 1);
    }

    @Test
    void subtractASquareIsLostWherePublished() {
        Solution<Integer> solution = Retrograde.solve(
                heap -> IntStream.iterate(1, root -> root * root <= heap, root -> root + 1)
                        .mapToObj(root -> heap - root * root)
                        .toList(),
                40);

        assertThat(IntStream.rangeClosed(0, 40).filter(heap -> solution.outcome(heap) == Outcome.LOSS))
                .containsExactly(0, 2, 5, 7, 10, 12, 15, 17, 20, 22, 34, 39);
    }

    /** A move knocks down some neighbouring pins of a row, which may leave two rows. */
    private static Grundy<Integer> knockingDown(int least, int most) {
        return Grundy.ofSplitting(row -> {
            List<List<Integer>> moves = new ArrayList<>();
            for (int pins = least; pins <= most; pins++) {
                for (int left = 0; left + pins <= row; left++) {
                    moves.add(List.of(left, row - pins - left));
                }
            }
            return moves;
        });
    }
}
