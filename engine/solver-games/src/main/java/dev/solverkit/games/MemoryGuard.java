package dev.solverkit.games;

import dev.solverkit.api.TooLargeException;
import java.util.function.IntFunction;

/**
 * Throws {@link TooLargeException} for a game that does not fit in memory, early enough for the program to continue.
 */
final class MemoryGuard {
    /** The lowest heap usage seen so far, which is attributed to the rest of the program. */
    private long baseline = Long.MAX_VALUE;

    static int[] ints(long length) {
        return array(length, int[]::new);
    }

    static long[] longs(long length) {
        return array(length, long[]::new);
    }

    private static <A> A array(long length, IntFunction<A> maker) {
        try {
            return maker.apply((int) Math.min(length, Integer.MAX_VALUE));
        } catch (OutOfMemoryError e) {
            // Catching this is safe: a refused array takes no memory, unlike a heap that has filled up.
            throw full();
        }
    }

    /** Throws if the heap is nearly full. Call it regularly while storing positions, whose size only the game knows. */
    void requireRoom() {
        if (usedShare() > 0.8) {
            System.gc();
            // The gap between the two thresholds keeps a game that nearly fits from collecting garbage at every call.
            if (usedShare() > 0.7) {
                throw full();
            }
        }
    }

    /** Returns the used share of the heap that the rest of the program leaves free. */
    private double usedShare() {
        Runtime runtime = Runtime.getRuntime();
        long used = runtime.totalMemory() - runtime.freeMemory();
        baseline = Math.min(baseline, used);
        return (double) (used - baseline) / (runtime.maxMemory() - baseline);
    }

    private static TooLargeException full() {
        long megabytes = Runtime.getRuntime().maxMemory() >> 20;
        return new TooLargeException(
                "the game does not fit in a heap of " + megabytes + " MB: it is too large, or endless");
    }
}
