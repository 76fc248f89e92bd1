package dev.solverkit.core.stress;

import dev.solverkit.core.Internal;
import dev.solverkit.core.Supported;
import dev.solverkit.core.Text;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.judge.Excerpt;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.inputs.choice.InputText;
import dev.solverkit.inputs.shrink.Reduction;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * The smallest input found on which the subject fails.
 *
 * @param input as {@link InputText} holds it, like the expected output
 * @param expected the reference's output, or an empty string if there is none
 * @param actual the first megabyte of the subject's output
 * @param shrinking why no smaller input was looked for
 * @param refutation how the input's game is won, if the problem can say, and else an empty string
 * @param subject the name of the solution that fails
 * @param witness that of another solution whose output is the expected one, or an empty string
 * @param validated whether an input validator, or the solver's own reads, accepted the input
 * @param guessedShape if the input may be illegal, the shape from which it was guessed, and else an empty string
 */
@Supported
public record Counterexample(
        String input,
        String expected,
        String actual,
        CaseResult result,
        @Internal Failure failure,
        @Internal Reduction.End shrinking,
        String refutation,
        String subject,
        String witness,
        boolean validated,
        String guessedShape) {
    static Counterexample of(
            String input, String expected, Execution run, CaseResult result, String subject, String witness)
            throws IOException {
        return new Counterexample(
                input,
                expected,
                run.output().text(),
                result,
                Failure.of(result.verdict(), run),
                Reduction.End.FINISHED,
                "",
                subject,
                witness,
                false,
                "");
    }

    /** Stands for a subject that fails without any input, as one that does not compile does. */
    static Counterexample withoutInput(CaseResult result, String subject) {
        return new Counterexample(
                "", "", "", result, Failure.of(result.verdict()), Reduction.End.FINISHED, "", subject, "", false, "");
    }

    /** Tells whether it has an input. Each one ends with a line break, so it is never empty. */
    public boolean hasInput() {
        return !input.isEmpty();
    }

    /** Tells whether it has an answer. A crash needs none, and nor does an output that a checker rejects. */
    public boolean hasAnswer() {
        return !expected.isEmpty() || result.excerpts().stream().anyMatch(Counterexample::isAnswer);
    }

    /** Returns the result with more of the input than an excerpt has, with the answer even after a crash, and with the refutation. */
    public CaseResult inFull() {
        List<Excerpt> excerpts = new ArrayList<>(result.excerpts());
        if (hasInput()) {
            excerpts.set(0, Excerpt.of("input", Text.clip(input, 2000)));
            if (result.verdict() != Verdict.WA) {
                excerpts.add(1, Excerpt.of("expected", Text.clip(expected, 500)));
            }
            excerpts.add(Excerpt.of("why", refutation));
        }
        return result.withExcerpts(excerpts);
    }

    static boolean isAnswer(Excerpt excerpt) {
        return excerpt.label().equals("expected");
    }

    /** Returns it as the last word of a search. */
    Counterexample ended(Reduction.End end, boolean isValidated, String shape) {
        return new Counterexample(
                input, expected, actual, result, failure, end, refutation, subject, witness, isValidated, shape);
    }

    Counterexample explained(String answer, String why) {
        return new Counterexample(
                input, answer, actual, result, failure, shrinking, why, subject, witness, validated, guessedShape);
    }
}
