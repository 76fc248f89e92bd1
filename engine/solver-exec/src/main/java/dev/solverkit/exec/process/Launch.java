package dev.solverkit.exec.process;

import dev.solverkit.core.Limits;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * How to start a process.
 *
 * @param command the program and its arguments, in which nothing is expanded
 * @param platform its environment is the whole environment of the process
 * @param input the file for standard input; without one, standard input is a pipe that {@link Running#input} writes to
 * @param stackBytes how large the main thread's stack may grow
 */
public record Launch(
        List<String> command, Path folder, Platform platform, Optional<Path> input, long stackBytes, Spawner spawner) {
    public static final Path NO_INPUT = Path.of(File.separatorChar == '/' ? "/dev/null" : "NUL");

    /** The name of the launching shell, which starts its message if it cannot run the program. */
    static final String SHELL_NAME = "solverkit-launch";

    /**
     * The C library gives every other thread a stack as large as the limit, and the kernel may refuse more than this.
     */
    private static final long MAX_FINITE_STACK = 2048 * Limits.MEGABYTE;

    /** Returns shell commands that set the limits of the process, as far as the system allows. */
    String shellLimits() {
        String stack = stackBytes > MAX_FINITE_STACK ? "unlimited" : String.valueOf(stackBytes / 1024);
        return "ulimit -c 0; ulimit -S -s " + stack + " 2>/dev/null || ulimit -S -s \"$(ulimit -H -s)\"; ";
    }
}
