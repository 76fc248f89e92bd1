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
 * <p>A crash shows to the other side only as the end of its input. So that end is held back from the interactor until it has
 * nothing else to do. If it rejects the solution before then, it was for something that was said.
 */
public final class Interaction {
    private static final int IDLE_LOOKS = 3;
    private static final int PATIENCE_WITH_TALK = 10;

    /** For how long an interactor may go on working after the solution has failed, before its input ends, and before it is stopped. */
    private static final Duration GRACE = Duration.ofSeconds(1);

    private static final Duration LAST_GRACE = Duration.ofSeconds(2);

    /**
     * How both ended.
     *
     * @param interactorWasFirst whether it ended without having seen the end of the solution's output
     * @param interactorWasStopped whether it was still busy long after the solution had failed. How it ended then says nothing
     */
    public record Ended(
            Execution solution,
            Execution interactor,
            boolean interactorWasFirst,
            boolean interactorWasStopped,
            List<String> lastWords) {}

    private final Transcript said = new Transcript();
    private final AsyncOutput backlog;
    private final Side solution;
    private final Side interactor;

    /** For how long nothing has been said while neither wanted a processor. */
    private Duration stalled = Duration.ZERO;

    private Interaction(ProcessRunner solution, ProcessRunner interactor) {
        this.solution = new Side(solution, "> ");
        this.interactor = new Side(interactor, "< ");
        backlog = new AsyncOutput(this.solution.relayTo(this.interactor));
    }

    /**
     * Holds it to its end.
     *
     * @param accepts tells from the interactor's exit code whether the solution still has to end well
     */
    public static Ended hold(
            Runner solution, List<String> arguments, Runner interactor, List<String> itsArguments, IntPredicate accepts)
            throws IOException {
        if (!(solution instanceof ProcessRunner first && interactor instanceof ProcessRunner second)) {
            throw new UsageException("a plugin cannot take part in a dialogue. Judge its bundle, or another program");
        }
        Interaction dialogue = new Interaction(first, second);
        try (Running judging =
                dialogue.interactor.start(itsArguments, dialogue.interactor.relayTo(dialogue.solution))) {
            try (Running solving = dialogue.solution.start(arguments, dialogue.backlog)) {
                try {
                    return dialogue.follow(accepts);
                } finally {
                    judging.kill();
                    solving.kill();
                }
            } finally {
                dialogue.solution.input.complete(OutputStream.nullOutputStream());
            }
        }
    }

    private Ended follow(IntPredicate accepts) throws IOException {
        int idleLooks = 0;
        Duration interactorAtFailure = Duration.ZERO;
        boolean stopped = false;
        while (!interactor.isOver()
                || (!solution.isOver()
                        && interactor.running().exitCode().filter(accepts::test).isPresent())) {
            long before = said.chunks();
            boolean hasFailed = solution.isOver() && solution.hasFailed();
            interactorAtFailure = hasFailed ? interactorAtFailure : interactor.spent();
            Duration sinceFailure = interactor.spent().minus(interactorAtFailure);
            List<Side> alive = Stream.of(solution, interactor)
                    .filter(side -> !side.isOver())
                    .toList();
            if (sinceFailure.compareTo(LAST_GRACE) > 0) {
                stopped = true;
                interactor.end();
            } else if (solution.isOver() && !solution.hasSaidAll.isDone()) {
                solution.hasSaidAll
                        .copy()
                        .completeOnTimeout(true, Stopwatch.INTERVAL.toMillis(), TimeUnit.MILLISECONDS)
                        .join();
            } else if (solution.isOver()
                    && !interactor.isCutOff
                    && (!hasFailed || idleLooks >= IDLE_LOOKS || sinceFailure.compareTo(GRACE) > 0)) {
                interactor.cutOff();
            } else {
                Running.waitForAny(alive.stream().map(Side::running).toList(), Stopwatch.INTERVAL);
            }
            if (interactor.hasSaidAll.isDone()) {
                solution.cutOff();
            }
            Duration idle = Stopwatch.INTERVAL.multipliedBy(100);
            for (Side side : alive) {
                idle = Collections.min(List.of(idle, side.look()));
            }
            boolean quiet = said.chunks() == before && !idle.isZero();
            stalled = quiet ? stalled.plus(idle) : stalled;
            idleLooks = quiet && solution.isOver() ? idleLooks + 1 : 0;
        }
        boolean interactorWasFirst = !interactor.isCutOff && !stopped;
        solution.end();
        Execution solved = solution.finish();
        return new Ended(solved, interactor.finish(), interactorWasFirst, stopped, said.lastLines());
    }

