package dev.solverkit.exec.process;

import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntSupplier;

/**
 * A rule set for Linux's Landlock, which needs no privileges. Each version of Landlock can deny more, so the rules
 * depend on the kernel's version.
 */
final class Landlock implements Closeable {
    private static final long CREATE_RULESET = 444;
    private static final long ADD_RULE = 445;
    private static final long RESTRICT_SELF = 446;
    private static final int PR_SET_NO_NEW_PRIVS = 38;
    private static final int O_PATH_CLOEXEC = 0x200000 | 0x80000;

    /** The version of Landlock, which is 0 or less if the system has none. */
    static final long VERSION = Libc.AVAILABLE ? Libc.syscall(CREATE_RULESET, 0, 0, 1, 0) : 0;

    private static final long WRITE_FILE = 1 << 1;
    private static final long READ_FILE = 1 << 2;

    /** The rights to create and to remove each kind of entry. */
    private static final long CHANGE_FOLDER = 0x1FF << 4;

    private static final long MAKE_DEVICE = 1 << 6 | 1 << 11;
    private static final long MOVE = VERSION >= 2 ? 1 << 13 : 0;
    private static final long TRUNCATE = VERSION >= 3 ? 1 << 14 : 0;
    private static final long BIND_AND_CONNECT_TCP = VERSION >= 4 ? 3 : 0;
    private static final long SIGNAL_OTHERS = VERSION >= 6 ? 2 : 0;

    private static final long FILE_RIGHTS = READ_FILE | WRITE_FILE | TRUNCATE;
    private static final long FOLDER_RIGHTS = FILE_RIGHTS | CHANGE_FOLDER | MOVE;

    private final int ruleset;
    private boolean closed;

    /** Paths that do not exist are skipped. */
    Landlock(List<Path> writable, List<Path> readable, boolean online) throws IOException {
        try (Memory structure = new Memory(3L * Long.BYTES)) {
            structure.write(0, new long[] {FOLDER_RIGHTS, online ? 0 : BIND_AND_CONNECT_TCP, SIGNAL_OTHERS}, 0, 3);
            ruleset = (int) Libc.syscall(CREATE_RULESET, Pointer.nativeValue(structure), structure.size(), 0, 0);
            if (ruleset < 0) {
                throw new IOException("no program could be confined: " + Libc.lastError());
            }
            writable.forEach(path ->
                    allow(path, Files.isDirectory(path) ? FOLDER_RIGHTS & ~MAKE_DEVICE : FILE_RIGHTS, structure));
            readable.forEach(path -> allow(path, READ_FILE, structure));
        }
    }

    /**
     * Makes a call under these rules, and returns its result or an error number. The rules bind the calling thread
     * forever, along with all that it starts, so the call gets a thread of its own.
     */
    int within(IntSupplier call) {
        return CompletableFuture.supplyAsync(
                        () -> Libc.prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0
                                        && Libc.syscall(RESTRICT_SELF, ruleset, 0, 0, 0) == 0
                                ? call.getAsInt()
                                : Native.getLastError(),
                        work -> new Thread(work, "solver confinement").start())
                .join();
    }

    @Override
    public synchronized void close() {
        if (!closed) {
            closed = true;
            Libc.closeAll(ruleset);
        }
    }

    private void allow(Path path, long rights, Memory structure) {
        int file = Libc.open(Libc.string(path.toString()), O_PATH_CLOEXEC);
        if (file >= 0) {
            structure.setLong(0, rights);
            structure.setInt(Long.BYTES, file);
            Libc.syscall(ADD_RULE, ruleset, 1, Pointer.nativeValue(structure), 0);
            Libc.closeAll(file);
        }
    }
}
