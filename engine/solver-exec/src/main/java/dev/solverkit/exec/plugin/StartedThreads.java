package dev.solverkit.exec.plugin;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** The threads that are started in the current thread's group from now on. */
final class StartedThreads {
    private static final int LOOK_MILLIS = 5;

    /** A thread that has just been handed a task still looks idle for a moment. */
    private static final int IDLE_LOOKS = 3;

    private final ThreadGroup group = Thread.currentThread().getThreadGroup();
    private final List<Thread> earlier = all();

    /** Waits for them as a JVM does before it ends, but not for a pool or a timer that has nothing to do. */
    void await(BooleanSupplier giveUp) throws InterruptedException {
        for (int idleLooks = 0; idleLooks < IDLE_LOOKS; ) {
            List<Thread> now = all();
            // Nearly every call starts none, and --each-line makes millions of calls.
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
            idleLooks = busy.isPresent() ? 0 : idleLooks + 1;
            Thread.interrupted();
            busy.orElse(started.get(0)).join(LOOK_MILLIS);
        }
    }

    private List<Thread> all() {
        for (int room = 8; ; room *= 2) {
            Thread[] threads = new Thread[room];
            int count = group.enumerate(threads);
            if (count < room) {
                return Arrays.asList(Arrays.copyOf(threads, count));
            }
        }
    }

    private static boolean isIdle(Thread thread) {
        Thread.State state = thread.getState();
        if (state != Thread.State.WAITING && state != Thread.State.TIMED_WAITING) {
            return false;
        }
        // Its stack holds only the JDK's own waiting for a task, and none of the solver's code.
        StackTraceElement[] frames = thread.getStackTrace();
        return Arrays.stream(frames).allMatch(frame -> frame.getModuleName() != null)
                && Arrays.stream(frames).anyMatch(frame -> frame.getMethodName().matches("getTask|mainLoop"));
    }
}
