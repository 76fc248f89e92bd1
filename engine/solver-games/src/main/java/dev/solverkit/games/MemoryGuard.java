package dev.solverkit.games;

import dev.solverkit.api.TooLargeException;
import java.util.function.IntFunction;

/** Turns a game that does not fit in memory into a {@link TooLargeException}, while the program can still go on. */
final class MemoryGuard {
    /** The least that the heap was seen to hold, which is taken to be the rest of the program's. */
    private long others = Long.MAX_VALUE;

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
            // One array that is refused takes no memory, unlike a heap that has filled up.
            throw full();
        }
    }

    /** Guards a growing set of positions, whose size in bytes only the game knows. */
    void requireRoom() {
        if (usedShare() > 0.8) {
            System.gc();
            // The gap between the two marks keeps a game that nearly fits from collecting at every step.
            if (usedShare() > 0.7) {
                throw full();
            }
        }
    }

    /** Returns how much is used of the room that the rest of the program leaves. */
    private double usedShare() {
        Runtime runtime = Runtime.getRuntime();
        long used = runtime.totalMemory() - runtime.freeMemory();
        others = Math.min(others, used);
        return (double) (used - others) / (runtime.maxMemory() - others);
    }

    private static TooLargeException full() {
        long megabytes = Runtime.getRuntime().maxMemory() >> 20;
        return new TooLargeException(
                "the game does not fit in a heap of " + megabytes + " MB: it is too large, or endless");
    }
}
