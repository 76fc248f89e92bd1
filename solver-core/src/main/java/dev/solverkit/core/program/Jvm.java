package dev.solverkit.core.program;

import dev.solverkit.core.Limits;
import dev.solverkit.core.plugin.Invocation;
import dev.solverkit.core.worker.WorkerMain;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** How every JVM that solves is started, so that a plugin, a source, a jar and a command get the same treatment. */
final class Jvm {
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    static final String OUT_OF_MEMORY = "java.lang.OutOfMemoryError";

    /** How the JVM starts its report of an exception that ended a thread. */
    static final String UNCAUGHT = "Exception in thread \"";

    /** Variables that could override the limits or the locale. */
    static final Set<String> OPTION_VARIABLES = Set.of("JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS");

    private static final Pattern LAUNCHER = Pattern.compile("(?s)(.*[/\\\\])?java(\\.exe)?");
    private static final Pattern HEAP_OPTION = Pattern.compile("-Xm[xsn]\\d+\\w?|-XX:[+-]Use\\w+GC");
    private static final long MAX_STACK_BYTES = 1024 * Limits.MEGABYTE;
    private static final long MAX_INITIAL_HEAP_BYTES = 1024 * Limits.MEGABYTE;

    private Jvm() {}

    static boolean isJava(List<String> command) {
        return LAUNCHER.matcher(command.get(0)).matches();
    }

    /** Returns what starts a worker JVM for a class. */
    static WorkerProcess.Starter worker(String className, List<Path> classPath, List<String> flags) {
        return (socket, limits, files) -> {
            List<String> command =
                    new ArrayList<>(List.of(JAVA, "-cp", OwnJars.classPathOfWorker(), WorkerMain.class.getName()));
            Stream.concat(
                            Stream.of(socket, files.resolve("output"), limits.outputBytes(), className),
                            classPath.stream())
                    .forEach(argument -> command.add(argument.toString()));
            return limited(command, limits, flags, files);
        };
    }

    /** Returns a {@code java} command that keeps the limits. A heap that it asks for itself gives way to them. */
    static List<String> limited(List<String> command, Limits limits, List<String> flags, Path files) {
        long memory = limits.memoryBytes();
        // The old generation has nearly the whole limit, so that one array can fill it.
        long young = Math.max(Limits.MEGABYTE, memory / 16);
        long heap = memory + young * 3 / 4;
        List<String> limited = new ArrayList<>(List.of(
                command.get(0),
                // A user's java may be older or newer than ours.
                "-XX:+IgnoreUnrecognizedVMOptions",
                // G1 would round each large array up to whole regions, which can double it.
                "-XX:+UseSerialGC",
                // That turns off how loops are compiled under plain java, which can make them 8% slower.
                "-XX:+UseCountedLoopSafepoints",
                "-XX:LoopStripMiningIter=1000",
                "-Xmn" + young / 1024 + "k",
                "-Xmx" + heap / 1024 + "k",
                "-Xms" + Math.min(heap, young + MAX_INITIAL_HEAP_BYTES) / 1024 + "k",
                "-Xss" + Math.min(MAX_STACK_BYTES, Math.max(Invocation.STACK_BYTES, memory)) / 1024 + "k",
                "-XX:+ExitOnOutOfMemoryError",
                // Without this, an endless recursion takes seconds and gigabytes to fail.
                "-XX:StackReservedPages=0",
                "-XX:MaxJavaStackTraceDepth=64",
                "-XX:-OmitStackTraceInFastThrow",
                "-XX:-UsePerfData",
                "-XX:+DisplayVMOutputToStderr",
                "-Xlog:disable",
                "-XX:-CreateCoredumpOnCrash",
                "-XX:ErrorFile=" + files.resolve("crash.log"),
                "-Duser.language=en",
                "-Duser.country=US",
                "-Dfile.encoding=UTF-8",
                "-Dstdout.encoding=UTF-8",
                "-Dstderr.encoding=UTF-8",
                "-DONLINE_JUDGE=true"));
        limited.addAll(flags);
        command.stream().skip(1).filter(HEAP_OPTION.asMatchPredicate().negate()).forEach(limited::add);
        return limited;
    }
}
