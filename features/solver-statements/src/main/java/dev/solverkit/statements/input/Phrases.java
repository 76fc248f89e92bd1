package dev.solverkit.statements.input;

import static dev.solverkit.statements.input.PromiseWordings.DISTINCT;
import static dev.solverkit.statements.input.PromiseWordings.END;

import java.util.List;
import java.util.regex.Pattern;

/** The English phrases that state a rule, each with the same rule in the notation of bounds. */
final class Phrases {
    /** What a phrase can be about. */
    enum About {
        STRING,
        /** One string, or all the rows of a grid together. */
        TEXT,
        /** The count of each letter that all the tests have. In "at least one black cell", black must be one of those letters. */
        SEEN_LETTER,
        /** The one string that the sentence is about. Each subject is a name. */
        ONE_STRING,
        /** The rows of strings that the sentence is about. */
        STRING_ROWS,
        /** Two strings. Each subject is a whole clause, which says that they differ. */
        DIFFERENT_STRINGS,
        /** Two strings that have the same length. */
        TWO_STRINGS,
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
        /** Numbers of one line that all differ. Each subject is a whole clause. */
        SINGLE_VALUES,
        /** A sum over some numbers that is above 0 if one of them is positive, or not zero, as the phrase says. */
        MAGNITUDE,
        /** The two ends of the edges of a graph. */
        EDGES,
        /** The first two values of some rows. */
        PAIRS,
        /** The coordinates in some rows: x and y, or only x, or all that the rows have. */
        PLACE,
        /** The coordinates in some rows. Each subject is a whole clause, which says that they are not all 0. */
        ORIGIN,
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
            "(?:(?:(?:do|does|will|should|must|can)(?: not|n't|not)|won't|never) (?:exceeds?|be (?:greater|more|larger|longer) than)|not exceeding|(?:is |are |will be )?(?:at most|(?:no|not) (?:more|greater|larger|longer|bigger) than|less than or equal(?: to)?|not exceed|up to))";
    private static final String BETWEEN =
            "(?:(?:(?:in|from) the (?:range|interval) )?(?:between|from) |(?:at least|not less than) )" + TERM
                    + " (?:and(?: at most| not? (?:more|greater) than)?|to) " + TERM;
    private static final String LENGTH =
            "(?<!total )\\blengths?(?: of(?: [\\w']+){1,5}?)?(?:,? which| that)?(?: is| are| equals| will be| of)? ";
    private static final String LETTERS = "(?:[a-z-]+ ){0,4}?(?:characters|letters|symbols|digits)\\b";
    private static final String OVER_TESTS =
            "(?: (?:over|across|in|for|among|within)(?: (?:all|one|a|single|the|each|test ?cases|tests?|inputs?|file|cases|in|of|contained))+\\b(?! case))";
    private static final String HAS = "\\b(?:contains?|has|have|there (?:is|are)) ";
    private static final String SIGN =
            "(?:(?:occurrences? of )?(?:the )?(?:character|letter|symbol)s? )?\"([^\\s\"\\\\])\"(?:'?s\\b)?";
    private static final String TEXT =
            "(?:(?:the|an?) )?(?:(?:sub)?string |word |character |letter |symbol |digit )?\"([!#-\\[\\]-~]+)\"(?! ?(?:,|or|and) ?\")";
    private static final String SUM_OF_ELEMENTS =
            "\\bsum of (?:all )?(?:the |these )?(?:numbers|integers|elements|values|\\w_i) ";
    private static final String DOES_NOT = "\\b(?:do(?:es)?(?: not|n't)|never|cannot|can't) ";

    private static final String NO_EDGES =
            "\\b(?:no|(?:does not|doesn't|not) (?:contain|have)(?: any)?|neither|without) ";

    private static final String LOOPS = "(?:self[- ]?)?loops";
    private static final String PARALLEL_EDGES = "(?:multi(?:ple |-)|parallel |duplicate )edges";
    private static final String SUMMED = "(?:(?:the |all )?(?:values )?(?:of )?)([\\w|*^ ]{1,12}?)";

