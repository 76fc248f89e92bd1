package dev.solverkit.games.heap;

import dev.solverkit.api.TooLargeException;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.function.LongBinaryOperator;

/**
 * Computes the Grundy values of the heaps 0, 1, 2, ... by the sparse-space method, which {@link SparseSpace} explains.
 *
 * <p>The few splits with a rare part show the least common value that a heap cannot reach. That is the heap's value if
 * every lower rare value can be reached, which a few of the other splits nearly always confirm. So this class guesses a
 * run of values while another core confirms the previous run. At a wrong guess it goes back and tries every split, so
 * the result is always exact. A value takes O(rare heaps) time in a sparse game, and O(heap) at worst.
 */
final class HeapValues {
    /** A run shorter than this is not worth handing to another core. */
    private static final int MIN_RUN = 256;

    private static final int MAX_RUN = 4096;

    /** The number of splits that are tried between two checks for values that are still unreached. */
    private static final int STRIDE = 128;

    private final HeapRules rules;
    private char[] values = new char[0];
    private int count;

    /**
     * A power of two above every value so far. It is also above the xor of any two, so the next value is at most this.
     */
    private int ceiling = 1;

    private SparseSpace space;
    private int classifiedAt;
    private int[] rareHeaps = new int[0];
    private char[] rareValues = new char[0];
    private int rareCount;
    private int lastRare;

    HeapValues(HeapRules rules) {
        this.rules = rules;
        space = SparseSpace.best(values, 0, ceiling, rules.toTwo());
    }

    int count() {
        return count;
    }

    int get(int heap) {
        return values[heap];
    }

    Optional<Period> findPeriod(LongBinaryOperator repeatsNeeded) {
        return Period.find(values, count, repeatsNeeded);
    }

    void extendTo(int wanted, IntConsumer progress) {
        if (values.length < wanted) {
            values = Arrays.copyOf(values, (int)
                    Math.max(wanted, Math.min(Integer.MAX_VALUE / 2, values.length * 3L / 2)));
        }
        while (count < wanted) {
            if (count >= classifiedAt + classifiedAt / 2 && rules.toTwo().length > 0) {
                reclassify();
            }
            // The longer ago the last rare heap was, the further ahead it pays to guess.
            int run = Math.min(wanted - count, Math.min(MAX_RUN, (count - lastRare) / 4));
            if (run < MIN_RUN || rules.toTwo().length == 0 || !addGuessed(run, wanted, progress)) {
                add(exactValue(count));
            }
            if (count % MIN_RUN == 0) {
                progress.accept(count);
            }
        }
    }

    /** Adds runs of guessed values until one is wrong, and tells whether it reached {@code wanted}. */
    private boolean addGuessed(int run, int wanted, IntConsumer progress) {
        int guessed = guess(count, count + run);
        while (count < guessed) {
            int from = count;
            int to = guessed;
            AtomicInteger next = new AtomicInteger(from);
            ForkJoinTask<Integer> helper =
                    ForkJoinTask.adapt(() -> firstWrong(next, to)).fork();
            guessed = guess(to, Math.min(wanted, to + run));
            count = Math.min(firstWrong(next, to), helper.join());
            if (count < to) {
                return false;
            }
            progress.accept(count);
        }
        return count == wanted;
    }

    /**
     * Guesses the least unreachable common value for each heap. Returns the heap at which it stopped, which is {@code
     * to} unless a guess reached the ceiling.
     */
    private int guess(int from, int to) {
        boolean[] reached = new boolean[2 * ceiling];
        for (int heap = from; heap < to; heap++) {
            Arrays.fill(reached, false);
            int value = leastCommonUnreached(heap, reached);
            if (value >= ceiling) {
                return heap;
            }
            values[heap] = (char) value;
        }
        return to;
    }

    /**
     * Checks guesses, sharing them with another thread through {@code next}. Returns the first wrong heap that it
     * finds, or {@code end}.
     */
    private int firstWrong(AtomicInteger next, int end) {
        boolean[][] common = new boolean[2][2 * ceiling];
        for (int index = 0; index < 4 * ceiling; index++) {
            common[index & 1][index >> 1] = space.isCommon(index & 1, index >> 1);
        }
        boolean[] reached = new boolean[2 * ceiling];
        for (int heap; (heap = next.getAndIncrement()) < end; ) {
            System.arraycopy(common[heap & 1], 0, reached, 0, reached.length);
            markUnsplit(heap, reached);
            if (leastUnreached(heap, reached, values[heap]) < values[heap]) {
                return heap;
            }
        }
        return end;
    }

