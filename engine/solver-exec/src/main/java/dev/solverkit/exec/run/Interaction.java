package dev.solverkit.exec.run;

import static java.util.Objects.requireNonNull;

import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.Verdict;
import dev.solverkit.exec.data.BulkOutput;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.process.Running;
import dev.solverkit.exec.process.Stopwatch;
import dev.solverkit.exec.process.Usage;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.Runner;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs a solution and an interactor, each reading what the other prints, and finds out which of them failed first.
 *
 * <p>When the solution crashes, the interactor sees only the end of its input, and would reject the solution for that.
 * So the interactor's input stays open until it has nothing else to do. If it rejects the solution before then, the
 * reason is something that the solution printed.
 */
public final class Interaction {
    /** The interactor has nothing else to do once it has been idle for this many polls. */
    private static final int IDLE_POLLS = 3;
    /** A solution that keeps printing may sleep this many times as long as a silent one. */
    private static final int SLEEP_FACTOR = 10;

    /** After the solution has failed, the interactor may work this long before its input is closed. */
    private static final Duration CLOSE_INPUT_AFTER = Duration.ofSeconds(1);

    /** After the solution has failed, the interactor may work this long before it is stopped. */
    private static final Duration STOP_AFTER = Duration.ofSeconds(2);

    /**
     * How the solution and the interactor ended.
     *
     * @param interactorWasFirst whether the interactor ended before it could see the end of the solution's output
     * @param interactorWasStopped whether it was still busy long after the solution had failed. Its own result then
     *     means nothing
     * @param lastLines the end of the transcript
     */
    public record Ended(
            Execution solution,
            Execution interactor,
            boolean interactorWasFirst,
            boolean interactorWasStopped,
            List<String> lastLines) {}

    private final Transcript transcript = new Transcript();
    private final AsyncOutput solutionOutput;
    private final Side solution;
    private final Side interactor;

    /** The total time for which both sides were idle and printed nothing. */
    private Duration stalled = Duration.ZERO;

    private Interaction(ProcessRunner solution, ProcessRunner interactor) {
        this.solution = new Side(solution, "> ");
        this.interactor = new Side(interactor, "< ");
        solutionOutput = new AsyncOutput(this.solution.relayTo(this.interactor));
    }

    /**
     * Runs both programs to the end.
     *
     * @param accepts tells whether the interactor's exit code accepts the solution, which must then still end normally
     */
    public static Ended conduct(
            Runner solution,
            List<String> arguments,
            Runner interactor,
            List<String> interactorArguments,
            IntPredicate accepts)
            throws IOException {
        if (!(solution instanceof ProcessRunner first && interactor instanceof ProcessRunner second)) {
            throw new UsageException(
                    "a plugin cannot run in an interactive problem. Judge its bundle, or another program");
        }
        Interaction interaction = new Interaction(first, second);
        try (Running judging = interaction.interactor.start(
                interactorArguments, interaction.interactor.relayTo(interaction.solution))) {
            try (Running solving = interaction.solution.start(arguments, interaction.solutionOutput)) {
                try {
                    return interaction.supervise(accepts);
                } finally {
                    judging.kill();
                    solving.kill();
                }
            } finally {
                interaction.solution.input.complete(OutputStream.nullOutputStream());
            }
        }
    }

    private Ended supervise(IntPredicate accepts) throws IOException {
        int idlePolls = 0;
        Duration interactorAtFailure = Duration.ZERO;
        boolean stopped = false;
        while (!interactor.isOver()
                || (!solution.isOver()
                        && interactor.running().exitCode().filter(accepts::test).isPresent())) {
            long before = transcript.chunks();
            boolean hasFailed = solution.isOver() && solution.hasFailed();
            interactorAtFailure = hasFailed ? interactorAtFailure : interactor.spent();
            Duration sinceFailure = interactor.spent().minus(interactorAtFailure);
            List<Side> alive = Stream.of(solution, interactor)
                    .filter(side -> !side.isOver())
                    .toList();
            if (sinceFailure.compareTo(STOP_AFTER) > 0) {
                stopped = true;
                interactor.end();
            } else if (solution.isOver() && !solution.outputEnded.isDone()) {
                solution.outputEnded
                        .copy()
                        .completeOnTimeout(true, Stopwatch.INTERVAL.toMillis(), TimeUnit.MILLISECONDS)
                        .join();
            } else if (solution.isOver()
                    && !interactor.isInputClosed
                    && (!hasFailed || idlePolls >= IDLE_POLLS || sinceFailure.compareTo(CLOSE_INPUT_AFTER) > 0)) {
                interactor.closeInput();
            } else {
                Running.waitForAny(alive.stream().map(Side::running).toList(), Stopwatch.INTERVAL);
            }
            if (interactor.outputEnded.isDone()) {
                solution.closeInput();
            }
            Duration idle = Stopwatch.INTERVAL.multipliedBy(100);
            for (Side side : alive) {
                idle = Collections.min(List.of(idle, side.poll()));
            }
            boolean quiet = transcript.chunks() == before && !idle.isZero();
            stalled = quiet ? stalled.plus(idle) : stalled;
            idlePolls = quiet && solution.isOver() ? idlePolls + 1 : 0;
        }
        boolean interactorWasFirst = !interactor.isInputClosed && !stopped;
        solution.end();
        Execution solved = solution.finish();
        return new Ended(solved, interactor.finish(), interactorWasFirst, stopped, transcript.lastLines());
    }