    /** The phrases, in the order in which they are tried. */
    static final List<Phrase> ALL = List.of(
            phrase(
                    About.NOTHING,
                    "\\bsum of " + SUMMED + " and (?:the sum of )?" + SUMMED + OVER_TESTS + " (?:each |both )?"
                            + AT_MOST + " " + TERM,
                    "sum $1 <= $3; sum $2 <= $3"),
            phrase(About.NOTHING, "\\bsum of " + SUMMED + OVER_TESTS + "? " + AT_MOST + " " + TERM, "sum $1 <= $2"),
            phrase(About.ARRAY, SUM_OF_ELEMENTS + "is at least " + TERM, "sum @ >= $1"),
            phrase(
                    About.ARRAY,
                    "\\bsum of (?:all )?(?:the |these )?(?:numbers|integers|elements|values) " + AT_MOST + " " + TERM,
                    "sum @ <= $1"),
            phrase(About.ARRAY, SUM_OF_ELEMENTS + "(?:is|equals) (?:exactly |equal to )?" + TERM + END, "sum @ = $1"),
            phrase(About.ARRAY, HAS + "at least " + TERM + " (?:[a-z]+ ){1,2}in total", "sum @ >= $1"),
            phrase(About.ARRAY, SUM_OF_ELEMENTS + "is even", "(sum @) % 2 < 1"),
            phrase(
                    About.TWO_STRINGS,
                    "\\b(?:the same|equal) (?=lengths?\\b)|(?<=\\blength |lengths )(?:is|are) (?:the same|same|equal)\\b(?! to)",
                    "@"),
            phrase(About.STRING_ROWS, "\\b(?:the same|equal) (?=lengths?\\b)", "|@| = |@[§ + 1]|"),
            phrase(
                    About.DIFFERENT_STRINGS,
                    "(?=are|differ)(?<=\\b(?:strings|words|they|and \\w) )(?:are (?:different|distinct|not equal|not the same)|differ)"
                            + END,
                    "@"),
            phrase(About.ONE_STRING, DOES_NOT + "(start|end)s? with " + TEXT, "@ never $1s with \"$2\""),
            phrase(
                    About.ONE_STRING,
                    DOES_NOT + "contains? " + TEXT + "(?: as a substring)?" + END,
                    "@ never contains \"$1\""),
            phrase(
                    About.ONE_STRING,
                    "(?=is)(?<=\\b(?:string|word|it|[a-z]) )is(?: not|n't) (?:equal to )?" + TEXT,
                    "@ never equals \"$1\""),
            phrase(
                    About.ONE_STRING,
                    "(?=start|end)(?<=\\b(?:string|word|line|it|[a-z]|always|and|to) )(start|end)s? with " + TEXT,
                    "@ $1s with \"$2\""),
            phrase(
                    About.ARRAY,
                    "\\bfirst (?:element|number|integer|value) (?:is|equals) (?:always )?(?:equal to )?" + TERM + END,
                    "@[1] = $1"),
            phrase(
                    About.ARRAY,
                    "\\blast (?:element|number|integer|value) (?:is|equals) (?:always )?(?:equal to )?" + TERM + END,
                    "@[#] = $1"),
            phrase(
                    About.ARRAY,
                    "\\bno 2 (?:neighbou?rs|(?:neighbou?ring|adjacent|consecutive) (?:numbers|integers|elements|values)) are (?:equal|the same)"
                            + END,
                    "@ != @[§ + 1]"),
            phrase(
                    About.STRING,
                    "\\b(?:total length|sum of (?:the )?lengths)(?: of (?:all |the |strings? )*[\\w']*)?" + OVER_TESTS
                            + "? " + AT_MOST + " " + TERM,
                    "sum |@| <= $1"),
            phrase(
                    About.STRING,
                    LENGTH + "(?:between |from )?" + TERM + " (?:and|to) " + TERM + "(?: characters)?",
                    "$1 <= |@| <= $2"),
            phrase(About.STRING, LENGTH + BETWEEN + "(?: characters)?", "$1 <= |@| <= $2"),
            phrase(About.STRING, BETWEEN + " " + LETTERS, "$1 <= |@| <= $2"),
            phrase(About.STRING, "\\bof " + TERM + " to " + TERM + " " + LETTERS, "$1 <= |@| <= $2"),
            phrase(About.STRING, LENGTH + AT_MOST + " " + TERM + "(?: characters| symbols| letters)?", "|@| <= $1"),
            phrase(About.STRING, "\\b" + AT_MOST + " " + TERM + " " + LETTERS, "|@| <= $1"),
            phrase(About.STRING, LENGTH + "(?:exactly |equal to )?" + TERM + "(?! ?(?:and|to|or) \\d)", "|@| = $1"),
            phrase(
                    About.STRING,
                    "\\b(?:contain\\w*|of|has|have|with) (?:exactly )?" + TERM + " " + LETTERS,
                    "|@| = $1"),
            phrase(About.NOTHING, "\\b(\\w+) is a string of the same length as (\\w+)", "|$1| = |$2|"),
            phrase(
                    About.SEEN_LETTER,
                    "\\bat least one (?:[a-z-]+ )?(?:cell|square|character|letter|symbol|pixel)(?: (?:is|with|without) (?:an? )?[a-z-]+)?(?=(?: (?:on|in) the \\w+)?\\.?$)",
                    "@ >= 1"),
            phrase(About.STRING, "\\blength-" + TERM, "|@| = $1"),
            phrase(
                    About.TEXT,
                    HAS + "exactly (?:one|a single) " + SIGN + "|" + SIGN + " (?:appears|occurs) exactly once",
                    "@.count(\"$1$2\") = 1"),
            phrase(About.TEXT, HAS + "at least one " + SIGN, "@.count(\"$1\") >= 1"),
            phrase(About.TEXT, HAS + "exactly " + TERM + " " + SIGN, "@.count(\"$2\") = $1"),
            phrase(About.TEXT, HAS + "at least " + TERM + " " + SIGN, "@.count(\"$2\") >= $1"),
            phrase(
                    About.ARRAY,
                    "\\bpermutation of (?:(?:the )?(?:integers|numbers) )?(?:from )?[({]?0(?:, ?\\d)*(?:, ?\\.\\.\\., ?| to | through )\\w ?- ?1[)}]?",
                    "0 <= @ <= # - 1; @ distinct"),
            phrase(
                    About.ARRAY,
                    "\\bpermutations?(?: of (?:(?:the )?(?:integers|numbers) )?(?:from )?[({]?1(?:, ?\\d)*(?:, ?\\.\\.\\., ?| to | through )\\w[)}]?| of (?:length|size) \\w)?(?! of)(?: \\(i\\.e\\..*)?",
                    "1 <= @ <= #; @ distinct"),
            phrase(
                    About.RANGE,
                    "\\b(?:in|from) the (?:range|interval|segment) \\[" + TERM + "[,;] ?" + TERM + "\\]",
                    "$1 <= @ <= $2"),
            phrase(About.RANGE, "\\b" + AT_MOST + " (\\d+) digits\\b(?! after)", "@ < 10^$1"),
            phrase(
                    About.MAGNITUDE,
                    "\\bat least one (?:of )?(?:them |(?:the |those |these )?(?:(?:number|integer|value|element)s? )?(?:\\w(?:_i)?(?:,| and)? )*) *is (?:positive|non-?zero|not (?:equal to )?(?:0|zero)|(?:greater|larger|more) than (?:0|zero))\\b",
                    "@ > 0"),
            phrase(About.ARRAY, HAS + "at least one (\\d)(?=\\.?$)", "sum max(1 - abs(@ - $1), 0) >= 1"),
            phrase(About.STRING, "\\bnon-? ?empty|\\bnot empty", "1 <= |@|"),
            phrase(About.RANGE, AT_MOST + " " + TERM + " in (?:their |its )?absolute value", "-($1) <= @ <= $1"),
            phrase(About.RANGE, "absolute values? (?:of \\S+ )?" + AT_MOST + " " + TERM, "-($1) <= @ <= $1"),
            phrase(
                    About.RANGE,
                    "(?=in |from |between |at |not )(?<=\\b(?:is|are|be|integers?|numbers?|each|all|both|(?:integer|number) [a-z]) |\\(|, )"
                            + BETWEEN,
                    "$1 <= @ <= $2"),
            // Synonyms has turned any list of numbers that are not consecutive into words.
            phrase(About.RANGE, Synonyms.VALUE_LIST, "min($2, $3) <= @ <= max($2, $3)"),
            phrase(About.RANGE, "\\b" + AT_MOST + " " + TERM + "(?! [a-z]+s\\b)", "@ <= $1"),
            phrase(About.LOWER_BOUND, "\\b(?:is|are|and) (?:at least|not less than) " + TERM + "(?! [a-z])", "$1 <= @"),
            phrase(
                    About.NAMED_NUMBER,
                    "\\b(?:is|are) (?:an? |always )?(even|odd|prime)\\b(?: numbers?| integers?)?",
                    "@ $1"),
            phrase(
                    About.NOTHING,
                    "(?<![-+*/^] ?)" + TERM + " is (?:divisible by|a multiple of) ([A-Za-z])\\b(?! ?[-+*/^]| [a-z]{4})",
                    "($1) % $2 < 1"),
            phrase(About.NOTHING, "(?<![-+*/^] ?)\\b([A-Za-z]) (?:divides|is a divisor of) " + TERM, "($2) % $1 < 1"),
            phrase(About.NOTHING, "(?<![-+*/^] ?)" + TERM + " is (?:an )?even(?: number)?", "($1) % 2 < 1"),
            phrase(About.NOTHING, "(?<![-+*/^] ?)" + TERM + " is (?:an )?odd(?: number)?", "($1) % 2 > 0"),
            phrase(About.NOTHING, "\\b(even|odd|prime) (?:integer|number) ([A-Za-z])\\b", "$2 $1"),
            phrase(
                    About.ARRAY,
                    "(?=even|odd|prime)(?<=\\b[A-Za-z] |separated |positive )(even|odd|prime) (?=integers|numbers)",
                    "@ $1"),
            phrase(
                    About.NOTHING,
                    "\\bat least one of (\\w) (?:and|or) (\\w) is (?:greater|larger|more) than (\\d+)" + END,
                    "max($1, $2) > $3"),
            phrase(
                    About.STRING,
                    "\\b(?:of|has|have)(?: an)? even length|\\blength(?: of (?:the )?\\w+)? is even",
                    "|@| % 2 < 1"),
            phrase(
                    About.STRING,
                    "\\b(?:of|has|have)(?: an)? odd length|\\blength(?: of (?:the )?\\w+)? is odd",
                    "|@| % 2 > 0"),
            phrase(
                    About.NAMED_NUMBER,
                    "\\b(?:is|are) (?:divisible by|a multiple of|multiples of) (\\d+)",
                    "@ divisible by $1"),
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
                    About.PLACE,
                    "\\b(?:square|point|cell|position|place|location|coordinate)s are (?:all )?" + DISTINCT,
                    "@ distinct"),
            phrase(
                    About.PAIRS,
                    "(?:\\b(?:points|pairs|cells|segments|intervals)|\\(\\w+, ?\\w+\\)) are (?:all )?" + DISTINCT,
                    "@ distinct"),
            phrase(
                    About.NOTHING,
                    "\\b2 (?:distinct|different) (?:\\S+ )?(?:integers|numbers) (\\w+)(?:,| and) (\\w+)",
                    "$1 != $2"),
            phrase(
                    About.SINGLE_VALUES,
                    "\\b(?:\\d |(?<=contains |contains space-separated ))(?:pairwise )?(?:distinct|different) (?=(?:\\S+ ){0,2}(?:integers|numbers))|\\bare (?:all )?(?:pairwise )?(?:distinct|different)\\b(?! from| mod| in (?:absolute|length|parity)| by)",
                    "@"),
            phrase(
                    About.NOTHING,
                    "\\b(?:(?:start|starting|initial) and (?:the )?(?:finish|final|end|ending) )?(?:points|positions|cells) (?:are (?:distinct|different)|do not coincide)",
                    "abs(x_1 - x_2) + abs(y_1 - y_2) > 0"),
            phrase(
                    About.ORIGIN,
                    "\\b(?:no(?:ne of(?: the)?)? [a-z]+) (?:is|(?:is |are )?[a-z]+ (?:at|in|on)|coincides with) (?:the )?(?:origin|(?:point |coordinate )?(?:\\(0, ?0\\)|(?<=point |coordinate )0))"
                            + END,
                    "@"),
            phrase(About.NAMED_NUMBER, "\\b(?:is|are) (?:not (?:equal to )?(?:zero|0)|non-?zero)" + END, "@ != 0"),
            phrase(About.NOTHING, "\\bpoint \\((\\w), ?(\\w)\\) is not the origin", "abs($1) + abs($2) > 0"),
            phrase(
                    About.ARRAY,
                    "\\bare (?:all )?" + DISTINCT
                            + "\\b(?! from| mod| in (?:absolute|length|parity)| by)|(?<= )(?<=\\b[A-Za-z] |_i |separated )"
                            + DISTINCT + " (?=(?:\\S+ ){0,2}(?:integers|numbers|strings))",
                    "@ distinct"),
            phrase(About.EDGES, "\\b(?:is|forms?|describes?|represents?) a (?:valid )?tree", "@ tree"),
            phrase(
                    About.EDGES,
                    "\\bsimple\\b|" + NO_EDGES + "(?:" + LOOPS + " (?:and|or|nor) (?:no )?" + PARALLEL_EDGES + "|"
                            + PARALLEL_EDGES + "(?: (?:and|or|nor) (?:no )?" + LOOPS + ")?|self[- ]?loops)"
                            + "|(?:there (?:is|can be|exists) )?(?:at most|no more than) one \\w+ between (?:any |each |every )?(?:2|pair of) \\w+"
                            + "|\\b(?:between )?(?:each|every|any|no) (?:2|pair(?: of)?)(?: \\w+)?,? (?:(?:is|are|can be) \\w+ (?:by|with)|there is|is given|(?:will )?(?:occurs?|appears?))(?: at most| no more than| more than) (?:once|one \\w+)",
                    "@ simple"),
            phrase(About.EDGES, "(?=connected)(?<=\\b(?:is|and|a) )connected\\b(?! (?:to|with|by))", "@ connected"));

