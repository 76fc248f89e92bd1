package dev.solverkit.core.oracle;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Text;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.stress.Counterexample;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.worker.Reply;
import java.util.Collections;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;

/**
 * What the {@link AnswerOracle} says about one input. The outputs in a decision are valid until the oracle's next
 * input.
 */
public sealed interface Decision {
    /**
     * Every solution that has finished passes with this answer.
     *
     * @param isMidpoint whether the answer lies between the outputs, since they differ by more than the tolerance
     */
    record Agreed(Map<String, Execution> runs, Content answer, boolean isMidpoint) implements Decision {}

    /** A solution crashes, exceeds a limit or contradicts the answer. */
    record Differs(Map<String, Execution> runs, Counterexample counterexample) implements Decision {
        /** For a crash or an exceeded limit, which needs no other program's run. */
        public static Differs of(Counterexample found) {
            return new Differs(Map.of(), found);
        }
    }

    /**
     * The input says nothing about the solutions.
     *
     * @param isTooHard whether the only reason is that a program ran out of time or memory
     */
    record NoAnswer(Map<String, Execution> runs, NoVerdictException reason, boolean isTooHard) implements Decision {
        /** Takes the name of the program that gave no answer, what it did instead, the input and the run. */
        public static NoAnswer from(String name, String how, String input, Execution run) {
            return new NoAnswer(Map.of(name, run), noVerdict(name + " " + how, input, run.detail()), gaveUp(run));
        }

        /** For an input that seems to be illegal. */
        public static NoAnswer dropped(NoVerdictException reason) {
            return new NoAnswer(Map.of(), reason, false);
        }
    }

    /** Returns the runs behind this decision, by the names of their programs. */
    Map<String, Execution> runs();

    default boolean hasPassed() {
        return this instanceof Agreed;
    }

    default Optional<Counterexample> failure() {
        return this instanceof Differs differs ? Optional.of(differs.counterexample()) : Optional.empty();
    }

    default Optional<NoVerdictException> unanswered() {
        return this instanceof NoAnswer none ? Optional.of(none.reason()) : Optional.empty();
    }

    default boolean isTooHard() {
        return false;
    }

    /** Returns the run that took longest, with the name of its program. */
    default Map.Entry<String, Execution> slowest() {
        return Collections.max(
                runs().entrySet(),
                Comparator.comparing(run -> run.getValue().usage().time()));
    }

    /** Tells whether a program has run out of time or memory, or has said that the input is too large for it. */
    static boolean gaveUp(Execution run) {
        return run.verdict() == Verdict.TLE || run.verdict() == Verdict.MLE || run.exitCode() == Reply.TOO_LARGE;
    }

    static NoVerdictException noVerdict(String message, String input, String detail) {
        return new NoVerdictException(message, "input: " + Text.visible(Text.clip(input.strip(), 250)) + "\n" + detail);
    }
}
