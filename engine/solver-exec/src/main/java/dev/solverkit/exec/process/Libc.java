package dev.solverkit.exec.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import dev.solverkit.exec.data.BulkOutput;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.data.Scratch;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The calls into the C library of 64-bit Linux that the JDK lacks. */
final class Libc {
    static final int SIGKILL = 9;

    private static final int EINTR = 4;
    private static final int WNOHANG = 1;
    private static final int POLLIN = 1;
    private static final int CPUCLOCK_SCHED = 2;
    private static final int O_NONBLOCK = 0x800;
    private static final int O_CLOEXEC = 0x80000;
    private static final int PR_SET_CHILD_SUBREAPER = 36;
    private static final short POSIX_SPAWN_SETSIGMASK = 0x08;
    private static final short POSIX_SPAWN_SETSID = 0x80;

    /** More than any of the C library's opaque structures needs. */
    private static final int STRUCTURE_BYTES = 1024;

    private static final Charset NATIVE_CHARSET = Charset.forName(System.getProperty("native.encoding"));

    /**
     * Whether these calls work here. If they do, this JVM is now a subreaper: it adopts the orphans of its descendants.
     */
    static final boolean AVAILABLE = link();

    /** How a process ended, and what it used together with the children that it waited for. */
    record Exit(int code, UsageSample used) {}

    /** A shell in a session of its own, with our ends of the pipes to its three standard streams. */
    record Shell(int pid, int input, int output, int errors) {}

    /** A file that is readable while it is raised, so that a thread can wait for it together with a pipe. */
    record Flag(int file) {
        static Flag create() throws IOException {
            int file = eventfd(0, O_CLOEXEC | O_NONBLOCK);
            if (file < 0) {
                throw new IOException("no process could be started: " + lastError());
            }
            return new Flag(file);
        }

        void raise() {
            eventfd_write(file, 1);
        }

        void lower() {
            read(file, new byte[Long.BYTES], Long.BYTES);
        }
    }

    private Libc() {}

    /** Starts {@code /bin/sh -c} with the arguments. It inherits no other open file. */
    static Shell startShell(List<String> arguments, Map<String, String> environment, Confinement confinement)
            throws IOException {
        List<String> words = new ArrayList<>(List.of("sh", "-c"));
        words.addAll(arguments);
        List<String> variables = new ArrayList<>();
        environment.forEach((name, value) -> variables.add(name + "=" + value));
        int[] input = pipe();
        int[] output = pipe();
        int[] errors = pipe();
        try (Memory actions = new Memory(STRUCTURE_BYTES);
                Memory attributes = new Memory(STRUCTURE_BYTES);
                Memory argv = strings(words);
                Memory envp = strings(variables)) {
            posix_spawn_file_actions_init(actions);
            posix_spawn_file_actions_adddup2(actions, input[0], 0);
            posix_spawn_file_actions_adddup2(actions, output[1], 1);
            posix_spawn_file_actions_adddup2(actions, errors[1], 2);
            closeOthers(actions);
            // The mask is empty, which unblocks the signals that the JVM blocks.
            posix_spawnattr_init(attributes);
            posix_spawnattr_setflags(attributes, (short) (POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK));
            int[] pid = new int[1];
            int error = confinement.start(() -> posix_spawn(pid, "/bin/sh", actions, attributes, argv, envp));
            posix_spawn_file_actions_destroy(actions);
            closeAll(input[0], output[1], errors[1]);
            if (error != 0) {
                closeAll(input[1], output[0], errors[0]);
                throw new IOException("no process could be started: " + strerror(error));
            }
            return new Shell(pid[0], input[1], output[0], errors[0]);
        }
    }

