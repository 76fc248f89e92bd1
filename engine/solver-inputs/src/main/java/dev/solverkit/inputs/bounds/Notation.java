package dev.solverkit.inputs.bounds;

import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Splits bounds into tokens, and gives the many spellings of one sign the same token: {@code ≤}, {@code \le} and {@code <=}. */
public final class Notation {
    /** Each pattern and its replacement, in the order in which they apply. */
    private static final List<Map.Entry<Pattern, String>> SPELLINGS = List.of(
            spelling("[$`]|\\\\(?:left|right|displaystyle|mathrm|mathit|text|limits)(?![a-z])", ""),
            spelling("(?<=\\d)(?:,|\\\\,|\\{,\\}|\\\\ |[ \\u2009\\u202f\\u00a0_'])(?=000(?!\\d))", ""),
            spelling("\\\\[,;:! ]|[\\p{Zs}~]", " "),
            spelling("\\\\le(?:q(?:q|slant)?)?(?![a-z])|[≤≦⩽]|=<", "<="),
            spelling("\\\\ge(?:q(?:q|slant)?)?(?![a-z])|[≥≧⩾]", ">="),
            spelling("\\\\lt(?![a-z])", "<"),
            spelling("\\\\gt(?![a-z])", ">"),
            spelling("\\\\neq?(?![a-z])|≠", "!="),
            spelling("==", "="),
            spelling("\\*\\*", "^"),
            spelling("//", "/"),
            spelling("\\\\(?:times|cdot)(?![a-z])|[×·⋅]|(?<=\\d) ?x ?(?=10\\^)", "*"),
            spelling("\\\\[lr]?vert(?![a-z])", "|"),
            spelling("[−–]", "-"),
            spelling("∑|\\\\sum", " sum "),
            spelling("\\\\(min|max)", "$1"),
            spelling("\\\\d?frac\\{([^{}]*)\\}\\{([^{}]*)\\}", "(($1)/($2))"),
            spelling("[⁰¹²³⁴-⁹]+", "^$0"));

    /** What only says that a bound holds for each element, and what separates two clauses. */
    private static final List<Map.Entry<Pattern, String>> ELEMENTS = List.of(
            // The range of an index, as in (1 <= i <= n), and a list such as a_1, a_2, ..., a_n only name all the
            // elements.
            spelling("\\( *[01] *<=? *[ij](?: *, *j)? *<=? *[a-z](?: *- *1)? *\\)", ""),
            spelling(
                    "([a-z])_[01] *,(?: *\\1_\\d *,)* *(?:\\.\\.\\.|…|\\\\[lc]?dots) *, *\\1_(?:\\w|\\{[^{}]*\\})",
                    "$1"),
            // An index such as the i of a_i or a[i][j] says only that the bound holds for each element.
            spelling("(?<=[a-z\\d])(?:_[ij]+\\b|_\\{[ij, ]+\\}|(?:\\[[ij]\\])+)", ""),
            spelling("sum of", " sum "),
            spelling("\\{", "("),
            spelling("\\}", ")"),
            spelling("\\band\\b|&&|\\R", ";"));

    private static final Pattern TOKEN =
            Pattern.compile("(?i)\\d+(?:\\.\\d+)?(?:e[-+]?\\d{1,3})?|[a-z]+\\d*|[<>!]=|\\S");

    private Notation() {}

    /** Returns a text with its signs in plain ASCII, such as {@code 2 * 10^5} for {@code $2 \\times 10^5$}. */
    public static String plain(String text) {
        return Normalizer.normalize(replaced(text.replace("Σ", " sum "), SPELLINGS), Normalizer.Form.NFKC);
    }

    private static String replaced(String text, List<Map.Entry<Pattern, String>> replacements) {
        String result = text;
        for (Map.Entry<Pattern, String> replacement : replacements) {
            result = replacement.getKey().matcher(result).replaceAll(replacement.getValue());
        }
        return result;
    }

    private static Map.Entry<Pattern, String> spelling(String pattern, String replacement) {
        return Map.entry(Pattern.compile(pattern, Pattern.CASE_INSENSITIVE), replacement);
    }

    static List<String> tokens(String text) {
        return TOKEN.matcher(replaced(plain(text), ELEMENTS))
                .results()
                .map(MatchResult::group)
                .toList();
    }
}
