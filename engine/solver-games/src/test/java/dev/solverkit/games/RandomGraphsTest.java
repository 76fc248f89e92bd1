package dev.solverkit.games;

import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.api.Outcome;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntConsumer;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class RandomGraphsTest {
    private static final int POSITIONS = 14;

    @Property(seed = "1")
    void retrogradeAgreesWithIteratingToAFixedPoint(
            @ForAll("graphs") List<List<Integer>> graph, @ForAll boolean misere) {
        Outcome[] outcomes = new Outcome[POSITIONS];
        Arrays.fill(outcomes, Outcome.DRAW);
        OptionalInt[] lengths = new OptionalInt[POSITIONS];
        Arrays.fill(lengths, OptionalInt.empty());
        for (int round = 0; round < POSITIONS; round++) {
            Outcome[] before = outcomes.clone();
            for (int from = 0; from < POSITIONS; from++) {
                List<Integer> moves = graph.get(from);
                boolean wins = moves.isEmpty() ? misere : moves.stream().anyMatch(to -> before[to] == Outcome.LOSS);
                if (before[from] == Outcome.DRAW
                        && (wins || moves.stream().allMatch(to -> before[to] == Outcome.WIN))) {
                    outcomes[from] = wins ? Outcome.WIN : Outcome.LOSS;
                    lengths[from] = OptionalInt.of(round);
                }
            }
        }
        Game<Integer> game = misere ? Game.misere(graph::get) : graph::get;
        Solution<Integer> numbered = Retrograde.solveNumbered(numbered(game), POSITIONS);

        for (int from = 0; from < POSITIONS; from++) {
            for (Solution<Integer> solution : List.of(numbered, Retrograde.solve(game, from))) {
                assertThat(solution.outcome(from)).isEqualTo(outcomes[from]);
                assertThat(solution.movesToEnd(from)).isEqualTo(lengths[from]);
                assertThat(solution.winningMoves(from))
                        .isEqualTo(graph.get(from).stream()
                                .filter(to -> outcomes[to] == Outcome.LOSS)
                                .toList());
                Optional<Integer> best = solution.bestMove(from);
                assertThat(best.isEmpty()).isEqualTo(graph.get(from).isEmpty());
                if (best.isPresent()) {
                    assertThat(outcomes[best.get()]).isEqualTo(outcomes[from].opposite());
                    assertThat(lengths[best.get()].orElse(-1)).isEqualTo(lengths[from].orElse(0) - 1);
                }
            }
        }
    }

    @Property(seed = "1")
    void grundyAgreesWithIteratingToAFixedPoint(
            @ForAll("splittingGraphs") List<List<List<Integer>>> drawn,
            @ForAll("sums") List<Integer> parts,
            @ForAll boolean splits) {
        // Each move leads to lower positions, so there is no cycle. Without splits it leads to exactly one.
        List<List<List<Integer>>> graph = IntStream.range(0, POSITIONS)
                .mapToObj(from -> drawn.get(from).stream()
                        .filter(move -> from > 0 && (splits || !move.isEmpty()))
                        .map(move -> move.stream()
                                .limit(splits ? 3 : 1)
                                .map(to -> to % from)
                                .toList())
                        .toList())
                .toList();
        int[] values = new int[POSITIONS];
        ToIntFunction<List<Integer>> sum =
                left -> left.stream().mapToInt(part -> values[part]).reduce(0, (a, b) -> a ^ b);
        for (int step = 0; step < POSITIONS * POSITIONS; step++) {
            List<Integer> reached =
                    graph.get(step % POSITIONS).stream().map(sum::applyAsInt).toList();
            values[step % POSITIONS] = IntStream.range(0, 9)
                    .filter(value -> !reached.contains(value))
                    .min()
                    .orElseThrow();
        }
        Grundy<Integer> grundy = splits
                ? Grundy.ofSplitting(graph::get)
                : Grundy.ofNumbered((from, to) -> graph.get(from).forEach(move -> to.accept(move.get(0))), POSITIONS);

        Optional<Grundy.SumMove<Integer>> winning = grundy.winningMove(parts);

        assertThat(IntStream.range(0, POSITIONS).map(grundy::value).toArray()).isEqualTo(values);
        assertThat(winning.isPresent()).isEqualTo(sum.applyAsInt(parts) != 0);
        winning.ifPresent(move -> {
            int part = parts.get(move.index());
            assertThat(graph.get(part)).contains(move.leaves());
            assertThat(sum.applyAsInt(parts) ^ values[part] ^ sum.applyAsInt(move.leaves()))
                    .isZero();
        });
    }

    @Provide
    Arbitrary<List<Integer>> sums() {
        return Arbitraries.integers().between(0, POSITIONS - 1).list().ofMaxSize(3);
    }

    @Provide
    Arbitrary<List<List<Integer>>> graphs() {
        return sums().list().ofSize(POSITIONS);
    }

    @Provide
    Arbitrary<List<List<List<Integer>>>> splittingGraphs() {
        return sums().list().ofMaxSize(4).list().ofSize(POSITIONS);
    }

    private static NumberedGame numbered(Game<Integer> game) {
        return new NumberedGame() {
            @Override
            public void moves(int position, IntConsumer to) {
                game.moves(position).forEach(to::accept);
            }

            @Override
            public boolean isMisere() {
                return game.isMisere();
            }
        };
    }
}