    /**
     * Reaps a child process. Returns none if it is not our child, or if it is still running and {@code wait} is false.
     */
    static Optional<Exit> reap(int pid, boolean wait) {
        int[] status = new int[1];
        long[] rusage = new long[18];
        int reaped;
        do {
            reaped = wait4(pid, status, wait ? 0 : WNOHANG, rusage);
        } while (reaped < 0 && Native.getLastError() == EINTR);
        int signal = status[0] & 0x7F;
        long micros = (rusage[0] + rusage[2]) * 1_000_000 + rusage[1] + rusage[3];
        UsageSample used = new UsageSample(micros * 1000, rusage[4] * 1024, 0);
        return reaped == pid
                ? Optional.of(new Exit(signal == 0 ? status[0] >> 8 & 0xFF : 128 + signal, used))
                : Optional.empty();
    }

    /** Returns the CPU time of a process, or 0 if it has ended. */
    static long cpuNanos(int pid) {
        long[] time = new long[2];
        // Linux encodes the process in the id of its CPU clock.
        return clock_gettime(~pid << 3 | CPUCLOCK_SCHED, time) == 0 ? time[0] * 1_000_000_000 + time[1] : 0;
    }

    /** Writes to a pipe. If its reader is gone, nobody needs the bytes, and they are dropped. */
    static void send(int pipe, byte[] bytes) {
        for (byte[] rest = bytes; rest.length > 0; ) {
            int count = (int) write(pipe, rest, rest.length);
            if (count < 0 && Native.getLastError() != EINTR) {
                return;
            }
            rest = Arrays.copyOfRange(rest, Math.max(0, count), rest.length);
        }
    }

    /** A stream that owns the writing end of a pipe. */
    static final class PipeWriter extends BulkOutput {
        private final int pipe;
        private boolean closed;

        PipeWriter(int pipe) {
            this.pipe = pipe;
        }

        @Override
        public synchronized void write(byte[] bytes, int offset, int length) {
            if (!closed) {
                send(pipe, Arrays.copyOfRange(bytes, offset, offset + length));
            }
        }

        @Override
        public synchronized void close() {
            if (!closed) {
                closed = true;
                closeAll(pipe);
            }
        }
    }

