package dev.solverkit.games;

import dev.solverkit.api.Outcome;
import dev.solverkit.api.TooLargeException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.ToIntFunction;

/**
 * Sprague-Grundy values of a game without cycles, in which whoever cannot move loses. A position of value 0 is lost,
 * and the value of a sum of games is the xor of theirs.
 *
 * <p>Values are computed when asked for and then kept, in O(positions + moves) time over all calls. An instance is for
 * one thread. A query throws {@link CycleException} if play can return to a position, and {@link TooLargeException} if
 * the game does not fit in its budget or in the heap.
 *
 * @param <P> a position
 */
public final class Grundy<P> {
    private final SplittingGame<P> game;
    private final ToIntFunction<P> numbers;
    private final GrundySearch search;
    private final BooleanSupplier isExact;

    private Grundy(SplittingGame<P> game, ToIntFunction<P> numbers, GrundySearch search, BooleanSupplier isExact) {
        this.isExact = isExact;
        this.game = game;
        this.numbers = numbers;
        this.search = search;
    }

    /**
     * Returns the values of a game of up to 20 million positions.
     *
     * @throws IllegalArgumentException if the game is misère. A query throws it if the game can end in anything but a
     *     loss for the player to move
     */
    public static <P> Grundy<P> of(Game<P> game) {
        return of(game, Numbering.DEFAULT_BUDGET);
    }

    /** Like {@link #of(Game)}, for a game of up to {@code maxPositions} positions. */
    public static <P> Grundy<P> of(Game<P> game, int maxPositions) {
        requireNormalPlay(game.isMisere());
        return ofSplitting(
                SplittingGame.of((position, parts) -> {
                    Optional<Outcome> end = game.outcomeAtEnd(position);
                    if (end.isEmpty()) {
                        game.forEachMove(position, to -> parts.accept(List.of(to)));
                    } else if (end.get() != Outcome.LOSS) {
                        throw new NotNormalPlay(
                                "this one ends in a " + end.get().name().toLowerCase(Locale.ROOT) + " at "
                                        + StructuralEquality.show(position));
                    }
                }),
                maxPositions);
    }

    /** Returns the values of a game of up to 20 million positions, in which a move may split a position. */
    public static <P> Grundy<P> ofSplitting(SplittingGame<P> game) {
        return ofSplitting(game, Numbering.DEFAULT_BUDGET);
    }

    /** Like {@link #ofSplitting(SplittingGame)}, for a game of up to {@code maxPositions} positions. */
    public static <P> Grundy<P> ofSplitting(SplittingGame<P> game, int maxPositions) {
        Numbering<P> numbering = new Numbering<>(maxPositions);
        NumberedGame encoded = (number, to) -> numbering.expand(
                number,
                (position, numbers) -> game.forEachMove(position, parts -> {
                    for (P part : parts) {
                        to.accept(numbers.applyAsInt(part));
                    }
                    to.accept(GrundySearch.END_OF_MOVE);
                }));
        return new Grundy<>(game, numbering::add, new GrundySearch(encoded, numbering::position), numbering::isExact);
    }

    /**
     * Returns the values of a game on the positions from 0 to {@code positions - 1}, which are stored in primitive
     * arrays.
     */
    public static Grundy<Integer> ofNumbered(NumberedGame game, int positions) {
        requireNormalPlay(game.isMisere());
        SplittingGame<Integer> boxed = position -> {
            List<List<Integer>> moves = new ArrayList<>();
            game.moves(position, to -> moves.add(List.of(to)));
            return moves;
        };
        NumberedGame encoded = (position, to) -> game.moves(position, target -> {
            to.accept(Numbering.requireInRange(target, positions));
            to.accept(GrundySearch.END_OF_MOVE);
        });
        return new Grundy<>(
                boxed,
                position -> Numbering.requireInRange(position, positions),
                new GrundySearch(encoded, Integer::valueOf),
                () -> true);
    }

    /** Returns a position's Grundy value: the least value that no move leads to. */
    public int value(P position) {
        return search.search(numbers.applyAsInt(position));
    }

    /** Returns the value of the parts played side by side, where a turn is one move in one of them. */
    public int valueOfSum(List<P> parts) {
        int sum = 0;
        for (P part : parts) {
            sum ^= value(part);
        }
        return sum;
    }

    /** Returns a winning move in the sum of the parts, or empty if the sum is lost. */
    public Optional<SumMove<P>> winningMove(List<P> parts) {
        int sum = valueOfSum(parts);
        for (int index = 0; index < parts.size(); index++) {
            int value = value(parts.get(index));
            if ((value ^ sum) < value) {
                for (List<P> left : game.moves(parts.get(index))) {
                    if (valueOfSum(left) == (value ^ sum)) {
                        return Optional.of(new SumMove<>(index, left));
                    }
                }
            }
        }
        return Optional.empty();
    }

    boolean isExact() {
        return isExact.getAsBoolean();
    }

    private static void requireNormalPlay(boolean misere) {
        if (misere) {
            throw new NotNormalPlay("this one is misere");
        }
    }

    /** Thrown for a game that has no Grundy values, and that only {@link Retrograde} can solve. */
    static final class NotNormalPlay extends IllegalArgumentException {
        NotNormalPlay(String fact) {
            super("Grundy values need a game that is lost by whoever cannot move, but " + fact);
        }
    }

    /**
     * A move in a sum of games.
     *
     * @param index which part to move in
     * @param leaves what the move leaves of that part
     * @param <P> a position
     */
    public record SumMove<P>(int index, List<P> leaves) {}
}
