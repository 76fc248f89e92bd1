package dev.solverkit.exec.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Reads Linux's {@code /proc}. For a process that has ended or belongs to another user, each method returns nothing or
 * 0.
 */
final class ProcFs {
    private static final long NANOS_PER_TICK = 10_000_000;
    private static final long MAX_GUARD_BYTES = 512 << 10;

    /** The device and the inode of a region that maps no file. */
    private static final String NO_FILE = " 00:00 0";

    /** The fields of a {@code stat} file that matter here. The CPU time includes the children that were waited for. */
    record Stat(int pid, boolean runnable, int parent, int session, long cpuNanos) {}

    private ProcFs() {}

    static List<String> processIds() {
        return numbersIn("");
    }

    /** Reads the {@code stat} file in the folder of a process or a thread. */
    static Optional<Stat> stat(String folder) {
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

    static int runnableThreads(int pid) {
        int runnable = 0;
        for (String thread : numbersIn(pid + "/task")) {
            runnable += stat(pid + "/task/" + thread).filter(Stat::runnable).isPresent() ? 1 : 0;
        }
        return runnable;
    }

    static long peakBytes(int pid) {
        return kilobytesAfter("\nVmHWM:", read(pid + "/status"), 0);
    }

    /** Reads the memory map first: a JVM that has just ended has no map, and then has no peak either. */
    static long peakBytesUnlessJvm(int pid) {
        return read(pid + "/maps").contains("/libjvm.so") ? 0 : peakBytes(pid);
    }

    static long threadStackBytes(int pid) {
        return threadStackBytes(read(pid + "/smaps"));
    }

    /**
     * Returns the size of the largest thread stack in the text of {@code smaps}. Linux does not label thread stacks,
     * but each lies right above a small inaccessible guard region. A stack also maps no file, unlike the class archive
     * that JDK 25 keeps above such a guard.
     */
    static long threadStackBytes(String regions) {
        long most = 0;
        for (int guard = regions.indexOf(" ---p "); guard >= 0; guard = regions.indexOf(" ---p ", guard + 1)) {
            int next = regions.indexOf("\nVmFlags:", guard);
            int size = regions.indexOf("\nSize:", next);
            if (next >= 0
                    && size >= 0
                    && regions.substring(next, size).contains(NO_FILE)
                    && kilobytesAfter("\nSize:", regions, guard) <= MAX_GUARD_BYTES) {
                most = Math.max(most, kilobytesAfter("\nAnonymous:", regions, next));
            }
        }
        return most;
    }

    /**
     * Returns the children of a process's main thread, which is the one that adopts orphans. Returns none if this
     * kernel does not list children.
     */
    static Optional<List<String>> children(int pid) {
        try (InputStream in = new FileInputStream("/proc/" + pid + "/task/" + pid + "/children")) {
            String ids = new String(in.readAllBytes(), ISO_8859_1);
            return Optional.of(ids.isEmpty() ? List.of() : List.of(ids.split(" ")));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    static boolean hasVariable(int pid, String name) {
        return read(pid + "/environ").contains(name + "=");
    }

    private static long kilobytesAfter(String label, String text, int from) {
        int start = text.indexOf(label, from);
        return start < 0
                ? 0
                : 1024
                        * Long.parseLong(text.substring(start + label.length(), text.indexOf("kB", start))
                                .strip());
    }

    private static List<String> numbersIn(String folder) {
        String[] ids = new File("/proc", folder).list((parent, name) -> Character.isDigit(name.charAt(0)));
        return ids == null ? List.of() : Arrays.asList(ids);
    }

    private static String read(String file) {
        try (InputStream in = new FileInputStream("/proc/" + file)) {
            return new String(in.readAllBytes(), ISO_8859_1);
        } catch (IOException e) {
            return "";
        }
    }
}
