package dev.solverkit.exec.run;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.solverkit.core.Limits;
import dev.solverkit.core.Remedy;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.Verdict;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.data.Spool;
import dev.solverkit.exec.jvm.DeepRecursion;
import dev.solverkit.exec.process.Launch;
import dev.solverkit.exec.process.Running;
import dev.solverkit.exec.process.Usage;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.FileIo;
import dev.solverkit.exec.program.RunOptions;
import dev.solverkit.exec.program.RunPurpose;
import dev.solverkit.exec.program.Runner;
import dev.solverkit.exec.warm.WarmRule;
import dev.solverkit.exec.workspace.ChildEnvironment;
import dev.solverkit.exec.workspace.Workspace;
import dev.solverkit.inputs.shape.Reading;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Runs a program in its private folder, as a new process for each input unless the {@link WarmRule} allows a warm one.
 */
final class ProcessRunner implements Runner {
    private final Executable program;
    private final Limits limits;
    private final FileIo io;
    private final Scratch scratch;
    private final Workspace workspace;
    private final Executable.Command command;
    private final Map<String, String> environment;
    private final WarmRule rule;

    ProcessRunner(Executable program, RunOptions options, Scratch scratch) throws IOException {
        this.program = program;
        this.scratch = scratch;
        limits = options.limits();
        io = options.io();
        workspace = new Workspace(program.files(), options, program.access(), program.toolchain(), scratch);
        command = program.launcher().command(limits, workspace::placeOf);
        boolean isHelper = options.purpose().equals(RunPurpose.HELPER);
        // A checker or a reference that silently lost a file would fail a right solution, or pass a wrong one.
        Optional<String> denied =
                isHelper ? workspace.deniedWrite(Path.of(command.words().get(0))) : Optional.empty();
        if (denied.isPresent()) {
            workspace.close();
            throw new UsageException(
                    program.name() + " writes to " + denied.get() + ", but a program may write only in its own folder",
                    Remedy.ALLOW_WRITE);
        }
        environment = new HashMap<>(isHelper ? Map.of() : ChildEnvironment.OF_SOLUTIONS);
        environment.putAll(command.environment());
        environment.putAll(options.environment());
        rule = WarmRule.of(
                options,
                this::run,
                command.warmHost()
                        .host()
                        .filter(host -> program.files().start().isEmpty() && io.equals(FileIo.STANDARD)),
                program::argumentsWith,
                environment,
                workspace);
    }

    @Override
    public Execution run(Content input, List<String> arguments) throws IOException {
        return DeepRecursion.run(
                DeepRecursion.assumedOn(program.platform()), limits, watch -> run(input, arguments, watch));
    }

    @Override
    public <T> T attempt(Content input, List<String> arguments, Reading<T> reading, Predicate<T> isGood)
            throws IOException {
        return rule.attempt(input, arguments, reading, isGood);
    }

    @Override
    public Execution runUnchecked(Content input) throws IOException {
        return rule.runUnchecked(input);
    }

    @Override
    public Execution confirm(Execution attempted) throws IOException {
        return rule.confirm(attempted);
    }

    @Override
    public Optional<Content> writtenFile(String name) {
        return Optional.of(workspace.start().resolve(name))
                .filter(file -> Files.isRegularFile(file, NOFOLLOW_LINKS))
                .map(Content::ofFile);
    }

    @Override
    public boolean hasWrittenFile() {
        return io.equals(FileIo.STANDARD) && workspace.isWorkingFolderChanged();
    }

    /**
     * Starts the program with a pipe as its input. An interaction cannot be repeated, so a JVM is not restarted for
     * deep recursion.
     */
    ProcessRun startWithPipe(List<String> arguments, OutputStream output) throws IOException {
        workspace.reset();
        return start(
                arguments,
                Optional.empty(),
                new DeepRecursion(DeepRecursion.assumedOn(program.platform()), limits),
                output);
    }

    private Execution run(Content input, List<String> arguments, DeepRecursion watch) throws IOException {
        Path folder = workspace.reset();
        for (String name : io.files()) {
            Folders.delete(folder.resolve(name));
        }
        if (io.readsFile()) {
            input.copyTo(folder.resolve(io.input()));
        }
        Path spare = workspace.files().resolve("stdin");
        Path stdin = io.readsFile() || input.isEmpty()
                ? Launch.NO_INPUT
                : input.copyIfFile(spare).asFile(spare);
        Path outputFile = folder.resolve(io.output());
        Spool printed = new Spool(workspace.files().resolve("stdout"), limits.outputBytes());

        ProcessRun run = start(arguments, Optional.of(stdin), watch, printed);
        Function<Usage, Optional<Usage.Breach>> breach = usage -> run.breach(
                usage,
                Math.max(printed.size(), io.writesFile() ? outputFile.toFile().length() : 0));
        Running.Ending ending = run.running()
                .finish(usage -> (run.isJava() && watch.shouldRestart(run.running()::threadStackBytes, usage))
                        || breach.apply(usage).isPresent());

        Content stdout = printed.finish();
        Content output = io.writesFile() ? writtenFile(io.output()).orElse(Content.EMPTY) : stdout;
        Optional<Usage.Breach> overrun = breach.apply(ending.usage());
        if (overrun.isPresent()) {
            return Execution.stopped(overrun.get(), ending.usage(), output, run.errors());
        }
        Execution execution = run.ended(ending, output);
        return output.isEmpty() && execution.verdict() != Verdict.MLE
                ? execution.withHint(emptyOutputHint())
                : execution;
    }

    private ProcessRun start(List<String> arguments, Optional<Path> input, DeepRecursion watch, OutputStream output)
            throws IOException {
        List<String> words = new ArrayList<>(command.words());
        words.addAll(program.argumentsWith(arguments));
        return new ProcessRun(program, words, environment, input, output, watch, workspace, scratch);
    }

    private Optional<String> emptyOutputHint() {
        if (io.writesFile()) {
            return Optional.of("the program did not write " + io.output());
        }
        return workspace.newFiles().stream()
                .filter(file -> !file.equals(io.input()))
                .findFirst()
                .map(file -> program.toolchain()
                        .advisor()
                        .add("the program wrote the file " + file + ", which is no answer", Remedy.JUDGE_FILES));
    }

    @Override
    public void close() throws IOException {
        try (workspace) {
            rule.close();
        }
    }
}