    private int exactValue(int heap) {
        boolean[] reached = new boolean[2 * ceiling];
        // In a game that is not sparse, trying every split once is cheaper than trying those with a rare part.
        if (rareCount > heap / 2 || rules.toTwo().length == 0) {
            markUnsplit(heap, reached);
            return leastUnreached(heap, reached, ceiling);
        }
        return leastUnreached(heap, reached, leastCommonUnreached(heap, reached));
    }

    private int leastCommonUnreached(int heap, boolean[] reached) {
        markUnsplit(heap, reached);
        for (long taken : rules.toTwo()) {
            int tokens = heap - (int) taken;
            int fitting = rareBelow(tokens);
            int half = rules.unequal() && tokens % 2 == 0 ? Arrays.binarySearch(rareHeaps, 0, fitting, tokens / 2) : -1;
            markRareSplits(tokens, 0, Math.max(0, half), reached);
            markRareSplits(tokens, Math.max(0, half + 1), fitting, reached);
        }
        int value = 0;
        while (value < ceiling && (reached[value] || !space.isCommon(heap, value))) {
            value++;
        }
        return value;
    }

    /** Tries splits until every value below a bound is reached. Returns the least unreachable value, or the bound. */
    private int leastUnreached(int heap, boolean[] reached, int bound) {
        int least = skipReached(0, reached, bound);
        for (int right = 1; least < bound && right <= heap / 2 && rules.toTwo().length > 0; right += STRIDE) {
            for (long taken : rules.toTwo()) {
                int tokens = heap - (int) taken;
                markSplits(tokens, right, (int) Math.min(right + STRIDE, rules.largestRight(tokens) + 1), reached);
            }
            least = skipReached(least, reached, bound);
        }
        return least;
    }

    private static int skipReached(int from, boolean[] reached, int bound) {
        int value = from;
        while (value < bound && reached[value]) {
            value++;
        }
        return value;
    }

    private void markUnsplit(int heap, boolean[] reached) {
        reached[0] |= Arrays.binarySearch(rules.toEmpty(), heap) >= 0;
        long[] amounts = rules.toOne();
        for (int index = 0; index < amounts.length && amounts[index] < heap; index++) {
            reached[values[heap - (int) amounts[index]]] = true;
        }
    }

    // The next two loops take nearly all the time. The mask changes no index, but lets the JIT drop the bounds check.

    private void markRareSplits(int tokens, int from, int to, boolean[] reached) {
        char[] all = values;
        int[] heaps = rareHeaps;
        char[] rare = rareValues;
        for (int index = from; index < to; index++) {
            reached[(rare[index] ^ all[tokens - heaps[index]]) & reached.length - 1] = true;
        }
    }

    private void markSplits(int tokens, int from, int to, boolean[] reached) {
        char[] all = values;
        for (int right = from; right < to; right++) {
            reached[(all[right] ^ all[tokens - right]) & reached.length - 1] = true;
        }
    }

    private int rareBelow(int tokens) {
        int place = Arrays.binarySearch(rareHeaps, 0, rareCount, tokens);
        return place >= 0 ? place : -place - 1;
    }

    private void add(int value) {
        if (value > Character.MAX_VALUE) {
            throw new TooLargeException("the value of the heap " + count + " is above " + (int) Character.MAX_VALUE);
        }
        values[count] = (char) value;
        ceiling *= value == ceiling ? 2 : 1;
        noteIfRare(count++);
    }

    private void reclassify() {
        space = SparseSpace.best(values, count, ceiling, rules.toTwo());
        classifiedAt = count;
        rareCount = 0;
        lastRare = 0;
        for (int heap = 1; heap < count; heap++) {
            noteIfRare(heap);
        }
    }

    private void noteIfRare(int heap) {
        if (heap > 0 && rules.toTwo().length > 0 && !space.isCommon(heap, values[heap])) {
            if (rareCount == rareHeaps.length) {
                rareHeaps = Arrays.copyOf(rareHeaps, 2 * rareCount + 16);
                rareValues = Arrays.copyOf(rareValues, rareHeaps.length);
            }
            rareHeaps[rareCount] = heap;
            rareValues[rareCount++] = values[heap];
            lastRare = heap;
        }
    }
}
