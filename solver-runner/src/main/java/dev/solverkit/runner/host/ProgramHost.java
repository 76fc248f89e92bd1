package dev.solverkit.runner.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solverkit.core.Limits;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.data.Content;
import dev.solverkit.core.data.Scratch;
import dev.solverkit.core.data.Spool;
import dev.solverkit.core.problem.TestFile;
import dev.solverkit.core.program.Build;
import dev.solverkit.core.program.Builder;
import dev.solverkit.core.program.Execution;
import dev.solverkit.core.program.NotCompiled;
import dev.solverkit.core.program.Program;
import dev.solverkit.core.program.RunOptions;
import dev.solverkit.core.program.Runner;
import dev.solverkit.runner.console.Terminal;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Runs a program that is no plugin for its answers, which nothing judges. */
public final class ProgramHost {
    /** As near to none as a process can have. */
    private static final Limits FOR_ONE_RUN =
            new Limits(Duration.ofDays(1).toMillis(), 4096 * Limits.MEGABYTE, 1024 * Limits.MEGABYTE);

    private final Terminal terminal;

    public ProgramHost(Terminal terminal) {
        this.terminal = terminal;
    }

    /** Runs it on one input of any size, and passes on what it prints. */
    public void run(Program program, InputStream input) throws IOException {
        try (Scratch scratch = new Scratch();
                Runner runner = open(program, FOR_ONE_RUN, scratch)) {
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
            requireEnded(program, execution);
            execution.errors().lines().forEach(line -> terminal.err().println(Text.visible(line)));
        }
    }

    /** Has the work ask for many answers. */
    public void run(Program program, Consumer<Answerer> work) throws IOException {
        try (Scratch scratch = new Scratch();
                Runner runner = open(program, Limits.HELPER, scratch)) {
            work.accept(new Runs(program, runner, scratch.newFolder().resolve("input")));
        }
    }

    private static Runner open(Program program, Limits limits, Scratch scratch) throws IOException {
        Build build = new Builder(scratch).build(program);
        if (build instanceof Build.CompileError error) {
            throw new NotCompiled(error.message(), error.compilerOutput());
        }
        return ((Build.Built) build).open(RunOptions.of(limits), scratch);
    }

    private static void requireEnded(Program program, Execution execution) {
        if (execution.failed()) {
            throw new SolverHost.Crashed(program.name() + " " + execution.message(), execution.errors());
        }
    }

    /** A fast path answers once a real process has agreed with it, and is checked again at each power of two. */
    private static final class Runs implements Answerer {
        private static final int ALWAYS_REAL = 4;

        private final Program program;
        private final Runner runner;
        private final Path spare;
        private long count;

        Runs(Program program, Runner runner, Path spare) {
            this.program = program;
            this.runner = runner;
            this.spare = spare;
        }

        @Override
        public String answer(String input) {
            try {
                Content content = Spool.of(input + "\n", spare);
                Optional<Execution> fast =
                        ++count < ALWAYS_REAL ? Optional.empty() : runner.runFast(content, List.of());
                String quick = fast.isEmpty() || fast.get().failed() ? "" : textOf(fast.get());
                if (!quick.isEmpty() && Long.bitCount(count) > 1) {
                    return quick;
                }
                Execution real = runner.run(content);
                String answer = real.failed() ? "" : textOf(real);
                if (fast.isPresent() && !answer.equals(quick)) {
                    runner.distrustFastPath();
                }
                requireEnded(program, real);
                return answer;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        @Override
        public String whySilent() {
            return program.name() + " printed nothing";
        }

        private static String textOf(Execution execution) throws IOException {
            return new String(execution.output().readAll(), UTF_8);
        }
    }
}
