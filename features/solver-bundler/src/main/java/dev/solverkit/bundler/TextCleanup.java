package dev.solverkit.bundler;

import dev.solverkit.exec.lang.java.JavaText;
import java.util.HexFormat;
import java.util.Map;
import java.util.function.IntPredicate;

/** The last changes to a bundle's text. None of them changes its meaning. */
final class TextCleanup {
    /** Replacements for use in comments, where an escape would be hard to read. */
    private static final Map<Character, String> SIGNS = Map.of(
            '≤', "<=", '≥', ">=", '≠', "!=", '×', "x", '−', "-", '–', "-", '’', "'", '→', "->", '²', "^2", '³', "^3");

    private static final String OPERATORS = "+-*/&|<>=!:";
    private static final int WIDTH = 90;

    private TextCleanup() {}

    /**
     * Removes comments and white space, since judges limit a file's size. It is only for code that nobody needs to read
     * there.
     */
    static String compact(String source) {
        String masked = JavaText.masked(source).replace("@Override", " ".repeat("@Override".length()));
        StringBuilder compact = new StringBuilder();
        int lineStart = 0;
        char last = '\n';
        boolean spaced = false;
        for (int at = 0; at < source.length(); at++) {
            char next = masked.charAt(at);
            if (next == JavaText.COMMENT || Character.isWhitespace(next)) {
                spaced = true;
                continue;
            }
            if ((last == ';' || last == '}') && compact.length() - lineStart > WIDTH) {
                lineStart = compact.append('\n').length();
            } else if (spaced && wouldMerge(last, next)) {
                compact.append(' ');
            }
            compact.append(source.charAt(at));
            last = next;
            spaced = false;
        }
        return compact.isEmpty() ? "" : compact + "\n";
    }

    private static boolean wouldMerge(char last, char next) {
        IntPredicate inWord = character -> character != JavaText.LITERAL && Character.isJavaIdentifierPart(character);
        return (inWord.test(last) && inWord.test(next))
                || (OPERATORS.indexOf(last) >= 0 && OPERATORS.indexOf(next) >= 0);
    }

    /**
     * Escapes every character that is not ASCII, which a compiler with another default encoding would reject or
     * misread.
     */
    static String ascii(String source) {
        String masked = JavaText.masked(source);
        StringBuilder ascii = new StringBuilder();
        for (int at = 0; at < source.length(); at++) {
            char next = source.charAt(at);
            if (next < 0x80) {
                ascii.append(next);
            } else if (masked.charAt(at) == JavaText.COMMENT && SIGNS.containsKey(next)) {
                ascii.append(SIGNS.get(next));
            } else {
                ascii.append("\\u").append(HexFormat.of().toHexDigits(next));
            }
        }
        return ascii.toString();
    }
}
