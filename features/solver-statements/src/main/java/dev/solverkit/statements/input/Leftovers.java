package dev.solverkit.statements.input;

import java.util.regex.Pattern;

/** Decides whether what remains of a sentence, once its known rules are taken out, may still hold a rule. When in doubt, it does. */
final class Leftovers {
    /** The words that say nothing once the bounds of their sentence are read. */
    private static final Pattern FILLER = Pattern.compile(
            "(?i)\\b(?:a|an|the|and|is|are|be|will|of|in|on|it's|it|its|that|this|these|they|them|their|each|all|every|both|also|given|input|inputs|data|inclusive|inclusively"
                    + "|values?|numbers?|integers?|integral|whole|strings?|characters?|elements?|sequences?|arrays?|words?|lines?|graph|edges|undirected|satisf\\w+|such|holds?|where|with|has|have|having|which|whose|consist\\w*|contains?|only"
                    + "|guaranteed?|known|you|may|can|assume|here|additionally|additional|constraint|respectively|long|file|single|test ?cases?|following|condition|fulfilled|true|to|for|except|other than|apart from|those|i\\.e|coordinates|there|grid|table|matrix|map|field|set|pairs|always|decimal notation|(?:first|second|third|last) line|board|length|lengths|that is|-th)\\b");

    private static final String NO_LEADING_ZERO =
            "(?:(?:ha(?:ve|s)|contains?|there are) no|without|do(?:es)?(?: not|n't) (?:have|contain)) (?:\\w+ )?leading (?:zeroe?s?|\"0\"s?)"
                    + "|(?:do(?:es)?(?: not|n't)|no \\w+) (?:start|begin)s? (?:with|from) (?:an? |the )?(?:digit )?(?:zero|\"?0\"?)(?![\\w.]\\w)|(?:first|topmost|leading) digits? (?:is|are) not (?:zero|\"?0\"?)";

    private static final Pattern FORBIDS_LEADING_ZERO = Pattern.compile(NO_LEADING_ZERO, Pattern.CASE_INSENSITIVE);

    /** How things are numbered is no rule of the input. */
    private static final String NUMBERING =
            "\\b(?:assume (?:that )?)?(?:(?:[a-z]+ ){1,3}(?:is|are) )?(?:numbered|indexed|enumerated)(?: (?:with|by|from|starting|to|through|in|some|arbitrary|way|manner|order|distinct|different|unique|consecutive|integers|numbers|the|left|right|top|bottom|and|[a-z\\d])\\b)+";

    /** A decimal is written with no more digits than the samples have, and a whole number with no leading zero. */
    private static final Pattern ALWAYS_KEPT = Pattern.compile(
            "(?i)" + NO_LEADING_ZERO + "|" + NUMBERING
                    + "|(?:is |are )?(?:given )?(?:as )?(?:a )?real numbers?|(?:with|has|have|contains?) (?:at most|no more than|up to) \\d+ (?:decimal places|digits after (?:the )?(?:decimal )?point)"
                    + "|(?:in|for) (?:the |a |each )?(?:(?:first|second|third|fourth) )?(?:(?:type|kind|format) of )?quer(?:y|ies)(?: (?:of|in) (?:the )?(?:(?:first|second|third|fourth) (?:type|kind|format)|type \\d))?"
                    + "|(?:where |here,? )?\\|\\w+\\| (?:is|denotes|represents|means) the length of[^,.)]*|(?:do(?:es)? not|doesn.t|don.t) (?:contain|have) (?:any )?(?:\\w+ )?spaces(?: (?:and|or) (?:\\w+ ){0,2}separators)?|(?:no|without) (?:\\w+ ){0,3}(?:spaces?|separators)|(?:time|memory) limit.*|^.*\\bno (?:additional|further) constraints");

    private static final Pattern PERMISSION = Pattern.compile(
            "(?i)^(?:please(?! note)|it is (?:possible|preferred))\\b.*|^(?:note that )?(?:(?:the same|different|several|some|2 or more|the sum of the) (?:\\w+ ){1,2}(?=may|can)|(?:\\w+ ){1,3}(?=(?:may|can) (?:be|have) (?:the same|equal)))(?!\\w+ (?:not(?! fit)|never|only))|\\b(?:it(?: is|'s) (?:possible|not guaranteed)|(?:(?:is|are|do|does)n't|not) (?:necessar(?:il)?y|have to|need to)|(?:may|might|can|could) (?!not(?! fit)|never|assume|be no|be reached|[^.;]*(?:at most|at least|only|once|\\bno\\b)))[^.;]*");

