package dev.solverkit.exec.run;

import dev.solverkit.core.Limits;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.Verdict;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.data.Tail;
import dev.solverkit.exec.jvm.DeepRecursion;
import dev.solverkit.exec.jvm.InheritedOptions;
import dev.solverkit.exec.jvm.Jvm;
import dev.solverkit.exec.jvm.UncaughtException;
import dev.solverkit.exec.process.Running;
import dev.solverkit.exec.process.Usage;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.workspace.Workspace;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One process of a program. Its usage and exit code decide whether it failed, and its standard error only explains why.
 * The one exception is a JVM, whose exit code does not show that a thread crashed.
 */
final class ProcessRun {
    private final Executable program;
    private final Limits limits;
    private final Workspace workspace;
    private final Scratch scratch;

    private final Tail errors = new Tail();
    private final UncaughtException uncaught = new UncaughtException(errors);
    private final SanitizerReport sanitizer = new SanitizerReport(uncaught);
    private final boolean startsJava;
    private final InheritedOptions inherited;
    private final Running running;
    private long peakOutsideJvms;

    /** Starts the process. A JVM gets our options whether it is the command itself or is started by the command. */
    ProcessRun(
            Executable program,
            List<String> words,
            Map<String, String> environment,
            Optional<Path> input,
            OutputStream output,
            DeepRecursion watch,
            Workspace workspace,
            Scratch scratch)
            throws IOException {
        this.program = program;
        this.workspace = workspace;
        this.scratch = scratch;
        limits = watch.limits();
        startsJava = Jvm.isJava(words);
        List<String> options = Jvm.options(limits, watch.flags(), workspace.temporary());
        inherited = new InheritedOptions(options);
        Map<String, String> variables = new HashMap<>(startsJava ? Map.of() : inherited.variables());
        variables.putAll(environment);
        running = Running.start(
                workspace.launch(startsJava ? Jvm.limited(words, options) : words, variables, input, limits),
                program.launcher().isOpaque() ? inherited.watch(output) : output,
                inherited.watch(sanitizer));
    }

    Running running() {
        return running;
    }

    boolean isJava() {
        return startsJava || inherited.werePickedUp();
    }

    /**
     * Returns the limit that the process has exceeded, given how much output it has written. A JVM enforces its own
     * memory limit, through its heap size.
     */
    Optional<Usage.Breach> breach(Usage usage, long printedBytes) {
        if (limits.isTooMuchOutput(printedBytes, errors.length())) {
            return Optional.of(Usage.Breach.ofOutput(limits));
        }
        if (inherited.werePickedUp() && usage.peakBytes() > limits.memoryBytes()) {
            peakOutsideJvms = Math.max(peakOutsideJvms, running.peakBytesOutsideJvms());
        }
        return (isJava() ? usage.withPeak(peakOutsideJvms) : usage).breach(limits);
    }

    boolean hasThrown() {
        return isJava() && uncaught.first().isPresent();
    }

    String errors() {
        return workspace.withOriginalPaths(errors.text());
    }

    /** Returns the result of a process that ended by itself. */
    Execution ended(Running.Ending ending, Content output) {
        int code = ending.exitCode();
        String printed = errors();
        Optional<String> startFault = Running.startFault(code, printed);
        if (startFault.isPresent()) {
            throw new UsageException("cannot start " + program.name() + ": " + startFault.get()
                    + ". If it is a script, check its first line and that its lines end with LF");
        }
        boolean succeeded = code == 0 && !hasThrown();
        if (!succeeded && ranOutOfMemory(code, printed)) {
            return Execution.stopped(Usage.Breach.ofMemory(limits), ending.usage(), output, printed);
        }
        return new Execution(
                succeeded ? Execution.Outcome.success(code) : crash(code),
                ending.usage(),
                output,
                new Execution.Diagnostics(printed, Optional.empty(), workspace.advice(printed)));
    }

    private Execution.Outcome crash(int code) {
        // A full disk is not the program's fault.
        scratch.requireRoom();
        if (hasThrown()) {
            return new Execution.Outcome(
                    Verdict.RTE,
                    "threw in thread " + uncaught.first().orElseThrow(),
                    uncaught.type().map(Execution.Cause::thrown),
                    Execution.NO_EXIT_CODE);
        }
        return sanitizer
                .summary()
                .map(summary -> new Execution.Outcome(Verdict.RTE, summary, Optional.of(sanitizer.cause()), code))
                .orElseGet(
                        () -> Execution.Outcome.failure(Verdict.RTE, "ended with " + Running.describeExit(code), code));
    }

    /**
     * A runtime that enforces the memory limit itself prints a message on reaching it. A script around a JVM may change
     * the exit code.
     */
    private boolean ranOutOfMemory(int code, String errors) {
        Optional<String> message =
                isJava() ? Optional.of(Jvm.OUT_OF_MEMORY) : program.launcher().outOfMemoryMessage();
        return startsJava
                ? Jvm.ranOutOfMemory(code, errors)
                : code != 0 && message.filter(errors::contains).isPresent();
    }
}
