package dev.solverkit.statements.input;

import java.util.List;
import java.util.regex.Pattern;

/** The English phrases that state a rule, each with the same rule in the notation of bounds. */
final class Phrases {
    /** What a phrase can be about. */
    enum About {
        STRING,
        /** One string, or all the rows of a grid together. */
        TEXT,
        /** A number. If the sentence does not name it, it is one whose bounds are still missing. */
        RANGE,
        /** Like a range, where the lower bound is missing. */
        LOWER_BOUND,
        /** A number that is called positive, for example. Statements are careless with that word, so a stated lower bound goes first. */
        SIGN,
        /** A number that the sentence has to name. */
        NAMED_NUMBER,
        /** An array, or a column of rows. */
        ARRAY,
        /** The two ends of the edges of a graph. */
        EDGES,
        /** The first two values of some rows. */
        PAIRS,
        /** The phrase names all that its rule needs. */
        NOTHING
    }

    /**
     * A phrase and its rule.
     *
     * @param clauses in these, @ stands for each subject, # for its count, and $1 for a group of the pattern
     */
    record Phrase(About about, Pattern pattern, String clauses) {}

    private static final String TERM = "(" + Names.TERM + ")";
    private static final String AT_MOST =
            "(?:(?:(?:do|does|will|should|must|can)(?: not|n't|not)|won't|never) (?:exceeds?|be (?:greater|more|larger) than)|not exceeding|(?:is |are |will be )?(?:at most|(?:no|not) (?:more|greater|larger|longer|bigger) than|less than or equal(?: to)?|not exceed|up to))";
    private static final String BETWEEN =
            "(?:(?:(?:in|from) the (?:range|interval) )?(?:between|from) |(?:at least|not less than) )" + TERM
                    + " (?:and(?: at most| not? (?:more|greater) than)?|to) " + TERM;
    private static final String LENGTH =
            "(?<!total )\\blengths?(?: of(?: [\\w']+){1,5}?)?(?: is| are| can vary| varies| will be| of)? ";
    private static final String LETTERS = "(?:[a-z-]+ ){0,4}?(?:characters|letters|symbols|digits)\\b";
    private static final String OVER_TESTS =
            "(?: (?:over|across|in|for|among|within)(?: (?:all|one|a|single|the|each|test ?cases|tests?|inputs?|file|cases|in|of|contained))+\\b(?! case))";
    private static final String HAS = "\\b(?:contains?|has|have|there (?:is|are)) ";
    private static final String SIGN =
            "(?:(?:occurrences? of )?(?:the )?(?:character|letter|symbol)s? )?\"([^\\s\"\\\\])\"(?:'?s\\b)?";
    private static final String SUMMED = "(?:(?:the |all )?(?:values )?(?:of )?)([\\w|*^ ]{1,12}?)";

