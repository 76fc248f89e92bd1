package dev.solverkit.bundler;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A line of C or C++ as the preprocessor sees it. A backslash, a comment or a raw string can make it span several lines
 * of the file.
 *
 * @param text the line as it is written, with its line break, and one character for each byte
 * @param code the text without comments, continuations and surrounding space
 */
record CLine(String text, String code) {
    private static final String CONTINUATION = "\\\\[ \\t]*+\\n";
    private static final Pattern TOKEN = Pattern.compile(String.join(
            "|",
            "(?s)(?<comment>/\\*.*?\\*/|//(?:" + CONTINUATION + "|[^\\n])*+)",
            "(?<continuation>" + CONTINUATION + ")",
            "(?:u8|[uUL])?R\"(?<delimiter>[^\\s()\\\\]{0,16})\\(.*?\\)\\k<delimiter>\"",
            // A quote that is never closed, as in the text of an #error, reaches to the end of its line.
            "\"(?:\\\\.|[^\"\\n])*+\"?",
            "'(?:\\\\.|[^'\\n])*+'?",
            "\\d(?:'?\\w)*+",
            "\\w++",
            "."));
    private static final Pattern DIRECTIVE = Pattern.compile("(?s)(?:#|%:)\\s*(\\w*)\\s*(.*)");

    static List<CLine> read(Path file) throws IOException {
        String source = new String(Files.readAllBytes(file), ISO_8859_1)
                .replaceFirst("^\u00EF\u00BB\u00BF", "")
                .replaceAll("\r\n?", "\n");
        // The last line must not run on into the text that follows the file in a bundle.
        source += source.endsWith("\n") ? "" : "\n";
        source += source.endsWith("\\\n") ? "\n" : "";
        List<CLine> lines = new ArrayList<>();
        StringBuilder code = new StringBuilder();
        int start = 0;
        for (Matcher token = TOKEN.matcher(source); token.find(); ) {
            if (token.group().equals("\n") || token.end() == source.length()) {
                lines.add(new CLine(
                        source.substring(start, token.end()), code.toString().strip()));
                code.setLength(0);
                start = token.end();
            } else if (token.group("continuation") == null) {
                code.append(token.group("comment") == null ? token.group() : " ");
            }
        }
        return lines;
    }

    /** Tells whether this is a directive whose name matches a regular expression, such as {@code if|ifdef}. */
    boolean is(String names) {
        Matcher directive = DIRECTIVE.matcher(code);
        return directive.matches() && directive.group(1).matches(names);
    }

    /** Returns what follows the name of a directive. */
    String operand() {
        return DIRECTIVE.matcher(code).replaceFirst("$2");
    }

    /** Returns the first word of the operand, such as the macro of a {@code #define}. */
    String firstWord() {
        return operand().split("\\W", 2)[0];
    }
}
