package dev.solverkit.core.program;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.data.BulkOutput;
import dev.solverkit.core.data.Content;
import dev.solverkit.core.data.Tail;
import dev.solverkit.core.process.Running;
import dev.solverkit.core.process.Stopwatch;
import dev.solverkit.core.process.Usage;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs a solution and an interactor, each reading what the other prints, and finds out which of them failed first.
 *
 * <p>A crash shows to the other side only as the end of its input. So that end is held back from the interactor until it has
 * nothing else to do. If it rejects the solution before then, it was for something that was said.
 */
public final class Dialogue {
    private static final int IDLE_LOOKS = 3;
    private static final int PATIENCE_WITH_TALK = 10;
    private static final int CHUNKS_KEPT = 32;
    private static final int BYTES_PER_CHUNK = 400;
    private static final int LINES_SHOWN = 10;

    /**
     * How both ended.
     *
     * @param interactorWasFirst whether it ended without having seen the end of the solution's output
     */
    public record Ended(Execution solution, Execution interactor, boolean interactorWasFirst, List<String> lastWords) {}

    private record Chunk(Side speaker, String text) {}

    private final Deque<Chunk> said = new ArrayDeque<>();
    private final AtomicLong chunks = new AtomicLong();
    private final Side solution;
    private final Side interactor;

    /** For how long nothing has been said while neither wanted a processor. */
    private Duration stalled = Duration.ZERO;

    private Dialogue(ProcessRunner solution, ProcessRunner interactor) {
        this.solution = new Side(solution, "> ");
        this.interactor = new Side(interactor, "< ");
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
        Dialogue dialogue = new Dialogue(first, second);
        try (Running judging = dialogue.interactor.start(itsArguments, dialogue.solution)) {
            try (Running solving = dialogue.solution.start(arguments, dialogue.interactor)) {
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
        while (!interactor.isOver()
                || (!solution.isOver() && accepts.test(interactor.running().exitCode()))) {
            long before = chunks.get();
            List<Side> alive = Stream.of(solution, interactor)
                    .filter(side -> !side.isOver())
                    .toList();
            if (solution.isOver() && !solution.hasSaidAll.isDone()) {
                solution.hasSaidAll
                        .copy()
                        .completeOnTimeout(true, Stopwatch.INTERVAL.toMillis(), TimeUnit.MILLISECONDS)
                        .join();
            } else if (solution.isOver()
                    && !interactor.isCutOff
                    && (!solution.hasFailed() || idleLooks >= IDLE_LOOKS)) {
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
            boolean quiet = chunks.get() == before && !idle.isZero();
            stalled = quiet ? stalled.plus(idle) : stalled;
            idleLooks = quiet && solution.isOver() ? idleLooks + 1 : 0;
        }
        boolean interactorWasFirst = !interactor.isCutOff;
        solution.end();
        Execution solved = solution.finish();
        return new Ended(solved, interactor.finish(), interactorWasFirst, lastWords());
    }

    private List<String> lastWords() {
        List<String> lines = new ArrayList<>();
        synchronized (said) {
            StringBuilder speech = new StringBuilder();
            for (Iterator<Chunk> rest = said.iterator(); rest.hasNext(); ) {
                Chunk chunk = rest.next();
                speech.append(chunk.text());
                rest.remove();
                if (said.isEmpty() || !said.getFirst().speaker().equals(chunk.speaker())) {
                    speech.toString().lines().forEach(line -> lines.add(chunk.speaker().mark + Text.clip(line, 100)));
                    speech.setLength(0);
                }
            }
        }
        return lines.isEmpty()
                ? List.of("(nothing was said)")
                : lines.subList(Math.max(0, lines.size() - LINES_SHOWN), lines.size());
    }

    private final class Side {
        private final ProcessRunner runner;
        private final String mark;
        private final CompletableFuture<OutputStream> input = new CompletableFuture<>();
        private final CompletableFuture<Boolean> hasSaidAll = new CompletableFuture<>();
        private final Tail errors = new Tail();
        private final UncaughtException uncaught = new UncaughtException(errors);
        private @Nullable Running running;
        private Optional<Usage.Breach> breach = Optional.empty();
        private Usage last = Usage.NONE;
        private boolean isOver;
        private boolean isCutOff;

        Side(ProcessRunner runner, String mark) {
            this.runner = runner;
            this.mark = mark;
        }

        Running start(List<String> arguments, Side listener) throws IOException {
            running = Running.start(runner.launchWithPipe(arguments), new Relay(listener), uncaught);
            input.complete(running.input());
            return running;
        }

        Running running() {
            return requireNonNull(running);
        }

        boolean isOver() {
            return isOver;
        }

        boolean hasFailed() throws IOException {
            return breach.isPresent()
                    || running().exitCode() != 0
                    || uncaught.first().isPresent();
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
            if (running().exitCode() < 0) {
                Duration before = last.blocked();
                last = running().look();
                breach = runner.breach(last.withBlocked(blameForWaiting()));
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
            Optional<Usage.Breach> ofWork = runner.breach(usage.withBlocked(Duration.ZERO));
            Optional<Usage.Breach> overrun = breach.or(() -> ofWork);
            if (overrun.isEmpty()) {
                return runner.ended(
                        new Running.Ending(ending.exitCode(), usage),
                        Content.EMPTY,
                        errors.text(),
                        uncaught.first(),
                        "");
            }
            String hint =
                    ofWork.isEmpty() && interactor.isCutOff ? "both sides were waiting. Flush after each line" : "";
            return new Execution(
                    overrun.get().verdict(),
                    overrun.get().message(),
                    Execution.NO_EXIT_CODE,
                    usage,
                    Content.EMPTY,
                    errors.text(),
                    hint);
        }

        /** Passes on what this side prints. */
        private final class Relay extends BulkOutput {
            private final Side listener;

            Relay(Side listener) {
                this.listener = listener;
            }

            @Override
            public void write(byte[] bytes, int offset, int length) {
                int kept = Math.min(length, BYTES_PER_CHUNK);
                synchronized (said) {
                    said.add(new Chunk(Side.this, new String(bytes, offset + length - kept, kept, UTF_8)));
                    if (said.size() > CHUNKS_KEPT) {
                        said.remove();
                    }
                }
                chunks.incrementAndGet();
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
