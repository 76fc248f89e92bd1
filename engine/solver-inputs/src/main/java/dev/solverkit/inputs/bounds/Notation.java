package dev.solverkit.inputs.bounds;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Splits bounds into tokens, and gives the many spellings of one sign the same token: {@code ≤}, {@code \le} and {@code <=}. */
final class Notation {
    /** Each pattern and its replacement, in the order in which they apply. */
    private static final List<Map.Entry<String, String>> SPELLINGS = List.of(
            Map.entry("[$`]|\\\\(?:left|right|displaystyle|mathrm|mathit|text|limits)(?![a-z])", ""),
            Map.entry("(?<=\\d)(?:,|\\\\,|\\{,\\}|\\\\ |[ \\u2009\\u202f\\u00a0_'])(?=000(?!\\d))", ""),
            Map.entry("\\\\[,;:! ]|[\\p{Zs}~]", " "),
            Map.entry("\\\\le(?:q(?:q|slant)?)?(?![a-z])|[≤≦⩽]|=<", "<="),
            Map.entry("\\\\ge(?:q(?:q|slant)?)?(?![a-z])|[≥≧⩾]", ">="),
            Map.entry("\\\\lt(?![a-z])", "<"),
            Map.entry("\\\\gt(?![a-z])", ">"),
            Map.entry("\\\\neq?(?![a-z])|≠", "!="),
            Map.entry("==", "="),
            Map.entry("\\*\\*", "^"),
            Map.entry("//", "/"),
            Map.entry("\\\\(?:times|cdot)(?![a-z])|[×·⋅]|(?<=\\d) ?x ?(?=10\\^)", "*"),
            Map.entry("\\\\[lr]?vert(?![a-z])", "|"),
            Map.entry("[−–]", "-"),
            Map.entry("∑|\\\\sum|sum of", " sum "),
            Map.entry("\\\\(min|max)", "$1"),
            Map.entry("\\\\d?frac\\{([^{}]*)\\}\\{([^{}]*)\\}", "(($1)/($2))"),
            Map.entry("[⁰¹²³⁴-⁹]+", "^$0"),
            // The range of an index, as in (1 <= i <= n), and a list such as a_1, a_2, ..., a_n only name all the
            // elements.
            Map.entry("\\( *[01] *<=? *[ij](?: *, *j)? *<=? *[a-z](?: *- *1)? *\\)", ""),
            Map.entry(
                    "([a-z])_[01] *,(?: *\\1_\\d *,)* *(?:\\.\\.\\.|…|\\\\[lc]?dots) *, *\\1_(?:\\w|\\{[^{}]*\\})",
                    "$1"),
            // An index such as the i of a_i or a[i][j] says only that the bound holds for each element.
            Map.entry("(?<=[a-z\\d])(?:_[ij]+\\b|_\\{[ij, ]+\\}|(?:\\[[ij]\\])+)", ""),
            Map.entry("\\{", "("),
            Map.entry("\\}", ")"),
            Map.entry("\\band\\b|&&|\\R", ";"));

    private static final Pattern TOKEN = Pattern.compile("\\d+(?:\\.\\d+)?(?:e[-+]?\\d{1,3})?|[a-z]+\\d*|[<>!]=|\\S");

    private Notation() {}

    /** Returns the tokens in lower case. */
    static List<String> tokens(String text) {
        String plain = text.replace("Σ", " sum ").toLowerCase(Locale.ROOT);
        for (Map.Entry<String, String> spelling : SPELLINGS) {
            plain = plain.replaceAll(spelling.getKey(), spelling.getValue());
        }
        return TOKEN.matcher(Normalizer.normalize(plain, Normalizer.Form.NFKC))
                .results()
                .map(MatchResult::group)
                .toList();
    }
}
