package dev.solverkit.cli.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solverkit.cli.SolverCrashed;
import dev.solverkit.cli.Terminal;
import dev.solverkit.core.Limits;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.problem.TestFile;
import dev.solverkit.exec.build.Builder;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.data.Spool;
import dev.solverkit.exec.program.Build;
import dev.solverkit.exec.program.CompileError;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.RunOptions;
import dev.solverkit.exec.program.RunPurpose;
import dev.solverkit.exec.program.Runner;
import dev.solverkit.exec.program.Toolchain;
import dev.solverkit.exec.run.LiveRun;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Consumer;

/** Runs a program that is not a plugin, to get its answers. Nothing is judged. */
public final class ProgramHost {
    /** Limits so wide that they are practically none. */
    private static final Limits FOR_ONE_RUN =
            new Limits(Duration.ofDays(1).toMillis(), 4096 * Limits.MEGABYTE, 1024 * Limits.MEGABYTE);

    private final Terminal terminal;
    private final Toolchain toolchain;

    @Inject
    ProgramHost(Terminal terminal, Toolchain toolchain) {
        this.toolchain = toolchain;
        this.terminal = terminal;
    }

    /** Runs the program on one input of any size, and passes on what it prints.
     *
     * @param isLive whether the program starts before its input has ended, so that a person can reply to what it prints
     */
    public void run(Program program, InputStream input, boolean isLive) throws IOException {
        try (Scratch scratch = new Scratch();
                Runner runner = open(program, FOR_ONE_RUN, scratch)) {
            if (isLive && LiveRun.isPossible(runner)) {
                showEnding(program, LiveRun.of(runner, input, terminal.bytes()));
                return;
            }
            Content content;
            try {
                content = new TestFile(() -> input, false)
                        .load(scratch.newFolder().resolve("input"));
            } catch (IOException e) {
                throw new UsageException("cannot read the input", e);
            }
            Execution execution = runner.run(content);
            try (InputStream printed = execution.output().open()) {
                printed.transferTo(terminal.bytes());
            }
            showEnding(program, execution);
        }
    }

    /** Builds the program, and lets the work ask it for many answers. */
    public void run(Program program, Consumer<Answerer> work) throws IOException {
        try (Scratch scratch = new Scratch();
                Runner runner = open(program, Limits.HELPER, scratch)) {
            work.accept(new Runs(program, runner, scratch.newFolder().resolve("input")));
        }
    }

    private Runner open(Program program, Limits limits, Scratch scratch) throws IOException {
        Build build = new Builder(toolchain, scratch).build(program);
        if (build instanceof CompileError error) {
            throw new CompileError.Thrown(error);
        }
        return ((Build.Built) build).open(RunOptions.of(limits).with(RunPurpose.SEARCH), scratch);
    }

    private void showEnding(Program program, Execution execution) {
        requireEnded(program, execution);
        execution.errors().lines().forEach(line -> terminal.err().println(Text.visible(line)));
    }

    private static void requireEnded(Program program, Execution execution) {
        if (execution.failed()) {
            throw new SolverCrashed(program.name() + " " + execution.message(), execution.detail(), null);
        }
    }

    private record Runs(Program program, Runner runner, Path spare) implements Answerer {

        @Override
        public String answer(String input) {
            try {
                Execution run = runner.attempt(
                        Spool.of(input + "\n", spare),
                        ended -> !ended.failed() && !ended.output().isEmpty());
                requireEnded(program, run);
                return new String(run.output().readAll(), UTF_8);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        @Override
        public String whySilent() {
            return program.name() + " printed nothing";
        }
    }
}