    /** Words that state a rule even within a description, as in "— a balanced bracket sequence". */
    private static final String STRONG_HINT =
            "exceed\\w*|permutation|a tree|\\w*creasing|even|odd|prime|divisible|divides|(?:a )?divisor of|multiples? of|powers? of (?:\\d|two)|perfect|non-?zero"
                    + "|is (?:strictly )?(?:less|greater|smaller|larger) than|other than|to another|balanced|(?:regular|correct) bracket|palindrom\\w*|sub(?:string|sequence) of|adjacency"
                    + "|binary (?:notation|representation)|sides of a triangle|the order in which|(?:smaller|larger) and the|without (?:repe\\w+|duplicates|zero\\w*)"
                    + "|(?:start|begin|end)\\w* with(?= (?:the |a )?(?:letter|character|digit)\\b| +(?:\"|[.,]|$))|diagonal|chronological\\w*|(?:can be reached|reachable) from|is reachable";

    /** As in "If a_i is 0, there is no lamp" and in: "." denotes a cell with no lamp. */
    private static final String MEANING_OF_A_VALUE =
            "^ *(?:If|Otherwise)\\b(?!.*(?:[<>]|then \\w+ ?=|must|always|guaranteed)).*|\\bif\\b[^,.]*|even if"
                    + "|(?:^ *(?:the )?(?:character |symbol )?\"\\S\" (?:character |symbol )?(?:denotes|represents)|(?<!which |this |that |it )\\b(?:(?:is|are) considered|means?|stands? for))\\b"
                    + "(?!.*(?:[<>]|exactly|at least|at most|only|once|, (?:and|all|no|they|it)\\b)).*";

    /** As in "k, the number of pupils who can't swim". It ends where another clause may start. */
    private static final String MEANING_OF_A_COUNT =
            "(?:—|,|\\s-|\\b(?:is|are|denot\\w+|represent\\w+|shows|indicat\\w+)) +(?:the )?(?:(?:total|maxim\\w+|minim\\w+|least|largest) )?(?:number|amount) of "
                    + "(?:(?! (?:and|which) (?:is|are|it|they|all|no|must|will)\\b)[^.,;<>()])*";

    /** As in "— the sizes of the boxes from left to right". A word that nearly always states a rule spoils it. */
    private static final String DESCRIPTION =
            "(?:—| - |(?<= ), the\\b|(?=is the)(?<=\\b[a-z] |_i )is the\\b(?! (?:sum|square|product))|\\b(?:where|denot\\w+|represent(?:s|ing)?|describ\\w+|show(?:s|ing)|indicat\\w+|meaning|correspond\\w* to)\\b)"
                    + "(?!.*(?:[<>]|(?<!(?:number|amount) of )(?:distinct|different|unique)|order|at most|at least|\\b(?:no|"
                    + STRONG_HINT + ")(?!\\w))).*";

    /** As in "separated by exactly one space". */
    private static final String LAYOUT =
            "exactly (?:one|a single) space|\\bnot \\w+ by (?:any )?spaces|\\bno other (?:characters|symbols)|\\bno particular order"
                    + "|(?:the )?same (?:order|form|format|way|line|manner)\\b|\\b(?:different|separate) lines|\\b(?:given|written) with (?:2 digits|(?:the |a )?leading zero)[^.]*"
                    + "|exactly (?:one|" + Names.TERM
                    + ") (?=(?:[a-z-]+ ){0,2}(?:integer|number|line|character|symbol|letter|digit|key|word|string)s?\\b(?! *\"))|exactly \\w_i\\b(?= [a-z]+s\\b)";

    /** As in "the i-th friend needs at least a_i coins". */
    private static final String MEANING_OF_AN_ELEMENT =
            "(?=at |no)(?<=\\bi-th (?!number|integer|element|value|line|row|string|of\\b)[^.;]{1,80})\\b(?:at least|at most|not? \\w+ than)(?: [a-z]+)? \\w_i\\b";

