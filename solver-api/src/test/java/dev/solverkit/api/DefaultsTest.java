package dev.solverkit.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The behaviour that the API's interfaces and small types bring with them. */
class DefaultsTest {
    /** A move takes 1 or 2 stones, so the multiples of 3 are lost. */
    private record Stones(int left) implements Position {
        @Override
        public String description() {
            return left + " stones";
        }

        @Override
        public Outcome outcome() {
            return left % 3 == 0 ? Outcome.LOSS : Outcome.WIN;
        }

        @Override
        public List<Move> moves() {
            return IntStream.rangeClosed(1, Math.min(2, left))
                    .mapToObj(take -> new Move("take " + take, new Stones(left - take)))
                    .toList();
        }
    }

    @Test
    void theBestMoveKeepsTheOutcome() {
        assertThat(new Stones(5).bestMove()).map(Position.Move::name).hasValue("take 2");
        assertThat(new Stones(3).bestMove()).map(Position.Move::name).hasValue("take 1");
        assertThat(new Stones(0).bestMove()).isEmpty();
        assertThat(Outcome.DRAW.opposite()).isEqualTo(Outcome.DRAW);
    }

    @Test
    void theLowestChoicesAreTheSimplest() {
        Choices lowest = (min, max) -> min;
        Choices highest = (min, max) -> max;

        assertThat(List.of(lowest.flip(), highest.flip())).containsExactly(false, true);
        assertThat(List.of(lowest.oneOf(List.of("a", "b")), highest.oneOf(List.of("a", "b"))))
                .containsExactly("a", "b");
    }

    @Test
    void aDrawingInputPassesOnEachReadAndItsEnd() {
        List<String> calls = new ArrayList<>();
        Input in = Input.drawing(new Input.Drawn() {
            @Override
            public long next(String name, long min, long max) {
                calls.add(name + " " + min);
                return max;
            }

            @Override
            public void end() {
                calls.add("end");
            }
        });

        assertThat(in.nextInt("n", 1, 9)).isEqualTo(9);
        in.expectEnd();
        assertThat(calls).containsExactly("n 1", "end");
        assertThatThrownBy(in::nextToken).isInstanceOf(InputException.class);
    }

    @Test
    void aRejectionKnowsItsInputAndItsReason() {
        Input in = Input.of("\n7");
        in.nextInt();

        assertThatThrownBy(() -> in.reject("too odd"))
                .hasMessage("line 2: too odd")
                .isInstanceOfSatisfying(InputException.class, e -> {
                    assertThat(e.reason()).isEqualTo("too odd");
                    assertThat(List.of(e.isFrom(in), e.isFrom(Input.of("7")))).containsExactly(true, false);
                });
    }

    @Test
    void anExplanationCopiesItsLists() {
        List<String> lines = new ArrayList<>(List.of("take 1"));
        Explanation explanation = new Explanation("first", Outcome.WIN, lines, lines);
        lines.clear();

        assertThat(explanation.winningMoves())
                .isEqualTo(explanation.reasoning())
                .containsExactly("take 1");
    }

    @Test
    void withoutAHostNothingIsKept() {
        Hosted.Host.NONE.memo().put("key", "value");

        assertThat(Hosted.Host.NONE.memo()).isEmpty();
    }
}