    private final class Side {
        private final ProcessRunner runner;
        private final String mark;
        private final CompletableFuture<OutputStream> input = new CompletableFuture<>();
        private final CompletableFuture<Boolean> hasSaidAll = new CompletableFuture<>();
        private @Nullable ProcessRun run;
        private Optional<Usage.Breach> breach = Optional.empty();
        private Usage last = Usage.NONE;
        private boolean isOver;
        private boolean isCutOff;

        Side(ProcessRunner runner, String mark) {
            this.runner = runner;
            this.mark = mark;
        }

        Running start(List<String> arguments, OutputStream output) throws IOException {
            run = runner.startWithPipe(arguments, output);
            input.complete(running().input());
            return running();
        }

        OutputStream relayTo(Side listener) {
            return new Relay(listener);
        }

        ProcessRun run() {
            return requireNonNull(run);
        }

        Running running() {
            return run().running();
        }

        /** Returns for how long it has worked or slept. A busy machine does not add to that. */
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
                    || backlog.overflowed();
        }

        void cutOff() {
            isCutOff = true;
            try {
                running().input().close();
            } catch (IOException e) {
                // It has ended.
            }
        }

        /** Stops it if it has used too much. Returns for how long it was idle since the last look. */
        Duration look() throws IOException {
            if (running().exitCode().isEmpty()) {
                Duration before = last.blocked();
                last = running().look();
                breach = run().breach(last.withBlocked(blameForWaiting()), 0);
                if (breach.isEmpty()) {
                    return last.blocked().minus(before);
                }
            }
            end();
            return Duration.ZERO;
        }

        /** Waiting for the other side is no fault. When both wait, it is the solution's while that lives. */
        private Duration blameForWaiting() {
            if (!equals(solution)) {
                return solution.isOver() ? stalled : Duration.ZERO;
            }
            // A solution that keeps saying a little, and sleeps between, must be stopped too.
            return Collections.max(
                    List.of(stalled, last.blocked().minus(interactor.last.cpu()).dividedBy(PATIENCE_WITH_TALK)));
        }

        void end() {
            if (!isOver) {
                last = new Usage(last.cpu(), running().wall(), blameForWaiting(), last.peakBytes(), last.parallel());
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
            Optional<Usage.Breach> ofWork = run().breach(usage.withBlocked(Duration.ZERO), 0);
            Optional<Usage.Breach> overrun = breach.or(() -> ofWork).or(this::flood);
            if (overrun.isEmpty()) {
                return run().ended(new Running.Ending(ending.exitCode(), usage), Content.EMPTY);
            }
            Execution stopped = Execution.stopped(overrun.get(), usage, Content.EMPTY, run().errors());
            return ofWork.isEmpty() && interactor.isCutOff
                    ? stopped.withHint(Optional.of("both sides were waiting. Flush after each line"))
                    : stopped;
        }

        private Optional<Usage.Breach> flood() {
            return equals(solution) && backlog.overflowed()
                    ? Optional.of(new Usage.Breach(
                            Verdict.OLE,
                            "printed over " + Text.size(AsyncOutput.MAX_BYTES) + " more than the interactor had read"))
                    : Optional.empty();
        }

        /** Passes on what this side prints. */
        private final class Relay extends BulkOutput {
            private final Side listener;

            Relay(Side listener) {
                this.listener = listener;
            }

            @Override
            public void write(byte[] bytes, int offset, int length) {
                said.add(mark, bytes, offset, length);
                try {
                    listener.input.join().write(bytes, offset, length);
                    listener.input.join().flush();
                } catch (IOException e) {
                    // The listener has ended, which is seen elsewhere.
                }
            }

            @Override
            public void close() {
                hasSaidAll.complete(true);
            }
        }
    }
}
