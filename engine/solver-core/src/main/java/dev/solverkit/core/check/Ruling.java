package dev.solverkit.core.check;

import dev.solverkit.core.Verdict;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.data.Tail;
import dev.solverkit.exec.program.Execution;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.StringJoiner;

/**
 * What a check of one output has decided.
 *
 * @param verdict {@code AC}, {@code WA}, or {@code JE} if the checker failed
 * @param detail whatever else the checker said
 * @param difference none if a checker has decided, since a checker does not say where
 * @param score the points that the checker gave, if it gave any
 */
public record Ruling(
        Verdict verdict,
        String message,
        String detail,
        Optional<Difference> difference,
        OptionalDouble score,
        Feedback feedback) {
    static final String CHECKER = "the checker";
    static final String OUTPUT_VALIDATOR = "the output validator";
    static final String INTERACTOR = "the interactor";

    static final Ruling ACCEPTED = of(Verdict.AC, "", "");

    public static Ruling of(Verdict verdict, String message, String detail) {
        return new Ruling(verdict, message, detail, Optional.empty(), OptionalDouble.empty(), Feedback.NONE);
    }

    /** Returns a WA from all that a checker or an interactor said. Its first line is the reason. */
    static Ruling rejected(String judge, String words) {
        List<String> lines = words.lines().filter(line -> !line.isBlank()).toList();
        return lines.isEmpty()
                ? of(Verdict.WA, judge + " rejected the output", "")
                : of(Verdict.WA, lines.get(0).strip(), String.join("\n", lines.subList(1, lines.size())));
    }

    /** Returns a JE, with the run's advice on how confinement may have caused the failure. */
    static Ruling failed(String judge, String how, String words, Execution run) {
        return failed(judge, how, (words + "\n" + run.advice().orElse("")).strip());
    }

    static Ruling failed(String judge, String how, String detail) {
        return of(Verdict.JE, judge + " failed: " + how, detail);
    }

    Ruling saying(String other) {
        return new Ruling(verdict, other, detail, difference, score, feedback);
    }

    Ruling with(OptionalDouble points, Feedback other) {
        return new Ruling(verdict, message, detail, difference, points, other);
    }

    /** Joins the first and last lines of each text that a checker wrote, and then its standard error. */
    static String gather(String errors, List<Content> places) throws IOException {
        StringJoiner words = new StringJoiner("\n");
        for (Content place : places) {
            Tail tail = new Tail();
            try (InputStream in = place.open()) {
                in.transferTo(tail);
            }
            words.add(tail.text());
        }
        return words.add(errors).toString().replaceAll("\n+", "\n").strip();
    }
}
