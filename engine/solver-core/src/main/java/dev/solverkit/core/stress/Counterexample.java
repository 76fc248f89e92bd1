package dev.solverkit.core.stress;

import dev.solverkit.core.Internal;
import dev.solverkit.core.Supported;
import dev.solverkit.core.Text;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.judge.Excerpt;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.inputs.choice.InputText;
import dev.solverkit.inputs.shrink.Reduction;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The smallest input found on which the subject fails.
 *
 * @param input as {@link InputText} holds it, like the expected output
 * @param expected the reference's output, or an empty string if there is none
 * @param hasAnswer whether there is one. A crash needs none, and nor does an output that a checker rejects
 * @param actual the first megabyte of the subject's output
 * @param shrinking why no smaller input was looked for
 * @param refutation how the input's game is won, if the problem can say, and else an empty string
 * @param subject the name of the solution that fails
 * @param witness that of another solution whose output is the expected one, or an empty string
 * @param assurance a sentence on what has accepted the input, or an empty string if no validator has
 * @param guessedShape if the input may be illegal, the shape from which it was guessed, and else an empty string
 */
@Supported
public record Counterexample(
        String input,
        String expected,
        boolean hasAnswer,
        String actual,
        CaseResult result,
        @Internal Failure failure,
        @Internal Reduction.End shrinking,
        String refutation,
        String subject,
        String witness,
        String assurance,
        String guessedShape) {
    static Counterexample of(
            String input, Optional<Content> answer, Execution run, CaseResult result, String subject, String witness)
            throws IOException {
        return new Counterexample(
                input,
                InputText.decode(answer.orElse(Content.EMPTY).readAll()),
                answer.isPresent(),
                run.output().text(),
                result,
                Failure.of(result.verdict(), run),
                Reduction.End.FINISHED,
                "",
                subject,
                witness,
                "",
                "");
    }

    /** Stands for a subject that fails without any input, as one that does not compile does. */
    static Counterexample withoutInput(CaseResult result, String subject) {
        return new Counterexample(
                "",
                "",
                false,
                "",
                result,
                Failure.of(result.verdict()),
                Reduction.End.FINISHED,
                "",
                subject,
                "",
                "",
                "");
    }

    /** Tells whether it has an input. Each one ends with a line break, so it is never empty. */
    public boolean hasInput() {
        return !input.isEmpty();
    }

    /** Tells whether an input validator, or a solver's own reads, accepted the input. */
    public boolean validated() {
        return !assurance.isEmpty();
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

    /** Returns it as the last word of a search. */
    Counterexample ended(Reduction.End end, String accepted, String shape) {
        return new Counterexample(
                input,
                expected,
                hasAnswer,
                actual,
                result,
                failure,
                end,
                refutation,
                subject,
                witness,
                accepted,
                shape);
    }

    /** Takes an empty string for none. */
    Counterexample answered(String answer) {
        return new Counterexample(
                input,
                answer,
                !answer.isEmpty(),
                actual,
                result,
                failure,
                shrinking,
                refutation,
                subject,
                witness,
                assurance,
                guessedShape);
    }

    Counterexample explained(String why) {
        return new Counterexample(
                input,
                expected,
                hasAnswer,
                actual,
                result,
                failure,
                shrinking,
                why,
                subject,
                witness,
                assurance,
                guessedShape);
    }
}
