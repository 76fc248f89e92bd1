package dev.solverkit.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.solverkit.api.Input;
import dev.solverkit.api.Outcome;
import dev.solverkit.api.Position;
import dev.solverkit.api.Solver;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;

/** Each kind of solver on seeded random games, against a search that only recurses. */
class KindsTest {
    private static final int POSITIONS = 9;

    private final Random random = new Random(1);

    @RepeatedTest(200)
    void manyStartsOfAPartisanGameWithCyclesAndEnds(RepetitionInfo repetition) {
        random.setSeed(repetition.getCurrentRepetition());
        Map<Side, List<List<Integer>>> graphs = Map.of(Side.LEFT, graph(false), Side.RIGHT, graph(false));
        List<Optional<Outcome>> ends = random.ints(POSITIONS, 0, 12)
                .mapToObj(kind -> kind < 3 ? Optional.of(Outcome.values()[kind]) : Optional.<Outcome>empty())
                .toList();
        List<Turn<Integer>> starts = IntStream.range(0, 2 * POSITIONS)
                .mapToObj(index -> new Turn<>(index / 2, Side.values()[index % 2]))
                .toList();
        PartisanSolver<Integer> solver = new PartisanSolver<>() {
            @Override
            protected List<Turn<Integer>> starts(Input in) {
                return starts;
            }

            @Override
            protected void moves(Integer position, Side mover, BiConsumer<String, Integer> move) {
                graphs.get(mover).get(position).forEach(to -> move.accept("to " + to, to));
            }

            @Override
            public Optional<Outcome> outcomeAtEnd(Turn<Integer> turn) {
                return ends.get(turn.position());
            }

            @Override
            protected String answer(Outcome outcome) {
                return outcome.name();
            }
        };
        // What can be forced within so many moves, for one move more in each round.
        Map<Turn<Integer>, Outcome> forced = new HashMap<>();
        Map<Turn<Integer>, Integer> lengths = new HashMap<>();
        for (int round = 0; round <= starts.size(); round++) {
            Map<Turn<Integer>, Outcome> before = Map.copyOf(forced);
            for (Turn<Integer> turn : starts) {
                List<Outcome> left = graphs.get(turn.mover()).get(turn.position()).stream()
                        .map(to ->
                                before.getOrDefault(new Turn<>(to, turn.mover().other()), Outcome.DRAW))
                        .toList();
                forced.put(
                        turn,
                        ends.get(turn.position())
                                .orElse(
                                        left.contains(Outcome.LOSS)
                                                ? Outcome.WIN
                                                : left.contains(Outcome.DRAW) ? Outcome.DRAW : Outcome.LOSS));
                if (forced.get(turn) != Outcome.DRAW) {
                    lengths.putIfAbsent(turn, round);
                }
            }
        }

        assertThat(answer(solver, "").lines())
                .isEqualTo(starts.stream().map(turn -> forced.get(turn).name()).toList());
        OutcomeSearch<Turn<Integer>> search = new OutcomeSearch<>(solver, 100);
        starts.forEach(turn ->
                assertThat(search.solve(turn).movesToEnd(turn).orElse(-1)).isEqualTo(lengths.getOrDefault(turn, -1)));
    }

    @RepeatedTest(100)
    void aScoringGame(RepetitionInfo repetition) {
        random.setSeed(repetition.getCurrentRepetition());
        List<List<Integer>> graph = graph(true);
        long[] points = random.longs(POSITIONS * POSITIONS, -1L << 58, 1L << 58).toArray();
        ScoringSolver<Integer> solver = new ScoringSolver<>() {
            @Override
            protected Integer start(Input in) {
                return POSITIONS - 1;
            }

            @Override
            protected void moves(Integer from, Moves<Integer> move) {
                graph.get(from).forEach(to -> move.accept("" + to, points[from * POSITIONS + to], to));
            }

            @Override
            protected String answer(long lead) {
                return "" + lead;
            }
        };
        long expected = lead(POSITIONS - 1, graph, points);

        assertThat(answer(solver, "")).isEqualTo("" + expected);
        long played = 0;
        int at = POSITIONS - 1;
        int sign = 1;
        for (Optional<Position.Move> move = solver.play(Input.of("")).bestMove();
                move.isPresent();
                move = move.get().to().bestMove()) {
            int to = Integer.parseInt(move.get().name());
            played += sign * points[at * POSITIONS + to];
            at = to;
            sign = -sign;
            assertThat(move.get().to().outcome()).isEqualTo(expected * sign > 0 ? Outcome.WIN : Outcome.LOSS);
        }
        assertThat(played).isEqualTo(expected);
    }

