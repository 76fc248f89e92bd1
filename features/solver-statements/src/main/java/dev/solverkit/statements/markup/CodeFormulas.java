package dev.solverkit.statements.markup;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jsoup.select.Elements;

/** Some authors write formulas as inline code, as in {@code `1 <= n <= 100`}. Other inline code is a literal text, such as {@code `YES`}. */
final class CodeFormulas {
    private static final Pattern RELATION =
            Pattern.compile("[\\p{L}\\p{N}|)\\]}] ?(?:[≤≥≠⩽]|[<>!]=|[<>=] )\\s?[-−|(\\p{L}\\p{N}]|\\d ?< ?\\|?\\p{L}");
    private static final Pattern NAME = Pattern.compile("[A-Za-z]+");
    /** A subscript, an exponent, a product, or a sum with spaces. */
    private static final Pattern ARITHMETIC =
            Pattern.compile("[A-Za-z\\d](?:[_^]|[\\p{No}\\p{Lm}]|\\[\\w\\]| [-+*×·] \\w)|\\d[*×·]\\d");

    /** A number after these words is no literal text, on any page. */
    private static final Pattern AFTER_A_LIMIT = Pattern.compile("\\b(?:than|least|most|exceeds?|exceeding) $");

    private CodeFormulas() {}

    /** If a page has a relation as inline code, turns that and the other code that is mathematics into plain text. */
    static void unwrap(Element page) {
        Elements codes = page.select(":not(pre) > code");
        List<String> relations =
                codes.eachText().stream().filter(RELATION.asPredicate()).toList();
        Set<String> names = relations.stream()
                .flatMap(relation -> NAME.matcher(relation).results())
                .map(MatchResult::group)
                .collect(toSet());
        for (Element code : codes) {
            String text = code.text();
            boolean isMathematics = relations.contains(text)
                    || ARITHMETIC.matcher(text).find()
                    || text.matches("[ij]|[-−]?[1-9]\\d+")
                    || Stream.of(text.split(", ?")).allMatch(names::contains);
            boolean isLimit = text.matches("[-−]?\\d[^a-zA-Z]*")
                    && AFTER_A_LIMIT
                            .matcher(String.valueOf(code.previousSibling()))
                            .find();
            if (isLimit || (isMathematics && !relations.isEmpty())) {
                code.unwrap();
            }
        }
    }
}