    /** Phrases that mean something else if the edges have a direction. */
    static final List<Phrase> UNDIRECTED = List.of(
            phrase(About.EDGES, NO_EDGES + LOOPS, "@ simple"),
            phrase(About.EDGES, "\\ball is reachable", "@ connected"));

    /** Words that are read last, once it is known which bounds are missing. */
    static final List<Phrase> WEAK = List.of(
            phrase(
                    About.SIGN,
                    "\\bnon-?negative (?=(?:\\S+[- ]separated )?(?:integer|number|whole))|\\b(?:is|are) non-?negative",
                    "0 <= @"),
            phrase(
                    About.SIGN,
                    "(?<!non-)\\b(?:positive|natural) (?=(?:\\S+[- ]separated |even |odd )?(?:integer|number|whole))|\\b(?:is|are) positive",
                    "1 <= @"),
            phrase(
                    About.RANGE,
                    "\\b(?:numbered|indexed)(?: (?:with|by) (?:\\w+ )?(?:integers|numbers))? (?:from )?([01]) (?:to|through) "
                            + TERM,
                    "$1 <= @ <= $2"),
            phrase(
                    About.RANGE,
                    "\\bbits\\b|\\b(?:values |[Aa] )(?:0|zero)(?= or 1| corresponds| means| stands)",
                    "0 <= @ <= 1"),
            // As in "1 if the lamp is on, and 0 if it is off". The rule is taken only if the tests have no other value.
            phrase(
                    About.RANGE,
                    "^(?=.*\\b(?:equals?(?: to)?|is|either|or|and|otherwise|digits?|integers|\\()\\W*(?:0|zeroe?s?)\\b(?!\\.\\d))",
                    "0 <= @ <= 1"));

    private Phrases() {}

    private static Phrase phrase(About about, String pattern, String clauses) {
        return new Phrase(about, Pattern.compile(pattern, Pattern.CASE_INSENSITIVE), clauses);
    }
}
