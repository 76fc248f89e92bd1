package dev.solverkit.harden.code;

import dev.solverkit.core.Text;
import java.util.List;

/**
 * One mistake at one place of a source.
 *
 * @param before the words around that place, for its reader
 * @param after the same with the mistake, which is empty if they are left out
 */
public record Change(int line, String before, String after, int start, int end, String text) {
    private static final int CONTEXT = 12;

    /** Puts a text in the place of some tokens. */
    static Change of(Lexed code, int from, int to, String text) {
        int first = from;
        while (first > from - CONTEXT && isBeside(code, first - 1, from)) {
            first--;
        }
        int last = to;
        while (last < to + CONTEXT && !Lexed.BREAKS.contains(code.word(last - 1)) && isBeside(code, last, to - 1)) {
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
                after.matches(";|pass") ? "" : oneLine(after),
                start,
                end,
                text);
    }

    /** Words it, as in "`min` changed to `max`". */
    public String words() {
        return "`" + before + "` " + (after.isEmpty() ? "left out" : "changed to `" + after + "`");
    }

    public String applyTo(Lexed code) {
        return Edit.apply(code.text(), List.of(edit()));
    }

    Edit edit() {
        return new Edit(start, end, text);
    }

    /** Tells whether a token is in the same statement as another and on its line, or in the same clause of a condition or a loop. */
    private static boolean isBeside(Lexed code, int at, int other) {
        if (at < 0
                || at >= code.size()
                || Lexed.BREAKS.contains(code.word(at))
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
