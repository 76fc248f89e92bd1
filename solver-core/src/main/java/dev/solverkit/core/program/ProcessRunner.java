package dev.solverkit.core.program;

import dev.solverkit.core.Limits;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.data.Content;
import dev.solverkit.core.data.Folders;
import dev.solverkit.core.data.Scratch;
import dev.solverkit.core.data.Spool;
import dev.solverkit.core.data.Tail;
import dev.solverkit.core.process.Launch;
import dev.solverkit.core.process.Running;
import dev.solverkit.core.process.Usage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Starts a process for each input, in a private folder. */
final class ProcessRunner implements Runner {
    private final Executable program;
    private final Limits limits;
    private final FileIo io;
    private final Scratch scratch;
    private final Path files;
    private final Workspace workspace;
    private final boolean java;
    private final List<String> command;
    private final Map<String, String> environment;
    private final Optional<FastPath> fastPath;

    ProcessRunner(Executable program, RunOptions options, Scratch scratch) throws IOException {
        this.program = program;
        this.scratch = scratch;
        limits = options.limits();
        io = options.io();
        files = scratch.newFolder();
        Executable.Command start = program.recipe().apply(limits);
        java = Jvm.isJava(start.words());
        command = start.words();
        environment = Variables.with(start.environment());
        environment.putAll(options.environment());
        fastPath = program.server().isPresent() && program.home().isEmpty() && io.equals(FileIo.STANDARD)
                ? Optional.of(new FastPath(program.server().get(), limits, environment, scratch))
                : Optional.empty();
        workspace = new Workspace(
                scratch.newFolder(),
                program.home().isPresent()
                        ? Mirror.of(program.home().get(), options.testFiles().get(), program.name())
                        : Mirror.EMPTY);
    }

    @Override
    public Execution run(Content input, List<String> arguments) throws IOException {
        return run(input, arguments, DeepRecursion.isAssumed());
    }

    @Override
    public Optional<Execution> runFast(Content input, List<String> arguments) throws IOException {
        return fastPath.isPresent() ? fastPath.get().run(input, program.argumentsWith(arguments)) : Optional.empty();
    }

    @Override
    public void distrustFastPath() throws IOException {
        if (fastPath.isPresent()) {
            fastPath.get().close();
        }
    }

    private Execution run(Content input, List<String> arguments, boolean deep) throws IOException {
        Launch launch = prepare(input, arguments, deep);
        Path outputFile = launch.folder().resolve(io.output());
        Spool printed = new Spool(files.resolve("stdout"), limits.outputBytes());
        Tail errors = new Tail();
        UncaughtException uncaught = new UncaughtException(errors);
        Function<Usage, Optional<Usage.Breach>> breach = usage ->
                printed.overflowed() || (io.writesFile() && outputFile.toFile().length() > limits.outputBytes())
                        ? Optional.of(Usage.Breach.ofOutput(limits))
                        : breach(usage);

        Running running = Running.start(launch, printed, uncaught);
        DeepRecursion recursion = new DeepRecursion(running);
        Running.Ending ending =
                running.finish(usage -> breach.apply(usage).isPresent() || (java && !deep && recursion.look(usage)));
        Content stdout = printed.finish();
        if (recursion.wasSeen()) {
            return run(input, arguments, true);
        }
        Content output = !io.writesFile()
                ? stdout
                : Files.isRegularFile(outputFile) ? Content.ofFile(outputFile) : Content.EMPTY;
        Optional<Usage.Breach> overrun = breach.apply(ending.usage());
        if (overrun.isPresent()) {
            return Execution.stopped(overrun.get(), ending.usage(), output, errors.text());
        }
        return ended(ending, output, errors.text(), uncaught.first(), output.isEmpty() ? hint() : "");
    }

    Optional<Usage.Breach> breach(Usage usage) {
        // A JVM keeps its own limit, which is its heap.
        return usage.breach(java ? Limits.ofTime(limits.timeMillis()) : limits);
    }

    /** A dialogue cannot be held twice, so a JVM is not started again for a deep recursion. */
    Launch launchWithPipe(List<String> arguments) throws IOException {
        Launch launch = prepare(Content.EMPTY, arguments, DeepRecursion.isAssumed());
        return new Launch(launch.command(), launch.folder(), launch.environment(), Launch.PIPE, launch.stackBytes());
    }

    private Launch prepare(Content input, List<String> arguments, boolean deep) throws IOException {
        Path folder = workspace.reset();
        if (io.writesFile()) {
            Folders.delete(folder.resolve(io.output()));
        }
        if (io.readsFile()) {
            Folders.delete(folder.resolve(io.input()));
            input.copyTo(folder.resolve(io.input()));
        }
        List<String> given = Stream.concat(command.stream(), program.argumentsWith(arguments).stream())
                .toList();
        List<String> words = java ? Jvm.limited(given, limits, deep ? DeepRecursion.FLAGS : List.of(), files) : given;
        Path stdin = io.readsFile() || input.isEmpty() ? Launch.NO_INPUT : input.asFile(files.resolve("stdin"));
        return new Launch(words, folder, environment, stdin, limits.memoryBytes());
    }

    Execution ended(Running.Ending ending, Content output, String errors, Optional<String> uncaught, String hint) {
        int code = ending.exitCode();
        Optional<String> startFault = Running.startFault(code, errors);
        if (startFault.isPresent()) {
            throw new UsageException("cannot start " + program.name() + ": " + startFault.get()
                    + ". If it is a script, check its first line and that its lines end with LF");
        }
        String outOfMemory = java ? Jvm.OUT_OF_MEMORY : program.outOfMemory();
        if (code != 0 && !outOfMemory.isEmpty() && errors.contains(outOfMemory)) {
            return Execution.stopped(Usage.Breach.ofMemory(limits), ending.usage(), output, errors);
        }
        if (code == 0 && uncaught.isEmpty()) {
            return new Execution(Verdict.AC, "", code, ending.usage(), output, errors, hint);
        }
        scratch.requireRoom();
        String message =
                uncaught.map(report -> "threw in thread " + report).orElse("ended with " + Running.describeExit(code));
        return new Execution(
                Verdict.RTE,
                message,
                uncaught.isPresent() ? Execution.NO_EXIT_CODE : code,
                ending.usage(),
                output,
                errors,
                hint);
    }

    private String hint() throws IOException {
        if (io.writesFile()) {
            return "the program did not write " + io.output();
        }
        return workspace.newFiles().stream()
                .filter(file -> !file.equals(io.input()))
                .findFirst()
                .map(file -> "the program wrote the file " + file
                        + ", which is no answer. To judge files, pass --files IN,OUT")
                .orElse("");
    }

    @Override
    public void close() throws IOException {
        distrustFastPath();
        workspace.close();
        Folders.delete(files);
    }
}
