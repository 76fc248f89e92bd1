package dev.solverkit.core.check;

import dev.solverkit.core.Verdict;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.data.Tail;
import dev.solverkit.exec.program.Execution;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.OptionalDouble;
import java.util.StringJoiner;

/**
 * What a check of one output has decided.
 *
 * @param verdict {@code AC}, {@code WA}, or {@code JE} if the checker failed
 * @param detail whatever else the checker said
 * @param answerLine the line of the answer that has the first difference, counted from 1, or 0 if it is not known
 * @param outputLine the line of the output that has the first difference
 * @param score the points that the checker gave, if it gave any
 */
public record Ruling(
        Verdict verdict,
        String message,
        String detail,
        long answerLine,
        long outputLine,
        OptionalDouble score,
        Feedback feedback) {
    static final Ruling ACCEPTED = of(Verdict.AC, "", "");

    public static Ruling of(Verdict verdict, String message, String detail) {
        return new Ruling(verdict, message, detail, 0, 0, OptionalDouble.empty(), Feedback.NONE);
    }

    /** Returns a WA from all that a checker said. The checker's first line is the reason. */
    static Ruling rejected(String words) {
        List<String> lines = words.lines().filter(line -> !line.isBlank()).toList();
        return lines.isEmpty()
                ? of(Verdict.WA, "the checker rejected the output", "")
                : of(Verdict.WA, lines.get(0).strip(), String.join("\n", lines.subList(1, lines.size())));
    }

    /** Returns a JE, with the run's advice on how confinement may have caused the failure. */
    static Ruling checkerFailed(String how, String words, Execution run) {
        return checkerFailed(how, (words + "\n" + run.advice().orElse("")).strip());
    }

    static Ruling checkerFailed(String how, String detail) {
        return of(Verdict.JE, "the checker failed: " + how, detail);
    }

    Ruling saying(String other) {
        return new Ruling(verdict, other, detail, answerLine, outputLine, score, feedback);
    }

    Ruling with(OptionalDouble points, Feedback other) {
        return new Ruling(verdict, message, detail, answerLine, outputLine, points, other);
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
