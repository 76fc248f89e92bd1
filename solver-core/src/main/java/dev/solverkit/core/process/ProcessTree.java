package dev.solverkit.core.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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

    private static final long NANOS_PER_TICK = 10_000_000;
    private static final long MAX_KILL_NANOS = 5_000_000_000L;

    static {
        UNRELATED.addAll(list(""));
    }

    /** The fields of a {@code stat} file that matter here. Its CPU time includes the children that it waited for. */
    private record Stat(int pid, boolean runnable, int parent, int session, long cpuNanos) {
        static Optional<Stat> of(String folder) {
            String line = read(folder + "/stat");
            // The second field is the program's name, which may hold anything.
            String[] fields = line.substring(line.lastIndexOf(')') + 1).split(" ", 17);
            if (fields.length < 17) {
                return Optional.empty();
            }
            long ticks = 0;
            for (int field = 12; field < 16; field++) {
                ticks += Long.parseLong(fields[field]);
            }
            return Optional.of(new Stat(
                    Integer.parseInt(line.substring(0, line.indexOf(' '))),
                    fields[1].equals("R"),
                    Integer.parseInt(fields[2]),
                    Integer.parseInt(fields[4]),
                    ticks * NANOS_PER_TICK));
        }
    }

    private final int root;
    private final int session;
    private final String mark;

    /** The members at the last look. One that has ended since has no environment any more. */
    private Set<Integer> known = Set.of();

    private Sample orphans = Sample.NONE;

    ProcessTree(int root, int session, String mark) {
        this.root = root;
        this.session = session;
        this.mark = mark;
    }

    /** Returns the name of a variable to set in the environment of a tree's first process. */
    static String newMark() {
        return MARKS + TREES.incrementAndGet();
    }

    static long peakBytes(int pid) {
        String status = read(pid + "/status");
        int start = status.indexOf("\nVmHWM:");
        return start < 0
                ? 0
                : 1024
                        * Long.parseLong(status.substring(start + 7, status.indexOf("kB", start))
                                .strip());
    }

    synchronized Sample sample() {
        Sample sum = Sample.NONE;
        for (Stat member : members()) {
            int runnable = 0;
            for (String thread : list(member.pid() + "/task")) {
                runnable += Stat.of(member.pid() + "/task/" + thread)
                                .filter(Stat::runnable)
                                .isPresent()
                        ? 1
                        : 0;
            }
            sum = sum.plus(new Sample(member.cpuNanos(), peakBytes(member.pid()), runnable));
        }
        return sum;
    }

    /** Kills every member, again and again, since one may fork while the others die. The root's owner collects it. */
    synchronized void kill() {
        long start = System.nanoTime();
        for (List<Stat> left = members();
                !left.isEmpty() && System.nanoTime() - start < MAX_KILL_NANOS;
                left = members()) {
            Libc.kill(-session, Libc.SIGKILL);
            for (Stat member : left) {
                Libc.kill(member.pid(), Libc.SIGKILL);
                if (member.pid() != root) {
                    Libc.reap(member.pid(), false).ifPresent(exit -> orphans = orphans.plus(exit.used()));
                }
            }
            LockSupport.parkNanos(200_000);
        }
    }

    /** Returns what the members used that no other member waited for. */
    synchronized Sample orphans() {
        return orphans;
    }

    private List<Stat> members() {
        Set<String> ids = new HashSet<>(list(""));
        // An id that is free may come round again.
        UNRELATED.retainAll(ids);
        List<Stat> others = new ArrayList<>();
        for (String id : ids) {
            if (!UNRELATED.contains(id)) {
                Stat.of(id).ifPresent(others::add);
            }
        }
        Map<Integer, Stat> members = new HashMap<>();
        for (int before = -1; members.size() > before; ) {
            before = members.size();
            for (Stat other : others) {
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

    private boolean isMarkedOrphan(Stat process) {
        return process.parent() == HOST && read(process.pid() + "/environ").contains(mark + "=");
    }

    private static List<String> list(String folder) {
        String[] ids = new File("/proc", folder).list((parent, name) -> Character.isDigit(name.charAt(0)));
        return ids == null ? List.of() : Arrays.asList(ids);
    }

    private static String read(String file) {
        try (InputStream in = new FileInputStream("/proc/" + file)) {
            return new String(in.readAllBytes(), ISO_8859_1);
        } catch (IOException e) {
            // The process has ended, or belongs to another user.
            return "";
        }
    }
}
