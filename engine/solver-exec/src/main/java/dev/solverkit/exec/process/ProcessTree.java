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
 * A process and all that it started, as Linux shows them in {@code /proc}. A process is a member if it is in the root's
 * session, is the child of a member, or is an orphan with this tree's marker variable in its environment.
 */
final class ProcessTree {
    private static final int HOST = (int) ProcessHandle.current().pid();

    /** The prefix of the marker variables of all this JVM's trees. */
    static final String MARKER_PREFIX =
            "SOLVER_CHILD_" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + "_";

    private static final AtomicLong TREES = new AtomicLong();

    /** Processes that existed before any tree, and so need not be examined. */
    private static final Set<String> UNRELATED = ConcurrentHashMap.newKeySet();

    /** The roots of the trees that have not ended yet. */
    private static final Set<String> ROOTS = ConcurrentHashMap.newKeySet();

    /** Our own shells, which belong to no tree although they may share a tree's session. */
    private static final Set<String> IDLE = ConcurrentHashMap.newKeySet();

    private static final long MAX_KILL_NANOS = 5_000_000_000L;

    static {
        UNRELATED.addAll(ProcFs.processIds());
    }

    private final int root;
    private final int session;
    private final String marker;

    /** The members at the last scan. A member that has ended since then has no environment to recognise it by. */
    private Set<Integer> known = Set.of();

    private UsageSample orphans = UsageSample.NONE;

    ProcessTree(int root, int session, String marker) {
        this.root = root;
        this.session = session;
        this.marker = marker;
        ROOTS.add(String.valueOf(root));
        setIdle(root, false);
    }

    /** Notes whether a process is one of our own shells, which runs no program. */
    static void setIdle(int pid, boolean isIdle) {
        if (isIdle) {
            IDLE.add(String.valueOf(pid));
        } else {
            IDLE.remove(String.valueOf(pid));
        }
    }

    int root() {
        return root;
    }

    /** Returns the name of a new marker variable, to set in the environment of a tree's root. */
    static String newMarker() {
        return MARKER_PREFIX + TREES.incrementAndGet();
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

    /** Tells whether no member is left, once the caller has reaped the root. */
    synchronized boolean hasEnded() {
        ROOTS.remove(String.valueOf(root));
        // Any survivor descends from a child of this JVM. Usually we have no unknown child, which is far cheaper to
        // check than the members.
        return ProcFs.children(HOST)
                        .filter(children -> children.stream().allMatch(id -> IDLE.contains(id) || ROOTS.contains(id)))
                        .isPresent()
                || members().isEmpty();
    }

    /** Kills the session, and every member repeatedly, since one may fork while the others die. The caller reaps the root. */
    synchronized void kill() {
        ROOTS.remove(String.valueOf(root));
        Libc.kill(-session, Libc.SIGKILL);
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

    /** Returns the usage of the members that no other member waited for. */
    synchronized UsageSample orphans() {
        return orphans;
    }

    private List<ProcFs.Stat> members() {
        Set<String> ids = new HashSet<>(ProcFs.processIds());
        // A free id may be reused.
        UNRELATED.retainAll(ids);
        List<ProcFs.Stat> others = new ArrayList<>();
        for (String id : ids) {
            if (!UNRELATED.contains(id) && !IDLE.contains(id)) {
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
                        || (before == 0 && isOrphanWithMarker(other))) {
                    members.put(other.pid(), other);
                }
            }
        }
        known = members.keySet();
        return List.copyOf(members.values());
    }

    private boolean isOrphanWithMarker(ProcFs.Stat process) {
        return process.parent() == HOST && ProcFs.hasVariable(process.pid(), marker);
    }
}
