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
 * The smallest input found on which the subject fails. The failure is a verdict only if the input is known to be {@link #legal}.
 *
 * @param input the input, in which {@link InputText} keeps any bytes that are not UTF-8, as in the expected output
 */
@Supported
public record Counterexample(
        String input,
        @Internal Optional<Answer> answer,
        @Internal FailedRun run,
        @Internal Conclusion conclusion) {
    /**
     * The right output for the input.
     *
     * @param witness the solution that has printed this output, if there is no reference
     */
    public record Answer(String text, Optional<String> witness) {}

    /** What the failing solution has done on the input. */
    public record FailedRun(String subject, String output, CaseResult result, FailureKind kind) {}

    /**
     * What a search knows about its input when it ends.
     *
     * @param shrinking why no smaller input was looked for
     * @param refutation how the input's game is won
     * @param smaller a smaller input that fails in the same way, but has more doubts
     */
    public record Conclusion(
            Reduction.End shrinking, Optional<String> refutation, Legality legality, Optional<Counterexample> smaller) {
        static final Conclusion NONE = new Conclusion(Reduction.End.FINISHED, Legality.GIVEN);

        public Conclusion(Reduction.End shrinking, Legality legality) {
            this(shrinking, Optional.empty(), legality, Optional.empty());
        }
    }

    @Internal
    public static Counterexample of(
            String input,
            Optional<Content> answer,
            Execution run,
            CaseResult result,
            String subject,
            Optional<String> witness)
            throws IOException {
        return new Counterexample(
                input,
                answer.isPresent()
                        ? Optional.of(new Answer(InputText.decode(answer.get().readAll()), witness))
                        : Optional.empty(),
                new FailedRun(subject, run.output().text(), result, FailureKind.of(result.verdict(), run)),
                Conclusion.NONE);
    }

    /** Stands for a subject that fails without any input, as a source that does not compile does. */
    @Internal
    public static Counterexample withoutInput(CaseResult result, String subject) {
        return new Counterexample(
                "",
                Optional.empty(),
                new FailedRun(subject, "", result, FailureKind.of(result.verdict())),
                Conclusion.NONE);
    }

    /** Returns false only after a compile error. Any real input ends with a line break, and so is not empty. */
    public boolean hasInput() {
        return !input.isEmpty();
    }

    /** Tells whether there is an expected output. A crash needs none, and neither does an output that a checker rejects. */
    public boolean hasAnswer() {
        return answer.isPresent();
    }

    /** Returns the expected output, which is empty unless {@link #hasAnswer}. */
    public String expected() {
        return answer.map(Answer::text).orElse("");
    }

    /** Returns the first megabyte of the subject's output. */
    public String actual() {
        return run.output();
    }

    /** Returns the verdict and its reason. The verdict is {@code UNCHECKED} unless the input is known to be {@link #legal}. */
    public CaseResult result() {
        String what = failure().verdict() != Verdict.WA
                ? subject() + " "
                : hasAnswer() ? "the programs differ: " : "the output is rejected: ";
        return legal()
                ? run.result()
                : run.result().as(Verdict.UNCHECKED, what + run.result().message());
    }

    /** Tells whether the input is known to be legal: it is a test or a generator's, or a validator or stated bounds accept it. */
    public boolean legal() {
        return conclusion.legality().isKnown();
    }

    /** Returns why the input may be illegal, each reason as something to look up in the statement. It is empty if the input is {@link #legal}. */
    public List<String> doubts() {
        return conclusion.legality().doubts();
    }

    /** Returns a smaller input that fails in the same way, but has more {@link #doubts}. It may help to find the fault. */
    public Optional<Counterexample> smaller() {
        return conclusion.smaller();
    }

    /** Returns the name of the solution that fails. */
    public String subject() {
        return run.subject();
    }

    /** Returns the name of another solution whose output is the expected one, or an empty string. */
    public String witness() {
        return answer.flatMap(Answer::witness).orElse("");
    }

    /** Returns how the input's game is won, or an empty string if the problem cannot say. */
    public String refutation() {
        return conclusion.refutation().orElse("");
    }

    /** Tells whether an input validator, a solver's own reads or stated bounds accepted the input. */
    public boolean validated() {
        return conclusion.legality().assurance().isPresent();
    }

    /** Returns a sentence that says what has accepted the input, which is empty unless {@link #validated}. */
    public String assurance() {
        return conclusion.legality().assurance().orElse("");
    }

    /** Returns the shape from which the input was guessed, or an empty string if the input is no guess. */
    public String guessedShape() {
        return conclusion.legality().guessedShape().orElse("");
    }

    @Internal
    public FailureKind failure() {
        return run.kind();
    }

    @Internal
    public Reduction.End shrinking() {
        return conclusion.shrinking();
    }

    /** Returns the result with more of the input than an excerpt has, with the answer even after a crash, and with the refutation. */
    public CaseResult inFull() {
        if (!hasInput()) {
            return result();
        }
        List<Excerpt> excerpts = new ArrayList<>(List.of(Excerpt.of(Excerpt.INPUT, Text.clip(input, 2000))));
        if (failure().verdict() != Verdict.WA) {
            excerpts.add(Excerpt.of(Excerpt.EXPECTED, Text.clip(expected(), 500)));
        }
        result().excerpts().stream()
                .filter(excerpt -> !excerpt.label().equals(Excerpt.INPUT))
                .forEach(excerpts::add);
        excerpts.add(Excerpt.of("why", refutation()));
        return result().withExcerpts(excerpts);
    }

    /** Returns the first words of a report. */
    String outcome() {
        return legal() ? "failed" : "no verdict";
    }

    @Internal
    public Counterexample with(Conclusion other) {
        return new Counterexample(input, answer, run, other);
    }

    @Internal
    public Counterexample withSmaller(Counterexample other) {
        return with(new Conclusion(
                conclusion.shrinking(), conclusion.refutation(), conclusion.legality(), Optional.of(other)));
    }

    @Internal
    public Counterexample withAnswer(Optional<String> text) {
        return new Counterexample(input, text.map(given -> new Answer(given, Optional.empty())), run, conclusion);
    }

    /** Returns the verdict, the input and both outputs, as the command line shows them. */
    @Override
    public String toString() {
        return CounterexampleText.of(outcome(), this, false).toString();
    }
}
