package dev.solverkit.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.solverkit.api.TooLargeException;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Runs in a heap of 2 GB, which the module's POM sets. */
class EngineLimitsTest {
    private static final int DEPTH = 10_000_000;
    private static final Game<Integer> COUNTDOWN = left -> left == 0 ? List.of() : List.of(left - 1);
    private static final Game<Integer> ENDLESS = count -> List.of(count + 1);

    @Test
    void aGameTenMillionMovesDeepIsSolved() {
        NumberedGame numbered = (left, to) -> COUNTDOWN.moves(left).forEach(to::accept);

        assertThat(Retrograde.solve(COUNTDOWN, DEPTH).movesToEnd(DEPTH)).hasValue(DEPTH);
        assertThat(Grundy.ofNumbered(numbered, DEPTH).value(DEPTH - 1)).isOne();
    }

    @Test
    void anEndlessGameStopsAtItsBudget() {
        Game<Integer> endlesslyWide =
                count -> () -> Stream.iterate(0, next -> next + 1).iterator();
        for (Game<Integer> game : List.of(ENDLESS, endlesslyWide)) {
            assertThatThrownBy(() -> Retrograde.solve(game, 0, 1000))
                    .isInstanceOf(TooLargeException.class)
                    .hasMessageContaining("more than 1000 positions");
            assertThatThrownBy(() -> Grundy.of(game, 1000).value(0)).isInstanceOf(TooLargeException.class);
        }
    }

    @Test
    void aGameStopsBeforeTheHeapIsFull() {
        Game<ByteBuffer> bulky =
                board -> List.of(ByteBuffer.allocate(100_000).limit(4).putInt(0, board.getInt(0) + 1));

        assertThatThrownBy(() -> Retrograde.solve(bulky, ByteBuffer.allocate(4)))
                .isInstanceOf(TooLargeException.class)
                .hasMessageContaining("heap");
        assertThatThrownBy(() -> Retrograde.solveNumbered((from, to) -> {}, Integer.MAX_VALUE))
                .isInstanceOf(TooLargeException.class);
    }

    @Test
    void aSmallGameIsSolvedInAHeapThatOthersHaveMostlyFilled() {
        List<byte[]> ballast = Stream.generate(() -> new byte[1 << 16])
                .limit(Runtime.getRuntime().maxMemory() * 85 / 100 >> 16)
                .toList();

        try {
            assertThat(Retrograde.solve(COUNTDOWN, 1000).size()).isEqualTo(1001);
        } finally {
            Reference.reachabilityFence(ballast);
        }
    }

    @Test
    void aCycleIsShownAndSpoilsNoLaterQuery() {
        Grundy<Integer> grundy = Grundy.of(at -> at == 3 ? List.of(5) : COUNTDOWN.moves(at));

        assertThatThrownBy(() -> grundy.value(7)).hasMessageEndingWith("has 5 -> 4 -> 3 -> 5");
        assertThatThrownBy(() -> grundy.value(4))
                .isInstanceOfSatisfying(
                        CycleException.class, e -> assertThat(e.cycle()).containsExactly(4, 3, 5));
        assertThat(grundy.value(1)).isOne();
    }

    @Test
    void illegalArgumentsAreRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> Grundy.of(Game.misere(COUNTDOWN)));
        assertThatIllegalArgumentException().isThrownBy(() -> Retrograde.solveNumbered((from, to) -> to.accept(3), 3));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Retrograde.solve(COUNTDOWN, 3).outcome(4));
    }
}
