package dev.solverkit.statements.markup;

import static java.util.stream.Collectors.joining;

import dev.solverkit.core.Text;
import dev.solverkit.inputs.bounds.Notation;
import dev.solverkit.inputs.bounds.Rewrites;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes a statement's text in one notation, such as {@code 1 <= a_i <= 2 * 10^5}, and splits it into sentences. */
public final class PlainText {
    /** A letter or a word in quotes. Its group is what the quotes hold. */
    public static final String QUOTED = "\"([^\"\\s]{1,30}|\"(?=\"))\"";

    /** A longer line is data or program text, on which the patterns could take very long. */
    private static final int MAX_LINE = 3000;

    private static final Pattern QUOTED_SIGNS = Pattern.compile("\"[^\"\\s\\w]{1,30}\"");

    private static final Rewrites BEFORE = new Rewrites()
            .add("\\$+(?!\")|\\\\[()\\[\\]]|[\u200b\u2009]", "")
            .add("\\\\(?:texttt|mathtt|tt) *\\{([^{}]*)\\}", "\"$1\"")
            .add(
                    "\\\\(?:math[a-z]+|text[a-z]*|operatorname|bf|rm|it) *\\{([^{}]*)\\}|\\{\\\\(?:rm|it|bf) ([^{}]*)\\}",
                    "$1$2")
            .add("[«»“”]", "\"")
            .add("(?<!\\w)['‘`](\"?[^\\s'’]{1,12}\"?)['’`](?!\\w)", "\"$1\"")
            .add("\"\"([^\"]+)\"\"", "\"$1\"")
            .add("’", "'");

    private static final Rewrites FORMULAS = new Rewrites()
            .add("\\\\[lcv]?dots[cb]?(?![a-z])|[…⋯⋮]|\\. \\. \\.", "...")
            .add("(?<=[(\\[]) *[-−] +(?=\\d)", "-")
            .add("(?<=[a-zA-Z])[₀-₉ᵢⱼₐ-ₜ₊₋]+", "_{$0}")
            .add("(?<=\\b[a-z])\\^\\{?(?:\\\\text\\{)?th\\}*(?![a-z])", "-th")
            .add("\\\\alpha|α", "alpha")
            .add("\\\\beta|β", "beta")
            .add("\\\\ell(?![a-z])|ℓ", "l")
            .add("\\\\lbrace|\\\\\\{", "{")
            .add("\\\\rbrace|\\\\\\}", "}")
            .add("\\\\in(?![a-z])|∈", " in ")
            .add("\\\\(?:implies|Rightarrow)|[⇒⟹]", " implies ")
            .add("\\\\q?quad|\\\\hspace\\{[^{}]*\\}|\\\\(?:big|Big)[lr]?", " ")
            .add("\\^\\{?\\\\prime\\}?|′", "'")
            .add("(?<=[\\w'}]) *([_^]) *", "$1")
            .add("_\\{i([12mnk])\\}", "_{i,$1}")
            .add("([_^])\\{ *([\\w₀-₉ᵢⱼₐ-ₜ]+) *\\}", "$1$2")
            .add("(?= )(?<=_\\{[^{}]{0,20}) +", "")
            .add("\\b([a-zA-Z])\\[([ij])\\]\\[([ij])\\]", "$1_{$2,$3}")
            .add("\\b([a-zA-Z])\\[(\\w)\\]", "$1_$2");

    private PlainText() {}

    /** Tells whether {@link #of} leaves out the end of a line. */
    public static boolean isTooLong(String line) {
        return line.length() > MAX_LINE;
    }

    public static String of(String line) {
        String text = BEFORE.applyTo(Text.clip(line, MAX_LINE));
        StringBuilder plain = new StringBuilder();
        int end = 0;
        for (Matcher quoted = QUOTED_SIGNS.matcher(text); quoted.find(); end = quoted.end()) {
            plain.append(Notation.plain(FORMULAS.applyTo(text.substring(end, quoted.start()))))
                    .append(quoted.group());
        }
        return plain.append(Notation.plain(FORMULAS.applyTo(text.substring(end))))
                .toString()
                .replaceAll("\\s+", " ")
                .replaceFirst("^ ?(?:[-*•] )+", "")
                .strip();
    }

    /** Returns the sentences of some lines. A long line that ends within a sentence goes on in the next. */
    public static List<String> sentencesOf(List<String> lines) {
        String text = lines.stream()
                .map(PlainText::of)
                .collect(joining("\n"))
                .replaceAll("\n(?<=[^\n]{45}[^.:;\n]\n)(?=[a-z]{2,}\\b|\\()", " ");
        return Stream.of(text.split("\n|(?<=[.!?])(?<!\\.\\.|i\\.e\\.|e\\.g\\.) (?=[A-Z]|[a-z](?:_\\w+)?[- ])"))
                .filter(sentence -> !sentence.isBlank())
                .toList();
    }
}