    /** Returns a stream of a pipe, which also ends when the pipe is empty and the flag is raised. It does not own the pipe. */
    static InputStream reading(int pipe, Flag isOver) {
        return new InputStream() {
            @Override
            public int read() throws IOException {
                byte[] one = new byte[1];
                return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
            }

            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                byte[] bytes = offset == 0 ? into : new byte[length];
                int count = receive(pipe, bytes, length, isOver.file(), -1);
                System.arraycopy(bytes, 0, into, offset, count);
                return count == 0 && length > 0 ? -1 : count;
            }
        };
    }

    /** Returns the ASCII text that is in a pipe, or is the first to arrive before the timeout. */
    static String readWaiting(int pipe, int maxBytes, int timeoutMillis) throws IOException {
        byte[] bytes = new byte[maxBytes];
        return new String(bytes, 0, receive(pipe, bytes, maxBytes, -1, timeoutMillis), UTF_8);
    }

    /** Reads from a pipe. Returns 0 at its end, after the timeout, or if only the other file can be read. */
    private static int receive(int pipe, byte[] into, int length, int other, int timeoutMillis) throws IOException {
        // Each pair is a struct pollfd: the file, then the wanted and the returned events as two shorts. The kernel
        // looks at the pipe last, and so sees all that was written before the other file became readable.
        int wanted = ByteOrder.nativeOrder().equals(ByteOrder.LITTLE_ENDIAN) ? POLLIN : POLLIN << Short.SIZE;
        int[] files = {other, wanted, pipe, wanted};
        while (true) {
            int count =
                    poll(files, 2, timeoutMillis) < 0 ? -1 : files[3] == wanted ? 0 : (int) read(pipe, into, length);
            if (count >= 0) {
                return count;
            } else if (Native.getLastError() != EINTR) {
                throw new IOException(lastError());
            }
        }
    }

    static String lastError() {
        return strerror(Native.getLastError());
    }

    static byte[] string(String text) {
        return (text + "\0").getBytes(NATIVE_CHARSET);
    }

    static void closeAll(int... files) {
        for (int file : files) {
            close(file);
        }
    }

    /**
     * Closes all descriptors above 2 in the child. From version 2.34, glibc does that in one step. Listing them takes
     * longer than the start itself.
     */
    private static void closeOthers(Memory actions) {
        if (CloseFrom.AVAILABLE) {
            CloseFrom.posix_spawn_file_actions_addclosefrom_np(actions, 3);
            return;
        }
        for (String open : requireNonNullElse(new File("/proc/self/fd").list(), new String[0])) {
            if (Integer.parseInt(open) > 2) {
                posix_spawn_file_actions_addclose(actions, Integer.parseInt(open));
            }
        }
    }

    private static final class CloseFrom {
        static final boolean AVAILABLE = link();

        private static boolean link() {
            try {
                Native.register(CloseFrom.class, NativeLibrary.getProcess());
                return true;
            } catch (LinkageError e) {
                return false;
            }
        }

        static native int posix_spawn_file_actions_addclosefrom_np(Pointer actions, int lowest);
    }

    /** Returns a C array of strings in one block of memory. JNA would allocate each string separately. */
    private static Memory strings(List<String> strings) {
        byte[] text = string(String.join("\0", strings));
        long[] pointers = new long[strings.size() + 1];
        Memory block = new Memory((long) Long.BYTES * pointers.length + text.length);
        long start = Pointer.nativeValue(block) + (long) Long.BYTES * pointers.length;
        for (int index = 0, at = 0; index < strings.size(); index++) {
            pointers[index] = start + at;
            at += strings.get(index).getBytes(NATIVE_CHARSET).length + 1;
        }
        block.write(0, pointers, 0, pointers.length);
        block.write((long) Long.BYTES * pointers.length, text, 0, text.length);
        return block;
    }

    private static int[] pipe() throws IOException {
        int[] ends = new int[2];
        if (pipe2(ends, O_CLOEXEC) != 0) {
            throw new IOException("no pipe could be made: " + lastError());
        }
        return ends;
    }

    private static boolean link() {
        if (!new File("/proc/self/task").isDirectory()
                || !System.getProperty("os.arch").matches(".*64(le)?")) {
            return false;
        }
        // Left alone, JNA would start ldconfig, and follow a relative XDG_CACHE_HOME to unpack itself.
        Map<String, String> settings = new HashMap<>(Map.of("jna.platform.library.path", ""));
        try (Scratch spare = new Scratch()) {
            Path folder = Folders.cache().filter(Files::isWritable).orElse(spare.newFolder());
            settings.put("jna.tmpdir", folder.toString());
            settings.keySet().removeAll(System.getProperties().stringPropertyNames());
            System.getProperties().putAll(settings);
            try {
                Native.register(Libc.class, NativeLibrary.getProcess());
            } finally {
                settings.keySet().forEach(System::clearProperty);
            }
            return prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) == 0;
        } catch (IOException | LinkageError e) {
            return false;
        }
    }

    static native int kill(int pid, int signal);

    private static native int clock_gettime(int clock, long[] time);

    private static native int close(int file);

    private static native int eventfd(int value, int flags);

    private static native int eventfd_write(int file, long value);

    private static native int poll(int[] files, long count, int timeoutMillis);

    private static native int pipe2(int[] ends, int flags);

    private static native int posix_spawn(
            int[] pid, String path, Pointer actions, Pointer attributes, Pointer argv, Pointer envp);

    private static native int posix_spawn_file_actions_addclose(Pointer actions, int file);

    private static native int posix_spawn_file_actions_adddup2(Pointer actions, int file, int target);

    private static native int posix_spawn_file_actions_destroy(Pointer actions);

    private static native int posix_spawn_file_actions_init(Pointer actions);

    private static native int posix_spawnattr_init(Pointer attributes);

    private static native int posix_spawnattr_setflags(Pointer attributes, short flags);

    static native int open(byte[] path, int flags);

    static native long syscall(long number, long first, long second, long third, long fourth);

    static native int prctl(int option, long second, long third, long fourth, long fifth);

    private static native long read(int file, byte[] into, long length);

    private static native String strerror(int error);

    private static native int wait4(int pid, int[] status, int options, long[] rusage);

    private static native long write(int file, byte[] bytes, long length);
}