    /** The phrases, in the order in which they are tried. */
    static final List<Phrase> ALL = List.of(
            phrase(
                    About.NOTHING,
                    "\\bsum of " + SUMMED + " and (?:the sum of )?" + SUMMED + OVER_TESTS + " (?:each |both )?"
                            + AT_MOST + " " + TERM,
                    "sum $1 <= $3; sum $2 <= $3"),
            phrase(About.NOTHING, "\\bsum of " + SUMMED + OVER_TESTS + "? " + AT_MOST + " " + TERM, "sum $1 <= $2"),
            phrase(
                    About.STRING,
                    "\\b(?:total length|sum of (?:the )?lengths)(?: of (?:all |the |strings? )*[\\w']*)?" + OVER_TESTS
                            + "? " + AT_MOST + " " + TERM,
                    "sum |@| <= $1"),
            phrase(
                    About.STRING,
                    LENGTH + "(?:between |from )?" + TERM + " (?:and|to) " + TERM + "(?: characters)?",
                    "$1 <= |@| <= $2"),
            phrase(About.STRING, BETWEEN + " " + LETTERS, "$1 <= |@| <= $2"),
            phrase(About.STRING, LENGTH + AT_MOST + " " + TERM + "(?: characters| symbols| letters)?", "|@| <= $1"),
            phrase(About.STRING, "\\b" + AT_MOST + " " + TERM + " " + LETTERS, "|@| <= $1"),
            phrase(About.STRING, LENGTH + "(?:exactly |equal to )?" + TERM + "(?! ?(?:and|to|or) \\d)", "|@| = $1"),
            phrase(
                    About.STRING,
                    "\\b(?:contain\\w*|of|has|have|with) (?:exactly )?" + TERM + " " + LETTERS,
                    "|@| = $1"),
            phrase(About.STRING, "\\blength-" + TERM, "|@| = $1"),
            phrase(
                    About.TEXT,
                    HAS + "exactly (?:one|a single) " + SIGN + "|" + SIGN + " (?:appears|occurs) exactly once",
                    "@.count(\"$1$2\") = 1"),
            phrase(About.TEXT, HAS + "at least one " + SIGN, "@.count(\"$1\") >= 1"),
            phrase(About.TEXT, HAS + "exactly " + TERM + " " + SIGN, "@.count(\"$2\") = $1"),
            phrase(About.TEXT, HAS + "at least " + TERM + " " + SIGN, "@.count(\"$2\") >= $1"),
            phrase(
                    About.RANGE,
                    "\\b(?:in|from) the (?:range|interval|segment) \\[" + TERM + "[,;] ?" + TERM + "\\]",
                    "$1 <= @ <= $2"),
            phrase(About.RANGE, "\\b(?:is|are) (?:either |one of )?1, 2,? (?:or|and) 3\\b(?!,)", "1 <= @ <= 3"),
            phrase(About.STRING, "\\bnon-? ?empty|\\bnot empty", "1 <= |@|"),
            phrase(About.RANGE, AT_MOST + " " + TERM + " (?:in|by) (?:their |its )?absolute value", "-($1) <= @ <= $1"),
            phrase(About.RANGE, "absolute values? (?:of \\S+ )?" + AT_MOST + " " + TERM, "-($1) <= @ <= $1"),
            phrase(About.RANGE, "(?<=\\b(?:is|are|be|integers?|numbers?) |\\()" + BETWEEN, "$1 <= @ <= $2"),
            phrase(
                    About.RANGE,
                    "\\b(?:is|are|be) (?:either |equal to )?(0) or (1)\\b|\\b(?:is|are) (?:either )?(1) or (2)\\b(?!,| or)",
                    "$1$3 <= @ <= $2$4"),
            phrase(About.RANGE, "\\b" + AT_MOST + " " + TERM + "(?! [a-z]+s\\b)", "@ <= $1"),
            phrase(About.LOWER_BOUND, "\\b(?:is|are) (?:at least|not less than) " + TERM + "(?! [a-z])", "$1 <= @"),
            phrase(
                    About.NAMED_NUMBER,
                    "\\b(?:is|are) (?:an? |always )?(even|odd|prime)\\b(?: numbers?| integers?)?",
                    "@ $1"),
            phrase(About.NOTHING, "\\b(even|odd|prime) (?:integer|number) ([A-Za-z])\\b", "$2 $1"),
            phrase(
                    About.NAMED_NUMBER,
                    "\\b(?:is|are) (?:divisible by|a multiple of|multiples of) (\\d+)",
                    "@ divisible by $1"),
            phrase(
                    About.ARRAY,
                    "\\bpermutations?(?: of (?:(?:the )?(?:integers|numbers) )?(?:from )?[({]?1(?:, ?\\d)*(?:, ?\\.\\.\\., ?| to | through )\\w[)}]?| of (?:length|size) \\w)?(?! of)(?: \\(i\\.e\\..*)?",
                    "1 <= @ <= #; @ distinct"),
            phrase(About.ARRAY, "\\b(?:sorted )?(?:in )?non-?decreasing(?: order)?", "@ sorted"),
            phrase(About.ARRAY, "\\b(?:sorted )?(?:in )?non-?increasing(?: order)?", "@ sorted downwards"),
            phrase(
                    About.ARRAY,
                    "\\b(?:sorted )?(?:in )?(?:the order of )?(?:strict(?:ly)? )?(?:increasing|ascending)(?: order)?",
                    "@ sorted; @ distinct"),
            phrase(
                    About.ARRAY,
                    "\\b(?:sorted )?(?:in )?(?:the order of )?(?:strict(?:ly)? )?(?:decreasing|descending)(?: order)?",
                    "@ sorted downwards; @ distinct"),
            phrase(
                    About.PAIRS,
                    "(?:\\b(?:points|pairs|cells|positions)|\\(\\w+, ?\\w+\\)) are (?:all )?(?:pairwise )?(?:distinct|different|unique)|\\bno 2 points (?:coincide|are the same)|\\bno 2 \\w+ (?:\\w+ ){1,2}(?:on|at|in) the same (?:square|point|cell|position)",
                    "@ distinct"),
            phrase(
                    About.NOTHING,
                    "\\b2 (?:distinct|different) (?:\\S+ )?(?:integers|numbers) (\\w+)(?:,| and) (\\w+)",
                    "$1 != $2"),
            phrase(
                    About.ARRAY,
                    "\\bare (?:all )?(?:pairwise )?(?:distinct|different|unique)\\b(?! from)|(?<=\\b[A-Za-z] |separated )(?:pairwise )?(?:distinct|different) (?=(?:\\S+ ){0,2}(?:integers|numbers|strings))",
                    "@ distinct"),
            phrase(About.EDGES, "\\b(?:is|forms?|describes?|represents?) a (?:valid )?tree", "@ tree"),
            phrase(
                    About.EDGES,
                    "\\bsimple\\b|(?:there (?:is|can be) )?(?:at most|no more than) one (?:road|edge) between (?:any |each |every )?(?:2|pair of) \\w+|\\b(?:no|not contain|not have|neither) (?:self-?)?loops (?:and|or|nor) (?:no )?(?:multi(?:ple |-)|parallel )edges|\\b(?:no|not contain|not have) multi(?:ple |-)edges (?:and|or) (?:no )?(?:self-?)?loops",
                    "@ simple"),
            phrase(About.EDGES, "(?<=\\b(?:is|and|a) )connected\\b(?! (?:to|with|by))", "@ connected"));

    /** Words that are read last, once it is known which bounds are missing. */
    static final List<Phrase> WEAK = List.of(
            phrase(About.SIGN, "\\bnon-?negative (?=integer|number|whole)|\\b(?:is|are) non-?negative", "0 <= @"),
            phrase(
                    About.SIGN,
                    "(?<!non-)\\b(?:positive|natural) (?=integer|number|whole)|\\b(?:is|are) positive",
                    "1 <= @"),
            phrase(About.RANGE, "\\bbits\\b", "0 <= @ <= 1"));

    private Phrases() {}

    private static Phrase phrase(About about, String pattern, String clauses) {
        return new Phrase(about, Pattern.compile(pattern, Pattern.CASE_INSENSITIVE), clauses);
    }
}
