package dev.solverkit.exec.plugin;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Tracks the threads that are started in the current thread group after this object is created. */
final class StartedThreads {
    private static final int POLL_MILLIS = 5;

    /**
     * A thread must look idle this many times in a row, since one that was just handed a task looks idle for a moment.
     */
    private static final int IDLE_POLLS = 3;

    private final ThreadGroup group = Thread.currentThread().getThreadGroup();
    private final List<Thread> earlier = all();

    /** Waits for the threads as a JVM does before it exits, but not for an idle thread pool or timer. */
    void await(BooleanSupplier giveUp) throws InterruptedException {
        for (int idlePolls = 0; idlePolls < IDLE_POLLS; ) {
            List<Thread> now = all();
            // The fast path: nearly every call starts no thread, and --each-line makes millions of calls.
            if (now.equals(earlier)) {
                return;
            }
            List<Thread> started = now.stream()
                    .filter(thread -> !thread.isDaemon() && !earlier.contains(thread))
                    .toList();
            if (started.isEmpty() || giveUp.getAsBoolean()) {
                return;
            }
            Optional<Thread> busy =
                    started.stream().filter(thread -> !isIdle(thread)).findFirst();
            idlePolls = busy.isPresent() ? 0 : idlePolls + 1;
            Thread.interrupted();
            busy.orElse(started.get(0)).join(POLL_MILLIS);
        }
    }

    private List<Thread> all() {
        for (int capacity = 8; ; capacity *= 2) {
            Thread[] threads = new Thread[capacity];
            int count = group.enumerate(threads);
            if (count < capacity) {
                return Arrays.asList(Arrays.copyOf(threads, count));
            }
        }
    }

    private static boolean isIdle(Thread thread) {
        Thread.State state = thread.getState();
        if (state != Thread.State.WAITING && state != Thread.State.TIMED_WAITING) {
            return false;
        }
        // An idle thread's stack has only the JDK's code that waits for a task, and none of the solver's.
        StackTraceElement[] frames = thread.getStackTrace();
        return Arrays.stream(frames).allMatch(frame -> frame.getModuleName() != null)
                && Arrays.stream(frames).anyMatch(frame -> frame.getMethodName().matches("getTask|mainLoop"));
    }
}
