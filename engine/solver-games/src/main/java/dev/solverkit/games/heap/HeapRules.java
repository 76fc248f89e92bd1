package dev.solverkit.games.heap;

import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * The numbers of tokens that a move may take from a heap, each array in ascending order.
 *
 * @param toEmpty the amounts that may be taken if no tokens remain
 * @param toOne the amounts that may be taken if one heap remains
 * @param toTwo the amounts that may be taken if the rest is split into two heaps
 * @param unequal whether the two heaps of a split must differ
 */
// The arrays are harmless, since equals is never called.
@SuppressWarnings("ArrayRecordComponent")
record HeapRules(long[] toEmpty, long[] toOne, long[] toTwo, boolean unequal) {
    private static final int MAX_DIGITS = 1000;
    private static final Pattern CODE = Pattern.compile("(?!\\.$)[04]?\\.[0-7]{0," + MAX_DIGITS + "}");

    static HeapRules octal(String code) {
        if (!CODE.matcher(code).matches()) {
            throw new IllegalArgumentException("a code must be 0. or 4. and then up to " + MAX_DIGITS
                    + " digits from 0 to 7, such as 0.77, but is \"" + code.substring(0, Math.min(40, code.length()))
                    + "\"");
        }
        String digits = (code.startsWith(".") ? "0" : "") + code.replace(".", "");
        IntFunction<long[]> withBit = bit -> LongStream.range(0, digits.length())
                .filter(taken -> (digits.charAt((int) taken) - '0' & bit) != 0)
                .toArray();
        return new HeapRules(withBit.apply(1), withBit.apply(2), withBit.apply(4), false);
    }

    static HeapRules subtraction(long... amounts) {
        long[] rising = LongStream.of(amounts).sorted().distinct().toArray();
        if (rising.length == 0 || rising.length > HeapGame.MAX_AMOUNTS || rising[0] < 1) {
            throw new IllegalArgumentException(
                    "a subtraction game needs 1 to " + HeapGame.MAX_AMOUNTS + " amounts, each at least 1");
        }
        return new HeapRules(rising, rising, new long[0], false);
    }

    long mostTaken() {
        return Stream.of(toEmpty, toOne, toTwo)
                .flatMapToLong(LongStream::of)
                .max()
                .orElse(0);
    }

    /** Returns the greatest size of the smaller heap when {@code tokens} are split. */
    long largestRight(long tokens) {
        return (unequal ? tokens - 1 : tokens) / 2;
    }

    /** Returns the moves in a heap, except for splits whose smaller heap exceeds {@code bound}. */
    Stream<HeapMove> moves(int index, long heap, long bound) {
        Stream<HeapMove> whole = LongStream.concat(
                        LongStream.of(toOne).filter(taken -> taken < heap),
                        LongStream.of(toEmpty).filter(taken -> taken == heap))
                .mapToObj(taken -> new HeapMove(index, taken, heap - taken, 0));
        // Not flatMap, which would generate all splits before yielding the first.
        return LongStream.of(toTwo)
                .mapToObj(taken -> LongStream.rangeClosed(1, Math.min(bound, largestRight(heap - taken)))
                        .mapToObj(right -> new HeapMove(index, taken, heap - taken - right, right)))
                .reduce(whole, Stream::concat);
    }
}
