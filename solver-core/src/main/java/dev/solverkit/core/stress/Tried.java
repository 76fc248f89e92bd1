package dev.solverkit.core.stress;

import static java.util.stream.Collectors.joining;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Text;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.exec.process.Usage;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.worker.Reply;
import java.util.Optional;

/**
 * What became of one input.
 *
 * @param unanswered why it says nothing about the solutions, if it does not
 * @param isTooHard whether that is only that the reference has run out of time or memory
 * @param subject the solution that took longest
 * @param usage of that, or of a reference that gave no answer
 */
record Tried(
        Optional<Counterexample> failure,
        Optional<NoVerdictException> unanswered,
        boolean isTooHard,
        String subject,
        Usage usage) {
    static Tried passed(String subject, Usage usage) {
        return new Tried(Optional.empty(), Optional.empty(), false, subject, usage);
    }

    static Tried failed(Counterexample found) {
        return new Tried(
                Optional.of(found),
                Optional.empty(),
                false,
                found.subject(),
                found.result().usage());
    }

    /** Takes the program that has not answered, and its run. */
    static Tried unanswered(String name, String how, String input, Execution run) {
        boolean isTooHard =
                run.verdict() == Verdict.TLE || run.verdict() == Verdict.MLE || run.exitCode() == Reply.TOO_LARGE;
        return new Tried(
                Optional.empty(),
                Optional.of(noVerdict(name + " " + how, input, run.detail())),
                isTooHard,
                name,
                run.usage());
    }

    static Tried dropped(NoVerdictException reason) {
        return new Tried(Optional.empty(), Optional.of(reason), false, "", Usage.NONE);
    }

    static NoVerdictException noVerdict(String message, String input, String detail) {
        return new NoVerdictException(message, "input: " + Text.visible(Text.clip(input.strip(), 250)) + "\n" + detail);
    }

    /** Returns what to throw for a result whose checker has failed. */
    static NoVerdictException noVerdict(CaseResult result, String input) {
        String words = result.excerpts().stream()
                .skip(1)
                .map(excerpt -> excerpt.label() + ": " + String.join("\n", excerpt.lines()))
                .collect(joining("\n"));
        return noVerdict(result.message(), input, words);
    }

    boolean hasPassed() {
        return failure.isEmpty() && unanswered.isEmpty();
    }

    /** Returns the one that has not passed, or else the slower. */
    Tried orSlower(Tried other) {
        return !hasPassed() || (other.hasPassed() && usage.time().compareTo(other.usage.time()) >= 0) ? this : other;
    }
}
