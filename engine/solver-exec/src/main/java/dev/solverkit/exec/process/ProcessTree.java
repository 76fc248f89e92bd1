package dev.solverkit.exec.process;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;

/**
 * A process and all that it started, as Linux shows them in {@code /proc}. A member is in the first one's session, or is
 * a member's child, or is an orphan with the tree's mark in its environment.
 */
final class ProcessTree {
    private static final int HOST = (int) ProcessHandle.current().pid();

    /** The start of the name of each variable that marks a tree of this JVM. */
    static final String MARKS =
            "SOLVER_CHILD_" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + "_";

    private static final AtomicLong TREES = new AtomicLong();

    /** Processes that were there before any tree, and need no look. */
    private static final Set<String> UNRELATED = ConcurrentHashMap.newKeySet();

    /** The first processes of the trees that have not been killed yet. */
    private static final Set<String> ROOTS = ConcurrentHashMap.newKeySet();

    private static final long MAX_KILL_NANOS = 5_000_000_000L;

    static {
        UNRELATED.addAll(ProcFs.processIds());
    }

    private final int root;
    private final int session;
    private final String mark;

    /** The members at the last look. One that has ended since has no environment any more. */
    private Set<Integer> known = Set.of();

    private UsageSample orphans = UsageSample.NONE;

    ProcessTree(int root, int session, String mark) {
        this.root = root;
        this.session = session;
        this.mark = mark;
        ROOTS.add(String.valueOf(root));
    }

    /** Returns the name of a variable to set in the environment of a tree's first process. */
    static String newMark() {
        return MARKS + TREES.incrementAndGet();
    }

    synchronized UsageSample sample() {
        UsageSample sum = UsageSample.NONE;
        for (ProcFs.Stat member : members()) {
            sum = sum.plus(new UsageSample(
                    member.cpuNanos(), ProcFs.peakBytes(member.pid()), ProcFs.runnableThreads(member.pid())));
        }
        return sum;
    }

    synchronized long peakBytesOutsideJvms() {
        return members().stream()
                .mapToInt(ProcFs.Stat::pid)
                .mapToLong(ProcFs::peakBytesUnlessJvm)
                .max()
                .orElse(0);
    }

    /** Kills every member, again and again, since one may fork while the others die. The root's owner collects it. */
    synchronized void kill() {
        ROOTS.remove(String.valueOf(root));
        Libc.kill(-session, Libc.SIGKILL);
        // Whatever is left of it hangs below a child of ours. Mostly there is none, which is far cheaper to see than
        // the members.
        if (ProcFs.children(HOST).filter(ROOTS::containsAll).isPresent()) {
            return;
        }
        long start = System.nanoTime();
        for (List<ProcFs.Stat> left = members();
                !left.isEmpty() && System.nanoTime() - start < MAX_KILL_NANOS;
                left = members()) {
            Libc.kill(-session, Libc.SIGKILL);
            for (ProcFs.Stat member : left) {
                Libc.kill(member.pid(), Libc.SIGKILL);
                if (member.pid() != root) {
                    Libc.reap(member.pid(), false).ifPresent(exit -> orphans = orphans.plus(exit.used()));
                }
            }
            LockSupport.parkNanos(200_000);
        }
    }

    /** Returns what the members used that no other member waited for. */
    synchronized UsageSample orphans() {
        return orphans;
    }

    private List<ProcFs.Stat> members() {
        Set<String> ids = new HashSet<>(ProcFs.processIds());
        // An id that is free may come round again.
        UNRELATED.retainAll(ids);
        List<ProcFs.Stat> others = new ArrayList<>();
        for (String id : ids) {
            if (!UNRELATED.contains(id)) {
                ProcFs.stat(id).ifPresent(others::add);
            }
        }
        Map<Integer, ProcFs.Stat> members = new HashMap<>();
        for (int before = -1; members.size() > before; ) {
            before = members.size();
            for (ProcFs.Stat other : others) {
                if (other.session() == session
                        || known.contains(other.pid())
                        || members.containsKey(other.parent())
                        || (before == 0 && isMarkedOrphan(other))) {
                    members.put(other.pid(), other);
                }
            }
        }
        known = members.keySet();
        return List.copyOf(members.values());
    }

    private boolean isMarkedOrphan(ProcFs.Stat process) {
        return process.parent() == HOST && ProcFs.hasVariable(process.pid(), mark);
    }
}