    private final class Side {
        private final ProcessRunner runner;
        private final String prefix;
        private final CompletableFuture<OutputStream> input = new CompletableFuture<>();
        private final CompletableFuture<Boolean> outputEnded = new CompletableFuture<>();
        private @Nullable ProcessRun run;
        private Optional<Usage.Breach> breach = Optional.empty();
        private Usage last = Usage.NONE;
        private boolean isOver;
        private boolean isInputClosed;

        Side(ProcessRunner runner, String prefix) {
            this.runner = runner;
            this.prefix = prefix;
        }

        Running start(List<String> arguments, OutputStream output) throws IOException {
            run = runner.startWithPipe(arguments, output);
            input.complete(running().input());
            return running();
        }

        OutputStream relayTo(Side reader) {
            return new Relay(reader);
        }

        ProcessRun run() {
            return requireNonNull(run);
        }

        Running running() {
            return run().running();
        }

        /** Returns how long this side has worked or slept. A busy machine does not add to that. */
        Duration spent() {
            return last.cpu().plus(last.blocked());
        }

        boolean isOver() {
            return isOver;
        }

        boolean hasFailed() throws IOException {
            return breach.isPresent()
                    || !running().exitCode().equals(Optional.of(0))
                    || run().hasThrown()
                    || solutionOutput.overflowed();
        }

        void closeInput() {
            isInputClosed = true;
            try {
                running().input().close();
            } catch (IOException e) {
                // The process has ended.
            }
        }

        /** Stops this side if it has exceeded a limit. Returns how long it was idle since the last poll. */
        Duration poll() throws IOException {
            if (running().exitCode().isEmpty()) {
                Duration before = last.blocked();
                last = running().poll();
                breach = run().breach(last.withBlocked(chargedIdleTime()), 0);
                if (breach.isEmpty()) {
                    return last.blocked().minus(before);
                }
            }
            end();
            return Duration.ZERO;
        }

        /**
         * Returns the idle time that counts against this side. Waiting for the other side does not count. When both
         * wait, the time counts against the solution while that is alive.
         */
        private Duration chargedIdleTime() {
            if (!equals(solution)) {
                return solution.isOver() ? stalled : Duration.ZERO;
            }
            // A solution that sleeps between its lines must be stopped too.
            return Collections.max(
                    List.of(stalled, last.blocked().minus(interactor.last.cpu()).dividedBy(SLEEP_FACTOR)));
        }

        void end() {
            if (!isOver) {
                last = new Usage(last.cpu(), running().wall(), chargedIdleTime(), last.peakBytes(), last.parallel());
                isOver = true;
                running().kill();
            }
        }

        Execution finish() throws IOException {
            Running.Ending ending = running().finish(usage -> true);
            Usage usage = new Usage(
                    ending.usage().cpu(),
                    last.wall(),
                    last.blocked(),
                    ending.usage().peakBytes(),
                    last.parallel());
            Optional<Usage.Breach> whileWorking = run().breach(usage.withBlocked(Duration.ZERO), 0);
            Optional<Usage.Breach> overrun = breach.or(() -> whileWorking).or(this::outputOverflow);
            if (overrun.isEmpty()) {
                return run().ended(new Running.Ending(ending.exitCode(), usage), Content.EMPTY);
            }
            Execution stopped = Execution.stopped(overrun.get(), usage, Content.EMPTY, run().errors());
            return whileWorking.isEmpty() && interactor.isInputClosed
                    ? stopped.withHint(Optional.of("both sides were waiting. Flush after each line"))
                    : stopped;
        }

        private Optional<Usage.Breach> outputOverflow() {
            return equals(solution) && solutionOutput.overflowed()
                    ? Optional.of(new Usage.Breach(
                            Verdict.OLE,
                            "printed over " + Text.size(AsyncOutput.MAX_BYTES) + " more than the interactor had read"))
                    : Optional.empty();
        }

        /** Passes on what this side prints. */
        private final class Relay extends BulkOutput {
            private final Side reader;

            Relay(Side reader) {
                this.reader = reader;
            }

            @Override
            public void write(byte[] bytes, int offset, int length) {
                transcript.add(prefix, bytes, offset, length);
                try {
                    reader.input.join().write(bytes, offset, length);
                    reader.input.join().flush();
                } catch (IOException e) {
                    // The other side has ended, which the next poll notices.
                }
            }

            @Override
            public void close() {
                outputEnded.complete(true);
            }
        }
    }
}