    @RepeatedTest(100)
    void aSumWhoseMovesSplit(RepetitionInfo repetition) {
        random.setSeed(repetition.getCurrentRepetition());
        List<List<List<Integer>>> moves = IntStream.range(0, 5)
                .mapToObj(from -> Stream.generate(() ->
                                random.ints(random.nextInt(3), 0, from).boxed().toList())
                        .limit(from == 0 ? 0 : random.nextInt(3))
                        .toList())
                .toList();
        List<Integer> parts = random.ints(2, 0, 5).boxed().toList();
        SumSolver<Integer> solver = new SumSolver<>() {
            @Override
            protected List<Integer> start(Input in) {
                return parts;
            }

            @Override
            protected void moves(Integer part, BiConsumer<String, List<Integer>> move) {
                moves.get(part).forEach(left -> move.accept("leave " + left, left));
            }

            @Override
            protected String answer(Outcome outcome) {
                return outcome.name();
            }
        };
        Position start = solver.play(Input.of(""));

        assertThat(answer(solver, "")).isEqualTo(wins(start) ? "WIN" : "LOSS");
        assertThat(solver.explain(Input.of("")).winningMoves())
                .isEqualTo(start.moves().stream()
                        .filter(move -> !wins(move.to()))
                        .map(Position.Move::name)
                        .toList());
    }

    @Test
    void ticTacToeHasItsPositionsAndIsADraw() {
        Pattern line = Pattern.compile(
                "(?:...){0,2}([XO])\\1\\1.*|.{0,2}([XO])..\\2..\\2.*|([XO])...\\3...\\3|..([XO]).\\4.\\4..");
        GameSolver<String> solver =
                new Rules<>(".........", (board, move) -> {
                    char mark = board.replace(".", "").length() % 2 == 0 ? 'X' : 'O';
                    IntStream.range(0, 9)
                            .filter(cell -> board.charAt(cell) == '.')
                            .forEach(cell -> move.accept(board.substring(0, cell) + mark + board.substring(cell + 1)));
                }) {
                    @Override
                    public Optional<Outcome> outcomeAtEnd(String board) {
                        return line.matcher(board).matches()
                                ? Optional.of(Outcome.LOSS)
                                : Optional.of(Outcome.DRAW).filter(draw -> !board.contains("."));
                    }
                };

        assertThat(Retrograde.solve(solver, ".........").size()).isEqualTo(5478);
        assertThat(answer(solver, "")).isEqualTo("DRAW");
        assertThatThrownBy(() -> solver.grundyValues(Input.of(""))).hasMessageContaining("ends in a draw");
    }

    @SuppressWarnings("ArrayRecordComponent")
    private record Boxed(int[] heaps) {}

    private record Mixed(long big, boolean flag, Side side, Turn<Character> inner) {}

