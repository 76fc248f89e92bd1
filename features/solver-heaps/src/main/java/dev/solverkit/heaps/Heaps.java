package dev.solverkit.heaps;

import static java.util.stream.Collectors.joining;

import dev.solverkit.api.Outcome;
import dev.solverkit.api.Position;
import dev.solverkit.api.TooLargeException;
import dev.solverkit.games.heap.HeapGame;
import dev.solverkit.games.heap.HeapMove;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * A position of a game on heaps. It is exact for every {@code long}. Like its game, it is not thread-safe.
 *
 * <pre><code>
 * Heaps.octal("0.77", 5, 3).outcome()
 * </code></pre>
 *
 * <p>A query
 * throws {@link TooLargeException} for a heap beyond the game's budget, unless a period is proved.
 *
 * @param game the game, which caches its values and so should be shared among positions
 */
public record Heaps(HeapGame game, List<Long> sizes) implements Position {
    public Heaps {
        sizes = List.copyOf(sizes);
    }

    /** Returns a position of an {@link HeapGame#octal octal game}. */
    public static Heaps octal(String code, long... sizes) {
        return new Heaps(HeapGame.octal(code), LongStream.of(sizes).boxed().toList());
    }

    /** Returns a position of a {@link HeapGame#subtraction subtraction game}. */
    public static Heaps subtraction(long[] amounts, long... sizes) {
        return new Heaps(
                HeapGame.subtraction(amounts), LongStream.of(sizes).boxed().toList());
    }

    /** Returns the nim-sum of the heaps' Grundy values. */
    public int value() {
        return game.valueOfSum(array());
    }

    @Override
    public Outcome outcome() {
        return value() == 0 ? Outcome.LOSS : Outcome.WIN;
    }

    /** Returns a winning move, or empty if the position is lost. */
    public Optional<Move> winningMove() {
        return game.winningMove(array()).map(this::named);
    }

    @Override
    public Optional<Move> bestMove() {
        return winningMove().or(() -> game.moves(array()).findFirst().map(this::named));
    }

    @Override
    public List<Move> moves() {
        return game.moves(array()).map(this::named).toList();
    }

    @Override
    public String description() {
        return sizes.isEmpty()
                ? "no heap is left"
                : sizes.stream().map(String::valueOf).collect(joining(" ", "heaps: ", ""));
    }

    long[] array() {
        return sizes.stream().mapToLong(Long::longValue).toArray();
    }

    private Move named(HeapMove move) {
        List<Long> after = new ArrayList<>(sizes);
        after.remove(move.index());
        after.addAll(
                move.index(),
                Stream.of(move.right(), move.left()).filter(size -> size > 0).toList());
        String split = move.right() == 0 ? "" : " leave " + move.right() + " and " + move.left();
        return new Move("heap " + (move.index() + 1) + " take " + move.taken() + split, new Heaps(game, after));
    }
}
