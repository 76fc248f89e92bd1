package dev.solverkit.bundler;

import dev.solverkit.exec.lang.java.JavaText;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The text of one source file, and the edits that make it part of a bundle. */
final class TextEdits {
    private record Edit(int end, String text) {}

    private final String text;
    private final String masked;
    private final NavigableMap<Integer, Edit> edits = new TreeMap<>();

    TextEdits(String text) {
        this.text = text;
        masked = JavaText.masked(text);
    }

    /** Replaces a range. The compiler shares some trees, so the same edit may arrive twice. */
    void replace(int start, int end, String replacement) {
        edits.merge(start, new Edit(end, replacement), (one, other) -> one.end() >= other.end() ? one : other);
    }

    /** Replaces the first occurrence of a word in the code at or after an offset. */
    void replaceWord(int from, String word, String replacement) {
        Matcher found = Pattern.compile("(?<![\\w$@.])" + Pattern.quote(word) + "(?![\\w$])")
                .matcher(masked);
        if (found.find(from)) {
            replace(found.start(), replacement.isEmpty() ? skipSpaces(found.end()) : found.end(), replacement);
        }
    }

    /** Deletes a range and the space after it, or its whole line if nothing else is there. */
    void delete(int start, int end) {
        int after = skipSpaces(end);
        boolean alone = masked.substring(lineStart(start), start).isBlank() && masked.startsWith("\n", after);
        replace(alone ? lineStart(start) : start, alone ? after + 1 : after, "");
    }

    /** Deletes a declaration, the comments directly above it and at the end of its line, and an adjacent blank line. */
    void deleteDeclaration(int start, int end) {
        int from = lineStart(start);
        int lineEnd = (masked + "\n").indexOf('\n', end);
        if (!masked.substring(from, start).isBlank() || !isOnlyComment(end, lineEnd)) {
            replace(start, skipSpaces(end), "");
            return;
        }
        while (from > 0 && isOnlyComment(lineStart(from - 1), from - 1) && !isBlankLine(from - 1)) {
            from = lineStart(from - 1);
        }
        int to = Math.min(text.length(), lineEnd + 1);
        String next =
                masked.substring(to, Math.max(to, masked.indexOf('\n', to))).strip();
        if (from > 0 && isBlankLine(from - 1) && (next.isEmpty() || next.equals("}"))) {
            from = lineStart(from - 1);
        }
        replace(from, to, "");
    }

    String result() {
        StringBuilder result = new StringBuilder();
        int done = 0;
        for (Map.Entry<Integer, Edit> edit : edits.entrySet()) {
            if (edit.getKey() >= done) {
                result.append(text, done, edit.getKey()).append(edit.getValue().text());
            }
            done = Math.max(done, edit.getValue().end());
        }
        return result.append(text, done, text.length()).toString().strip() + "\n";
    }

    private int lineStart(int offset) {
        return masked.lastIndexOf('\n', offset - 1) + 1;
    }

    private boolean isBlankLine(int lineEnd) {
        return masked.substring(lineStart(lineEnd), lineEnd).isBlank();
    }

    private boolean isOnlyComment(int from, int to) {
        return masked.substring(from, to).replace(JavaText.COMMENT, ' ').isBlank();
    }

    private int skipSpaces(int offset) {
        int at = offset;
        while (masked.startsWith(" ", at) || masked.startsWith("\t", at)) {
            at++;
        }
        return at;
    }
}