    /** As in "— the length of the permutation". Where the input is a few numbers, that sequence can only be one of the story. */
    private static final Pattern ABOUT_SEQUENCES = Pattern.compile(
            "(?<= )(?<=\\b(?:length|size|digits|vertices|elements) (?:of|in) )(?:the |a )?(?:permutation|palindrome|tree|(?:balanced|regular|correct) bracket)\\b");

    private static final String SCORING = "^.*\\b(?:subproblems?|for the correct submission)\\b.*";

    private static final Pattern HARMLESS = Pattern.compile("(?i)"
            + String.join(
                    "|",
                    MEANING_OF_A_VALUE,
                    MEANING_OF_A_COUNT,
                    MEANING_OF_AN_ELEMENT,
                    DESCRIPTION,
                    LAYOUT,
                    SCORING,
                    "\\bi-th\\b|\"[^\"]*\""));
    private static final Pattern HINT_OF_A_RULE = Pattern.compile(
            "(?i)[<>=]|[↑↓≢≉]|\\[picture\\]| in \\{|\\b(?:" + STRONG_HINT
                    + ")(?!\\w)|\\b(?:go (?:up|down)|(?:first|last) (?:letter|character|digit|number|element|one)(?: of \\w+ \\w+)? is (?:the \\w+est|upper|lower|capital|a |an )\\w*|(?:top|upper|bottom|lower)[- ](?:left|right) \\w+ is|at (?:least|most)|(?:more|less|greater|longer|fewer|smaller|larger) than|distinct|different|unique\\w*|pairwise|coincide\\w*|same"
                    + "|equal lengths?|sorted|(?:a|de)scending|connected(?! (?:by|to|with))|acyclic|cycles|is a (?:path|route)|(?:sum|product) is|correct|valid|proper|exactly|never|cannot|can't|must|always"
                    + "|none|no|neither|isn't|aren't|won't|(?:is|are|will) not|once|twice|sum of|assume|(?:first|last) (?:\\w+ ){1,3}?(?:is|equals) (?:\\d|one|zero)|not (?:both|all)|convex|square(?= number)|triangle|dag|date|adds? up|\\w+est to|\\w+er than|(?:is|are) zero|left and right|polygon|regular)\\b");

    /** As in "two coprime integers". */
    private static final Pattern UNKNOWN_ADJECTIVE = Pattern.compile(
            "(?<= )(?<=\\b(?:\\w|an|one|single|separated) )(?!(?:single|only|positive|non-?negative|natural|integer|integral|space|blank|whole|real|original|more|other|long|decimal|pair|line|and|are|its|the|with|contain|follow|word|text|lowercase|uppercase)\\b|\\w+(?:s|ing|ed)\\b)[a-z][a-z-]{2,} (?:integers?|strings?|numbers)\\b");

    private Leftovers() {}

    static boolean forbidsLeadingZeros(String text) {
        return FORBIDS_LEADING_ZERO.matcher(text).find();
    }

    /** Takes what is left of a sentence that may merely explain. */
    static boolean hintsAtARule(String rest, boolean hasOnlySingleNumbers) {
        String relevant = hasOnlySingleNumbers ? ABOUT_SEQUENCES.matcher(rest).replaceAll(" ") : rest;
        String text = PERMISSION
                .matcher(ALWAYS_KEPT.matcher(relevant).replaceAll(" "))
                .replaceAll(" ");
        return HINT_OF_A_RULE.matcher(HARMLESS.matcher(text).replaceAll(" ")).find()
                || UNKNOWN_ADJECTIVE.matcher(text.replaceAll(" +", " ")).find();
    }

    /** Takes what is left of a constraint or a guarantee. One in which no rule was found may only state a type. */
    static boolean hasUnknownWords(String rest, boolean hasFoundARule, Names names) {
        String words = Names.SYMBOLS
                .matcher(ALWAYS_KEPT.matcher(rest).replaceAll(" "))
                .replaceAll(symbol -> names.knows(symbol.group()) ? " " : "$0");
        return !FILLER.matcher(words).replaceAll(" ").matches("[\\s,.;:()'—-]*")
                || !(hasFoundARule
                        || ALWAYS_KEPT.matcher(rest).find()
                        || rest.matches("(?is).*\\b(?:integer|integral|whole|string).*"));
    }
}
