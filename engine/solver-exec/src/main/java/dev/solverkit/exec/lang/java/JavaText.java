package dev.solverkit.exec.lang.java;

import java.util.Arrays;

/** Separates the code in a Java source from its comments and literals. */
public final class JavaText {
    public static final char COMMENT = '\u0001';
    public static final char LITERAL = '\u0002';

    private JavaText() {}

    /**
     * Returns a text of the same length, in which each character of a comment is {@link #COMMENT} and each of a literal
     * is {@link #LITERAL}.
     */
    public static String masked(String source) {
        char[] masked = source.toCharArray();
        for (int at = 0; at < masked.length; ) {
            char first = masked[at];
            int end = at + 1;
            if (first == '/' && source.startsWith("//", at)) {
                while (end < masked.length && masked[end] != '\n' && masked[end] != '\r') {
                    end++;
                }
            } else if (first == '/' && source.startsWith("/*", at)) {
                int closing = source.indexOf("*/", at + 2);
                end = closing < 0 ? masked.length : closing + 2;
            } else if (first == '"' || first == '\'') {
                end = endOfLiteral(source, at, source.startsWith("\"\"\"", at) ? "\"\"\"" : String.valueOf(first));
            }
            if (end > at + 1) {
                Arrays.fill(masked, at, end, first == '/' ? COMMENT : LITERAL);
            }
            at = end;
        }
        return new String(masked);
    }

    private static int endOfLiteral(String source, int start, String quote) {
        int at = start + quote.length();
        while (at < source.length() && !source.startsWith(quote, at)) {
            at += source.charAt(at) == '\\' ? 2 : 1;
        }
        return Math.min(source.length(), at + quote.length());
    }
}
