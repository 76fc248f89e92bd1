package dev.solverkit.core.judge;

import static java.util.stream.Collectors.joining;

import dev.solverkit.core.Internal;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Supported;
import dev.solverkit.core.Text;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.check.Feedback;
import dev.solverkit.core.problem.Scoring;
import dev.solverkit.exec.process.Usage;
import dev.solverkit.exec.program.CompileError;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * The verdict of one case.
 *
 * @param message what went wrong, in one line
 * @param score the points that a checker gave, if it gave any
 * @param excerpts short pieces of the input, the answer, the output and standard error. An accepted case has none,
 *     except for the end of its dialogue, or a hint if its answer is empty and the solution printed to a place that is not read
 */
@Supported
public record CaseResult(
        String name,
        Verdict verdict,
        Culprit culprit,
        Usage usage,
        String message,
        OptionalDouble score,
        List<Excerpt> excerpts,
        Feedback feedback) {
    @Internal
    public static CaseResult notRun(String name, Verdict verdict, String message) {
        return new CaseResult(
                name,
                verdict,
                verdict == Verdict.JE ? Culprit.SETUP : Culprit.SOLUTION,
                Usage.NONE,
                message,
                OptionalDouble.empty(),
                List.of(),
                Feedback.NONE);
    }

    /** Returns the one result of a solution that does not compile. */
    @Internal
    public static CaseResult of(CompileError error) {
        return notRun("compile", Verdict.CE, error.message())
                .withExcerpts(List.of(Excerpt.of("compiler", error.compilerOutput())));
    }

    /** Returns the time that counts against the limit. */
    public long millis() {
        return usage.time().toMillis();
    }

    /** Tells whether the case was checked and not accepted. */
    @Internal
    public boolean isFailure() {
        return verdict != Verdict.AC && verdict != Verdict.UNCHECKED;
    }

    /** Returns the time, and the memory if it was measured. A case that has not run has neither. */
    @Internal
    public Optional<String> usageText() {
        return Optional.of(Text.time(millis()) + (usage.peakBytes() > 0 ? ", " + Text.size(usage.peakBytes()) : ""))
                .filter(text -> !usage.equals(Usage.NONE));
    }

    /** Returns one line such as "WA 3 (12 ms, 9 MB): expected 4, but found 5". */
    @Internal
    public String headline() {
        return verdict + " " + name + usageText().map(used -> " (" + used + ")").orElse("")
                + (message.isEmpty() ? "" : ": " + message);
    }

    /** Returns the excerpts as indented lines, with their labels in a column. */
    @Internal
    public List<String> excerptLines() {
        List<String> lines = new ArrayList<>();
        for (Excerpt excerpt : excerpts) {
            List<String> shown = excerpt.underlined();
            for (int index = 0; index < shown.size(); index++) {
                lines.add(String.format("  %-9s %s", index == 0 ? excerpt.label() + ":" : "", shown.get(index)));
            }
        }
        return lines;
    }

    /** Returns the verdict and the excerpts, as the command line shows them. */
    @Override
    public String toString() {
        return Text.visible(headline())
                + excerptLines().stream().map(line -> "\n" + line).collect(joining());
    }

    @Internal
    public CaseResult withExcerpts(List<Excerpt> others) {
        return new CaseResult(name, verdict, culprit, usage, message, score, others, feedback);
    }

    /** Returns this result with another verdict, and without points. */
    @Internal
    public CaseResult as(Verdict other, String why) {
        return new CaseResult(
                name, other, Culprit.SOLUTION, usage, why, OptionalDouble.empty(), excerpts, Feedback.NONE);
    }

    /** Returns this result under another case's name. */
    @Internal
    public CaseResult named(String other) {
        return new CaseResult(other, verdict, culprit, usage, message, score, excerpts, feedback);
    }

    /**
     * Returns this result with its points in the package, or a judging error if the checker's points are not legal
     * there.
     */
    @Internal
    public CaseResult scoredBy(Scoring scoring) {
        try {
            OptionalDouble points = verdict == Verdict.JE
                    ? OptionalDouble.empty()
                    : scoring.pointsOf(name, new Scoring.Mark(verdict, score, feedback.share()));
            return new CaseResult(name, verdict, culprit, usage, message, points, excerpts, feedback);
        } catch (NoVerdictException e) {
            return new CaseResult(
                    name,
                    Verdict.JE,
                    Culprit.CHECKER,
                    usage,
                    "the checker failed: " + e.getMessage(),
                    OptionalDouble.empty(),
                    excerpts,
                    Feedback.NONE);
        }
    }

    /** Returns the result for scoring. Call {@link #scoredBy} first. */
    @Internal
    public Scoring.Mark mark() {
        return new Scoring.Mark(verdict, score, OptionalDouble.empty());
    }
}
