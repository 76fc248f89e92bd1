package dev.solverkit.inputs.bounds;

import java.text.Normalizer;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Splits bounds into tokens, and gives the many spellings of one sign the same token: {@code ≤}, {@code \le} and {@code <=}. */
public final class Notation {
    private static final Rewrites SPELLINGS = new Rewrites(Pattern.CASE_INSENSITIVE)
            .add("[$`]|\\\\(?:left|right|displaystyle|mathrm|mathit|text|limits)(?![a-z])", "")
            .add("(?<=\\d)(?:,|\\\\,|\\{,\\}|\\\\ |[ \\u2009\\u202f\\u00a0_'])(?=000(?!\\d))", "")
            .add("(?<=\\d)(?:\\\\,|\\{,\\}|[\\u2009\\u202f\\u00a0])(?=\\d{3}(?!\\d))", "")
            .add("\\\\[,;:! ]|[\\p{Zs}~]", " ")
            .add("\\\\le(?:q(?:q|slant)?)?(?![a-z])|[≤≦⩽]|=<", "<=")
            .add("\\\\ge(?:q(?:q|slant)?)?(?![a-z])|[≥≧⩾]", ">=")
            .add("\\\\lt(?![a-z])", "<")
            .add("\\\\gt(?![a-z])", ">")
            .add("\\\\neq?(?![a-z])|\\\\not ?=|≠", "!=")
            .add("==", "=")
            .add("\\*\\*", "^")
            .add("//", "/")
            .add("\\\\(?:times|cdot)(?![a-z])|[×·⋅∙]|(?<=\\d) ?x ?(?=10\\^)", "*")
            .add("\\\\[lr]?vert(?![a-z])", "|")
            .add("[−–₋]", "-")
            .add("∑|\\\\sum", " sum ")
            .add("\\\\(min|max)", "$1")
            .add("\\\\d?frac\\{([^{}]*)\\}\\{([^{}]*)\\}", "(($1)/($2))")
            .add("[⁰¹²³⁴-⁹]+", "^$0");

    /** What only says that a bound holds for each element, and what separates two clauses. */
    private static final Rewrites ELEMENTS = new Rewrites(Pattern.CASE_INSENSITIVE)
            // The range of an index, as in (1 <= i <= n), and a list such as a_1, a_2, ..., a_n only name all the
            // elements.
            .add("\\( *[01] *<=? *[ij](?: *, *j)? *<=? *[a-z](?: *- *1)? *\\)", "")
            .add("([a-z])_[01] *,(?: *\\1_\\d *,)* *(?:\\.\\.\\.|…|\\\\[lc]?dots) *, *\\1_(?:\\w|\\{[^{}]*\\})", "$1")
            // An index such as the i of a_i or a[i][j] says only that the bound holds for each element.
            .add("(?<=[a-z\\d])(?:_[ij]+\\b|_\\{[ij, ]+\\}|(?:\\[[ij]\\])+)", "")
            .add("sum of", " sum ")
            .add("\\{", "(")
            .add("\\}", ")")
            .add("\\band\\b|&&|\\R", ";");

    private static final Pattern TOKEN =
            Pattern.compile("(?i)\\d+(?:\\.\\d+)?(?:e[-+]?\\d{1,3})?|[a-z]+\\d*|[<>!]=|\\S");

    private Notation() {}

    /** Returns a text with its signs in plain ASCII, such as {@code 2 * 10^5} for {@code $2 \\times 10^5$}. */
    public static String plain(String text) {
        return Normalizer.normalize(SPELLINGS.applyTo(text.replace("Σ", " sum ")), Normalizer.Form.NFKC);
    }

    static List<String> tokens(String text) {
        return TOKEN.matcher(ELEMENTS.applyTo(plain(text)))
                .results()
                .map(MatchResult::group)
                .toList();
    }
}
