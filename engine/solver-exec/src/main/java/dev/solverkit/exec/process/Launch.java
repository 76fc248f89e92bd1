package dev.solverkit.exec.process;

import dev.solverkit.core.Limits;
import java.io.File;
import java.nio.file.Path;
import java.util.List;

/**
 * How to start a process.
 *
 * @param command the program and its arguments, in which nothing is expanded
 * @param platform its environment is the whole environment of the process
 * @param input the file for standard input, or {@link #PIPE}
 * @param stackBytes how large the main thread's stack may grow
 */
public record Launch(
        List<String> command, Path folder, Platform platform, Path input, long stackBytes, Confinement confinement) {
    public static final Path NO_INPUT = Path.of(File.separatorChar == '/' ? "/dev/null" : "NUL");

    /** As the input, it asks for a pipe, to which {@link Running#input} writes. */
    public static final Path PIPE = Path.of("");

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
