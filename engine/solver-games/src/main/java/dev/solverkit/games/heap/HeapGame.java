package dev.solverkit.games.heap;

import dev.solverkit.api.TooLargeException;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.LongBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A game on heaps of tokens, in which whoever cannot move loses. Values are computed when they are asked for and then kept. A
 * period is used only once it is proved. An instance is for one thread, and uses the common pool for long searches.
 *
 * <p>Each method takes heaps from 0 to 2^63 − 1. It throws {@link TooLargeException} for a heap beyond the budget, unless a
 * period is proved within it.
 */
public final class HeapGame {
    /** The default number of heap sizes, from 0 up, whose values may be computed. */
    public static final int DEFAULT_BUDGET = 1 << 21;

    /** The most amounts that a subtraction game may have. */
    public static final int MAX_AMOUNTS = 10_000;

    private static final int MAX_BUDGET = 1 << 30;
    private static final int FIRST_PERIOD_SEARCH = 64;

    private final HeapRules rules;
    private final LongBinaryOperator repeatsNeeded;
    private final HeapValues values;
    private int budget = DEFAULT_BUDGET;
    private IntConsumer progress = heaps -> {};
    private Optional<Period> period = Optional.empty();

    /** The number of values at the last search for a period. */
    private int lastPeriodSearch;

    private HeapGame(HeapRules rules, LongBinaryOperator repeatsNeeded) {
        this.rules = rules;
        this.repeatsNeeded = repeatsNeeded;
        values = new HeapValues(rules);
    }

    /**
     * Returns the octal game with a code such as {@code 0.77}. The k-th digit after the point says what taking k tokens
     * from a heap may leave: it is the sum of 1 for no heap, 2 for one heap and 4 for two. A code that starts with
     * {@code 4.} also allows splitting a heap without taking any.
     *
     * @throws IllegalArgumentException for any other code
     */
    public static HeapGame octal(String code) {
        HeapRules rules = HeapRules.octal(code);
        long mostTaken = rules.mostTaken();
        // The theorem of Guy and Smith. It needs a start of at least 1, since no split leaves an empty heap.
        return new HeapGame(rules, (start, length) -> 2 * Math.max(1, start) - start + length + mostTaken);
    }

    /**
     * Returns the game in which a move takes one of the amounts from a heap. Its values take O(amounts) time each.
     *
     * @throws IllegalArgumentException unless there are 1 to 10,000 amounts, each at least 1
     */
    public static HeapGame subtraction(long... amounts) {
        HeapRules rules = HeapRules.subtraction(amounts);
        long mostTaken = rules.mostTaken();
        // Each value depends on the previous mostTaken values. If such a window repeats, so does everything after it.
        return new HeapGame(rules, (start, length) -> mostTaken);
    }

    /** Returns Grundy's game, in which a move splits a heap into two unequal heaps. No period of it is known. */
    public static HeapGame grundysGame() {
        return new HeapGame(
                new HeapRules(new long[0], new long[0], new long[] {0}, true), (start, length) -> Long.MAX_VALUE);
    }

    /** Sets how many heap sizes may be computed, up to 2^30, and returns this game. Each takes about 8 bytes. */
    public HeapGame withBudget(int heaps) {
        if (heaps < 1 || heaps > MAX_BUDGET) {
            throw new IllegalArgumentException(
                    "a budget must be between 1 and " + MAX_BUDGET + " heaps, but is " + heaps);
        }
        budget = heaps;
        return this;
    }

    /** Sets a listener that is regularly given the number of heap sizes computed so far, and returns this game. */
    public HeapGame withProgress(IntConsumer listener) {
        progress = listener;
        return this;
    }

    /** Returns a heap's Grundy value. */
    public int value(long heap) {
        if (heap < 0) {
            throw new IllegalArgumentException("a heap must be at least 0, but is " + heap);
        }
        computeUpTo(heap);
        if (heap < values.count()) {
            return values.get((int) heap);
        }
        return values.get(period.orElseThrow(() -> new TooLargeException("no period is proved by the first " + budget
                        + " heaps, so a heap must be below that, but one is " + heap))
                .reduce(heap));
    }

    /** Returns the nim-sum of the heaps' values, which is 0 exactly if the player to move loses. */
    public int valueOfSum(long... heaps) {
        int sum = 0;
        for (long heap : heaps) {
            sum ^= value(heap);
        }
        return sum;
    }

    /** Returns the period, if one can be proved within the budget. If none can, finding that out uses the whole budget. */
    public Optional<Period> period() {
        computeUpTo(Long.MAX_VALUE);
        return period;
    }

    /** Returns the period if it is already known, or if the first {@code heaps} values prove it. */
    public Optional<Period> periodAmong(int heaps) {
        computeUpTo(heaps - 1L);
        return period;
    }

    /** Returns a winning move, or empty if the position is lost. */
    public Optional<HeapMove> winningMove(long... heaps) {
        int sum = valueOfSum(heaps);
        // A split whose smaller heap exceeds the start plus one period gives no new pair of values.
        long bound = period.map(found -> (long) found.start() + found.length()).orElse(Long.MAX_VALUE);
        for (int index = 0; index < heaps.length; index++) {
            int wanted = value(heaps[index]) ^ sum;
            if (wanted < (wanted ^ sum)) {
                return rules.moves(index, heaps[index], bound)
                        .filter(move -> (value(move.left()) ^ value(move.right())) == wanted)
                        .findFirst();
            }
        }
        return Optional.empty();
    }

    /** Returns every move of a position, lazily. A heap that can be split has about as many moves as tokens. */
    public Stream<HeapMove> moves(long... heaps) {
        return IntStream.range(0, heaps.length)
                .boxed()
                .flatMap(index -> rules.moves(index, heaps[index], Long.MAX_VALUE));
    }

    /**
     * Computes values up to a heap, unless a period or the budget comes first. It searches for a period each time the
     * number of values has grown by a quarter, and at the budget.
     */
    private void computeUpTo(long heap) {
        while (period.isEmpty() && values.count() <= heap && values.count() < budget) {
            int nextPeriodSearch = Math.min(
                    budget,
                    Math.max(
                            FIRST_PERIOD_SEARCH,
                            Math.max(lastPeriodSearch + lastPeriodSearch / 4, values.count() + 1)));
            values.extendTo((int) Math.min(nextPeriodSearch - 1, heap) + 1, progress);
            if (values.count() == nextPeriodSearch) {
                lastPeriodSearch = nextPeriodSearch;
                period = values.findPeriod(repeatsNeeded);
            }
        }
    }
}
