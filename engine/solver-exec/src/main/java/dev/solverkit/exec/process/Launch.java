package dev.solverkit.exec.process;

import dev.solverkit.core.Limits;
import java.io.File;
import java.nio.file.Path;
import java.util.List;

/**
 * How to start a process.
 *
 * @param command the program and its arguments, of which nothing is expanded
 * @param platform with all of its variables
 * @param input the file for standard input
 * @param stackBytes how far its main thread's stack may grow
 */
public record Launch(
        List<String> command, Path folder, Platform platform, Path input, long stackBytes, Confinement confinement) {
    public static final Path NO_INPUT = Path.of(File.separatorChar == '/' ? "/dev/null" : "NUL");

    /** Stands for a pipe, to which {@link Running#input} writes. */
    public static final Path PIPE = Path.of("");

    /** The name under which the starting shell reports that it could not run the program. */
    static final String SHELL_NAME = "solverkit-launch";

    /** The C library gives each further thread a stack as large as this limit, which the kernel may refuse. */
    private static final long MAX_FINITE_STACK = 2048 * Limits.MEGABYTE;

    /** Returns shell commands that set the limits of the process, as far as the system allows. */
    String shellLimits() {
        String stack = stackBytes > MAX_FINITE_STACK ? "unlimited" : String.valueOf(stackBytes / 1024);
        return "ulimit -c 0; ulimit -S -s " + stack + " 2>/dev/null || ulimit -S -s \"$(ulimit -H -s)\"; ";
    }
}
