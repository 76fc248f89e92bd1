package dev.solverkit.exec.jvm;

import dev.solverkit.core.Limits;
import dev.solverkit.core.Log;
import dev.solverkit.core.Verdict;
import dev.solverkit.exec.process.Platform;
import dev.solverkit.exec.process.Usage;
import dev.solverkit.exec.program.Execution;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;

/**
 * Watches one run of a JVM for deep recursion, so that the run can be repeated with flags that suit it.
 *
 * <p>The JIT compiles a recursive method on the way down, before its base case has ever run, and leaves that case out.
 * Each frame is then deoptimised on the way up, and a search 1,000,000 deep takes seconds. The flags that prevent this
 * slow other code, {@code Scanner} by a third, so only a run that needs them gets them.
 *
 * <p>Each garbage collection scans the whole stack, so an endless recursion that allocates runs out of time long before
 * it runs out of stack. A run whose stack is still growing at its time limit is therefore repeated with few
 * collections, to see how it ends.
 */
public final class DeepRecursion {
    /** About 100,000 frames. */
    private static final long DEEP_BYTES = 4 * Limits.MEGABYTE;

    private static final long ENDLESS_MILLIS = 20_000;
    private static final long ENDLESS_YOUNG_MB = 1024;

    public enum Depth {
        SHALLOW,
        DEEP,
        ENDLESS
    }

    public interface Run {
        /**
         * Runs the JVM with the watch's flags and limits, and stops it when {@link DeepRecursion#shouldRestart} says
         * so.
         */
        Execution watchedBy(DeepRecursion watch) throws IOException;
    }

    private final Depth depth;
    private final Limits limits;
    private long peakAtLastCheck;
    private long stackAtHalfTime;
    private boolean hasGoneDeep;
    private boolean isStackStillGrowing;

    public DeepRecursion(Depth depth, Limits limits) {
        this.depth = depth;
        this.limits = depth == Depth.ENDLESS ? Limits.ofTime(ENDLESS_MILLIS).orElse(limits) : limits;
    }

    /** Returns the depth to start with. On a system that cannot measure stacks, every JVM gets the flags. */
    public static Depth assumedOn(Platform platform) {
        return platform.processes().isMeasured() ? Depth.SHALLOW : Depth.DEEP;
    }

    /** Runs the JVM as often as needed, and returns the run that counts. */
    public static Execution run(Depth depth, Limits limits, Run run) throws IOException {
        DeepRecursion watch = new DeepRecursion(depth, limits);
        Execution execution = run.watchedBy(watch);
        if (watch.hasGoneDeep) {
            Log.fallback(DeepRecursion.class, "a JVM that has gone deep", "one with flags for recursion");
            return run(Depth.DEEP, limits, run);
        } else if (execution.verdict() == Verdict.TLE && watch.isStackStillGrowing) {
            Execution end = run.watchedBy(new DeepRecursion(Depth.ENDLESS, limits));
            if (end.verdict() == Verdict.MLE
                    || end.cause().equals(Optional.of(Execution.Cause.thrown(StackOverflowError.class.getName())))) {
                return end.with(execution.usage());
            }
        }
        return execution;
    }

    public Depth depth() {
        return depth;
    }

    public boolean hasGoneDeep() {
        return hasGoneDeep;
    }

    public Limits limits() {
        return limits;
    }

    public List<String> flags() {
        List<String> flags = new ArrayList<>();
        if (depth != Depth.SHALLOW) {
            flags.addAll(List.of("-XX:PerMethodTrapLimit=0", "-XX:PerBytecodeTrapLimit=0"));
        }
        if (depth == Depth.ENDLESS) {
            long heap = ENDLESS_YOUNG_MB + limits.memoryBytes() / Limits.MEGABYTE;
            flags.addAll(List.of("-Xmn" + ENDLESS_YOUNG_MB + "m", "-Xms" + heap + "m", "-Xmx" + heap + "m"));
        }
        return flags;
    }

    /** Tells whether the JVM must start again with the flags. Measuring the stacks is slow, so this measures rarely. */
    public boolean shouldRestart(LongSupplier stackBytes, Usage usage) {
        boolean isOutOfTime = usage.time().compareTo(limits.time()) > 0;
        if (depth == Depth.SHALLOW && (isOutOfTime || usage.peakBytes() >= peakAtLastCheck + DEEP_BYTES)) {
            peakAtLastCheck = usage.peakBytes();
            hasGoneDeep |= stackBytes.getAsLong() >= DEEP_BYTES;
        } else if (depth == Depth.DEEP && isOutOfTime) {
            long stack = stackBytes.getAsLong();
            isStackStillGrowing = stack >= DEEP_BYTES && stack > stackAtHalfTime;
        } else if (depth == Depth.DEEP
                && stackAtHalfTime == 0
                && usage.time().multipliedBy(2).compareTo(limits.time()) > 0) {
            stackAtHalfTime = 1 + stackBytes.getAsLong();
        }
        return hasGoneDeep;
    }
}
