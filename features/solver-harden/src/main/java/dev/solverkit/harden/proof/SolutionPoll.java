package dev.solverkit.harden.proof;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Text;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.oracle.AnswerOracle;
import dev.solverkit.core.oracle.Decision;
import dev.solverkit.core.oracle.InputSizeLimit;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.data.Spool;
import dev.solverkit.inputs.choice.Generated;
import dev.solverkit.inputs.choice.InputText;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Chooses the solutions to run on each new input, and remembers the first input on which each solution got each failing
 * verdict. Thread-safe.
 */
final class SolutionPoll {
    /**
     * An input on which a solution failed.
     *
     * @param gaveUp whether the solution only ran out of time or memory
     */
    record Objection(String solution, boolean gaveUp, Generated made) {}

    /** A slow solution is run only while its total time is at most this much above that of the fastest. */
    private static final Duration HEAD_START = Duration.ofSeconds(1);

    private final Set<String> members;
    private final Path folder;
    private final Queue<String> unjudged = new ConcurrentLinkedQueue<>();
    private final Map<String, Long> spent = new HashMap<>();
    private final AtomicLong files = new AtomicLong();
    private final Map<String, InputSizeLimit> lengthLimits = new HashMap<>();
    private final Map<List<?>, Objection> objections = new LinkedHashMap<>();

    SolutionPoll(Set<String> members, Path folder) {
        this.members = members;
        this.folder = folder;
    }

    /** Returns the input with its answer, or none if the solutions differ or none of them answers. */
    Optional<AnsweredInput> answer(Generated made, AnswerOracle oracle, boolean asksAll) throws IOException {
        Decision decision;
        try {
            decision = oracle.poll(made.input(), toAsk(made.input(), asksAll));
        } catch (NoVerdictException e) {
            unjudged.add(String.valueOf(e.getMessage()));
            return Optional.empty();
        }
        note(made, decision);
        return decision instanceof Decision.Agreed agreed
                ? Optional.of(new AnsweredInput(
                        made, contentOf(made.input()), agreed.answer().copyIfFile(newFile())))
                : Optional.empty();
    }

    Content contentOf(String text) throws IOException {
        return Spool.of(InputText.encode(text), newFile());
    }

    /** Tells whether an input is shorter than those on which the solution ran out of time or memory. */
    synchronized boolean admits(String solution, String input) {
        return lengthLimitOf(solution).admits(input, Map.of());
    }

    /** Returns a note on the inputs that the checker could not judge, if there were any. */
    Optional<String> checkerFailures() {
        return Optional.ofNullable(unjudged.peek())
                .map(first -> "left out " + Text.count(unjudged.size(), "input") + ", the first because " + first);
    }

    synchronized List<Objection> objections() {
        return List.copyOf(objections.values());
    }

    private synchronized void note(Generated made, Decision decision) {
        decision.runs().forEach((name, run) -> {
            spent.merge(name, run.usage().wall().toNanos(), Long::sum);
            lengthLimitOf(name).record(made.input(), Map.of(), !run.failed(), Decision.gaveUp(run));
            Optional<Verdict> verdict = Decision.gaveUp(run)
                    ? Optional.of(run.verdict())
                    : decision.failure()
                            .filter(found -> found.subject().equals(name))
                            .map(found -> found.result().verdict());
            verdict.ifPresent(got -> objections.putIfAbsent(
                    List.of(name, got, Decision.gaveUp(run)), new Objection(name, Decision.gaveUp(run), made)));
        });
    }

    private synchronized List<String> toAsk(String input, boolean asksAll) {
        List<String> able = members.stream().filter(name -> admits(name, input)).toList();
        long least = able.stream()
                .mapToLong(name -> spent.getOrDefault(name, 0L))
                .min()
                .orElse(0);
        return able.stream()
                .filter(name -> asksAll || spent.getOrDefault(name, 0L) <= least + HEAD_START.toNanos())
                .toList();
    }

    private InputSizeLimit lengthLimitOf(String solution) {
        return lengthLimits.computeIfAbsent(solution, first -> new InputSizeLimit(false));
    }

    Path newFile() {
        return folder.resolve(String.valueOf(files.incrementAndGet()));
    }
}
