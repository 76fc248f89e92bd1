package dev.solverkit.harden.code;

import dev.solverkit.core.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One mistake at one place in a source.
 *
 * @param before the code around that place, to show to a person
 * @param after the same code with the mistake, or none if the mistake is to leave it out
 * @param text what replaces the characters from {@code start} to {@code end}
 * @param adjustments the edits elsewhere that a person would make along with the mistake
 */
public record Change(
        int line, String before, Optional<String> after, int start, int end, String text, List<Edit> adjustments) {
    private static final int CONTEXT = 12;

    /** Returns the change that replaces a range of tokens with a text. */
    static Change of(TokenizedSource code, int from, int to, String text) {
        int first = from;
        while (first > from - CONTEXT && isBeside(code, first - 1, from)) {
            first--;
        }
        int last = to;
        while (last < to + CONTEXT
                && !TokenizedSource.BREAKS.contains(code.word(last - 1))
                && isBeside(code, last, to - 1)) {
            last++;
        }
        int start = code.token(from).start();
        int end = code.token(to - 1).end();
        String after = code.text().substring(code.token(first).start(), start)
                + text
                + code.text().substring(end, code.token(last - 1).end());
        return new Change(
                code.token(from).line(),
                oneLine(code.text(first, last)),
                Optional.of(oneLine(after)).filter(shown -> !shown.isEmpty() && !after.matches(";|pass")),
                start,
                end,
                text,
                FormatAdjustments.of(code, from, to, text));
    }

    /** Describes the change, as in "`min` changed to `max`". */
    public String words() {
        return "`" + before + "` "
                + after.map(code -> "changed to `" + code + "`").orElse("left out");
    }

    public String applyTo(TokenizedSource code) {
        return Edit.apply(code.text(), edits());
    }

    List<Edit> edits() {
        return Stream.concat(Stream.of(new Edit(start, end, text)), adjustments.stream())
                .toList();
    }

    /**
     * Tells whether a token belongs in the context of another: on the same line, in the same statement, and in the same
     * clause of a condition or a loop.
     */
    private static boolean isBeside(TokenizedSource code, int at, int other) {
        if (at < 0
                || at >= code.size()
                || TokenizedSource.BREAKS.contains(code.word(at))
                || code.token(at).line() != code.token(other).line()) {
            return false;
        }
        int opening = Math.min(at, code.partner(at));
        boolean encloses = opening < other && other < Math.max(at, code.partner(at));
        return !(encloses
                && code.syntax() != Syntax.PYTHON
                && code.word(opening - 1).matches("if|for|while"));
    }

    private static String oneLine(String text) {
        return Text.clip(text.strip().replaceAll("\\s+", " "), 120);
    }
}
