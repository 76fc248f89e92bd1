package dev.solverkit.core.search;

import dev.solverkit.core.Verdict;
import dev.solverkit.core.generation.InputLegality;
import dev.solverkit.core.oracle.Decision;
import dev.solverkit.core.parallel.Workers;
import dev.solverkit.core.stress.CounterexampleText;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.inputs.choice.Generated;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Runs a share of a search's inputs on C and C++ programs that are built with the sanitizers. A report is no verdict, since a judge runs
 * no sanitizer. A report on the solution becomes a note, and shows where a real failure may be near. A report on the reference shows that
 * a guessed input is beyond what the reference was written for.
 */
final class SanitizerCheck implements Closeable {
    /** How many inputs one round runs. Half are the longest since the last round, where an overrun is likeliest. */
    private static final int INPUTS_PER_ROUND = 24;

    private static final int MAX_REPORTS = 3;

    /** An input with a lower weight of doubts is too likely legal to wait for a second build of the reference. */
    private static final double WORTH_CHECKING = 0.3;

    private final Optional<SanitizedProgram> solution;
    private final Optional<SanitizedProgram> reference;
    private final List<String> tests;
    private final Consumer<String> notes;
    private final Deque<Generated> latest = new ArrayDeque<>();
    private final PriorityQueue<Generated> longest =
            new PriorityQueue<>(Comparator.comparingInt(made -> made.input().length()));
    private final Set<String> reported = new HashSet<>();

    /** Takes some legal inputs, on which the reference has to run clean for its reports to mean anything. */
    SanitizerCheck(
            Optional<SanitizedProgram> solution,
            Optional<SanitizedProgram> reference,
            List<String> tests,
            Consumer<String> notes) {
        this.solution = solution;
        this.reference = reference;
        this.tests = tests;
        this.notes = notes;
    }

    /** Takes an input that has passed. */
    void offer(Generated passed) {
        if (solution.isPresent()) {
            latest.add(passed);
            if (latest.size() > INPUTS_PER_ROUND / 2) {
                longest.add(latest.remove());
            }
            if (longest.size() > INPUTS_PER_ROUND / 2) {
                longest.remove();
            }
        }
    }

    /** Runs the solution on the inputs that were kept since the last round, and returns those that have got a report. */
    List<Generated> runRound(BooleanSupplier isOver) throws IOException {
        List<Generated> inputs = Stream.concat(latest.stream(), longest.stream())
                .sorted(Comparator.comparingInt(made -> made.input().length()))
                .toList();
        latest.clear();
        longest.clear();
        List<Generated> suspects = new ArrayList<>();
        for (Generated made : inputs) {
            if (isOver.getAsBoolean()) {
                break;
            }
            Optional<Execution> run = solution.orElseThrow().run(made.input());
            if (run.isEmpty()) {
                noteOnce(
                        "", solution.get().name() + " does not build with sanitizers, so it was not checked with them");
            } else if (run.get().hasSanitizerReport()) {
                suspects.add(made);
                noteOnce(
                        run.get().message(),
                        "the sanitizers report this on " + CounterexampleText.quoted(made.input())
                                + ", which passes without them: " + run.get().message());
            } else if (run.get().verdict() == Verdict.TLE) {
                // Each longer input would also take ten times the limit.
                break;
            }
        }
        return suspects;
    }

    /** Drops a failure on a doubtful input if the reference has undefined behaviour on that input, and on none of the tests. */
    Decision checkReference(Decision decision, InputLegality.Assessment input) throws IOException {
        if (decision.failure().isEmpty()
                || reference.isEmpty()
                || input.legality().isKnown()
                || input.reading().weight() < WORTH_CHECKING) {
            return decision;
        }
        String text = decision.failure().get().input();
        Optional<String> report =
                reference.get().run(text).filter(Execution::hasSanitizerReport).map(Execution::message);
        for (int index = 0; index < tests.size() && report.isPresent(); index++) {
            report = reference
                            .get()
                            .run(tests.get(index))
                            .filter(Execution::hasSanitizerReport)
                            .isPresent()
                    ? Optional.empty()
                    : report;
        }
        return report.<Decision>map(message -> Decision.NoAnswer.dropped(
                        Decision.noVerdict("the sanitizers report this on the reference: " + message, text, "")))
                .orElse(decision);
    }

    @Override
    public void close() throws IOException {
        Workers.closeAll(Stream.concat(solution.stream(), reference.stream()).toList());
    }

    private void noteOnce(String cause, String note) {
        if (reported.size() < MAX_REPORTS && reported.add(cause)) {
            notes.accept(note);
        }
    }
}