    @Test
    @SuppressWarnings("UnnecessaryStringBuilder")
    void aPositionIsKnownByWhatItHolds() {
        List<LongFunction<Object>> shapes = List.of(
                n -> new long[] {n},
                n -> new int[][] {{(int) n}, {}},
                n -> new Boxed(new int[] {(int) n}),
                n -> List.of(new char[] {(char) n}),
                n -> new StringBuilder(Long.toString(n)),
                n -> Set.of(n),
                n -> n % 2 == 0 ? (Object) (int) n : (Object) (n - 1),
                n -> n << 58,
                n -> new Mixed(n >> 2 << 27, n % 2 == 0, Side.values()[(int) n >> 1 & 1], new Turn<>('a', Side.LEFT)));
        for (LongFunction<Object> shape : shapes) {
            Numbering<Object> numbering = new Numbering<>(100);
            int[] numbers = IntStream.range(0, 120)
                    .map(index -> numbering.add(shape.apply(index % 60 - 30)))
                    .toArray();

            assertThat(numbers)
                    .isEqualTo(IntStream.range(0, 120).map(index -> index % 60).toArray());
            assertThat(numbering.isExact()).isTrue();
        }
    }

    private static final class Pile {
        int stones = 3;
    }

    @Test
    void aPositionThatIsChangedIsAnErrorAndOneWithoutEqualsIsNamed() {
        int[] spare = new int[1];
        List<GameSolver<?>> wrong = List.of(
                new Rules<>(new ArrayList<>(List.of(3)), (list, move) -> {
                    list.set(0, list.get(0) - 1);
                    move.accept(list);
                    list.set(0, list.get(0) + 1);
                }),
                new Rules<>(
                        new int[] {3},
                        (heaps, move) -> IntStream.range(0, heaps[0]).forEach(left -> {
                            spare[0] = left;
                            move.accept(spare);
                        })),
                new Rules<>(new Pile(), (pile, move) -> {
                    pile.stones--;
                    move.accept(pile);
                    pile.stones++;
                }));

        assertThat(wrong)
                .allSatisfy(solver -> assertThatThrownBy(() -> answer(solver, ""))
                        .hasMessageContaining("changed after it was handed over"));
        assertThatThrownBy(() -> Retrograde.solve(pile -> List.of(new Pile()), new Pile(), 100))
                .hasMessageContaining("Pile has no equals");
    }

    @Test
    void movesThatDoNotFitAreListedAgainAndNoMoreThanThrice() {
        int top = 40_000;
        AtomicLong listed = new AtomicLong();
        // The smallest take is tried first, so the path has every position, and 4,000,000 moves.
        GameSolver<Integer> solver = new Rules<>(top, (stones, move) -> {
            listed.incrementAndGet();
            IntStream.range(Math.max(0, stones - 100), stones).forEach(move::accept);
        });

        Solution<Integer> solution = Retrograde.solve(solver, top);

        assertThat(IntStream.rangeClosed(0, top))
                .allMatch(stones -> (solution.outcome(stones) == Outcome.LOSS) == (stones % 101 == 0));
        assertThat(listed.get()).isBetween(top + 2L, 3L * top);
    }

    private static class Rules<P> extends GameSolver<P> {
        private final P start;
        private final BiConsumer<P, Consumer<P>> moves;

        Rules(P start, BiConsumer<P, Consumer<P>> moves) {
            this.start = start;
            this.moves = moves;
        }

        @Override
        protected P start(Input in) {
            return start;
        }

        @Override
        public void moves(P position, BiConsumer<String, P> move) {
            moves.accept(position, to -> move.accept("a move", to));
        }

        @Override
        protected String answer(Outcome outcome) {
            return outcome.name();
        }
    }

    private List<List<Integer>> graph(boolean onlyDown) {
        return IntStream.range(0, POSITIONS)
                .mapToObj(from -> random.ints(random.nextInt(5), 0, POSITIONS)
                        .filter(to -> !onlyDown || to < from)
                        .distinct()
                        .boxed()
                        .toList())
                .toList();
    }

    private static long lead(int from, List<List<Integer>> graph, long[] points) {
        return graph.get(from).stream()
                .mapToLong(to -> points[from * POSITIONS + to] - lead(to, graph, points))
                .max()
                .orElse(0);
    }

    private static boolean wins(Position position) {
        return position.moves().stream().anyMatch(move -> !wins(move.to()));
    }

    private static String answer(Solver solver, String input) {
        StringWriter out = new StringWriter();
        solver.solve(Input.of(input), new PrintWriter(out));
        return out.toString().strip();
    }
}
