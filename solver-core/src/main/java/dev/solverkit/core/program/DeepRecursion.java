package dev.solverkit.core.program;

import dev.solverkit.core.Limits;
import dev.solverkit.core.process.Running;
import dev.solverkit.core.process.Usage;
import java.util.List;

/**
 * Notices that a JVM has gone deep into a recursion, so that it can be started again with flags for that.
 *
 * <p>The JIT compiles a method on the way down, before its base case has ever been taken, and leaves that case out. Each
 * frame is then deoptimised on the way up, and a search 1,000,000 deep takes seconds. The flags that prevent this make
 * other code slower, {@code Scanner} by a third, so only a run that needs them gets them.
 */
final class DeepRecursion {
    static final List<String> FLAGS = List.of("-XX:PerMethodTrapLimit=0", "-XX:PerBytecodeTrapLimit=0");

    /** About 100,000 frames. */
    private static final long DEEP_BYTES = 4 * Limits.MEGABYTE;

    private final Running jvm;
    private long peakAtLastLook;
    private boolean seen;

    DeepRecursion(Running jvm) {
        this.jvm = jvm;
    }

    /** Tells whether every JVM has to get the flags, because this system cannot notice a deep recursion. */
    static boolean isAssumed() {
        return !Running.isMeasured();
    }

    /** Looks at the stacks, which is slow, if the JVM has grown by enough. */
    boolean look(Usage usage) {
        if (usage.peakBytes() >= peakAtLastLook + DEEP_BYTES) {
            peakAtLastLook = usage.peakBytes();
            seen |= jvm.threadStackBytes() >= DEEP_BYTES;
        }
        return seen;
    }

    boolean wasSeen() {
        return seen;
    }
}
