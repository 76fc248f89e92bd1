package dev.solverkit.exec.jvm;

import dev.solverkit.core.Limits;
import dev.solverkit.exec.plugin.Invocation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The options of every JVM that runs a solution, so that a plugin, a source, a jar and a command are treated alike. */
public final class Jvm {
    public static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    public static final String OUT_OF_MEMORY = "java.lang.OutOfMemoryError";

    /** The exit code of {@code -XX:+ExitOnOutOfMemoryError}. */
    private static final int OUT_OF_MEMORY_CODE = 3;

    /** How the JVM starts its report of an exception that ended a thread. */
    static final String UNCAUGHT = "Exception in thread \"";

    /** Variables that could override the limits or the locale. */
    public static final Set<String> OPTION_VARIABLES = Set.of("JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS");

    private static final Pattern LAUNCHER = Pattern.compile("(?s)(.*[/\\\\])?java(\\.exe)?");
    private static final Pattern HEAP_OPTION = Pattern.compile("-Xm[xsn]\\d+\\w?|-XX:[+-]Use\\w+GC");
    private static final long MAX_STACK_BYTES = 1024 * Limits.MEGABYTE;
    private static final long MAX_INITIAL_HEAP_BYTES = 1024 * Limits.MEGABYTE;

    private Jvm() {}

    public static boolean isJava(List<String> command) {
        return LAUNCHER.matcher(command.get(0)).matches();
    }

    /**
     * Tells whether a JVM ran out of heap. A program may use the same exit code, so the JVM's message must be there
     * too.
     */
    public static boolean ranOutOfMemory(int exitCode, String errors) {
        return exitCode == OUT_OF_MEMORY_CODE && errors.contains(OUT_OF_MEMORY);
    }

    /** Returns a {@code java} command with our options, which replace its own heap sizes and garbage collector. */
    public static List<String> limited(List<String> command, List<String> options) {
        return Stream.of(
                        command.subList(0, 1).stream(),
                        options.stream(),
                        command.stream()
                                .skip(1)
                                .filter(HEAP_OPTION.asMatchPredicate().negate()))
                .flatMap(words -> words)
                .toList();
    }

    /** Returns the options that hold a JVM to the limits, followed by the given flags. */
    public static List<String> options(Limits limits, List<String> flags, Path temporary) {
        long memory = limits.memoryBytes();
        // The old generation has nearly the whole limit, so that one array can fill it.
        long young = Math.max(Limits.MEGABYTE, memory / 16);
        long heap = memory + young * 3 / 4;
        List<String> options = new ArrayList<>(List.of(
                // A user's java may be older or newer than ours.
                "-XX:+IgnoreUnrecognizedVMOptions",
                // G1 would round each large array up to whole regions, which can double its size. The serial collector
                // scatters the objects that it moves, which makes a large HashMap 50% slower.
                "-XX:+UseParallelGC",
                "-XX:ParallelGCThreads=1",
                "-XX:-UseAdaptiveSizePolicy",
                "-XX:-UseGCOverheadLimit",
                // A script may have chosen another collector.
                "-XX:-UseG1GC",
                "-XX:-UseSerialGC",
                "-XX:-UseZGC",
                "-XX:-UseShenandoahGC",
                // The parallel collector turns off the loop compilation of plain java, which can make loops 8% slower.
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
                "-XX:ErrorFile=" + temporary.resolve("crash.log"),
                "-Djava.io.tmpdir=" + temporary,
                "-Duser.language=en",
                "-Duser.country=US",
                "-Dfile.encoding=UTF-8",
                "-Dstdout.encoding=UTF-8",
                "-Dstderr.encoding=UTF-8",
                "-DONLINE_JUDGE=true"));
        options.addAll(flags);
        return options;
    }
}
