package dev.solverkit.statements.input;

import java.util.regex.Pattern;

/** Decides whether what remains of a sentence, once its known rules are taken out, may still hold a rule. When in doubt, it does. */
final class Leftovers {
    /** The words that say nothing once the bounds of their sentence are read. */
    private static final Pattern FILLER = Pattern.compile(
            "(?i)\\b(?:a|an|the|and|is|are|be|will|of|in|on|it|its|it's|that|this|these|they|them|their|each|all|every|both|also|given|input|inputs|inclusive|inclusively"
                    + "|values?|numbers?|integers?|integral|whole|strings?|characters?|elements?|sequences?|arrays?|words?|lines?|graph|edges|undirected|satisf\\w+|such|holds?|where|with|has|have|having|which|whose|consist\\w*|contains?|only"
                    + "|guaranteed?|known|you|may|can|assume|here|additionally|additional|constraint|respectively|long|file|single|test ?cases?|following|condition|fulfilled|true|to|for|except|other than|apart from|those|i\\.e|coordinates|-th)\\b");

    /** A decimal is written with no more digits than the samples have, and a whole number with no leading zero. */
    private static final Pattern ALWAYS_KEPT = Pattern.compile(
            "(?i)(?:ha(?:ve|s) no|without|do(?:es)? not (?:have|contain)) (?:\\w+ )?leading (?:zeroe?s?|\"0\"s?)"
                    + "|(?:is |are )?(?:given )?(?:as )?(?:a )?real numbers?|(?:with|has|have) at most \\d+ (?:decimal places|digits after the (?:decimal )?point)"
                    + "|(?:in|for) (?:the |a |each )?(?:(?:first|second|third|fourth) )?(?:(?:type|kind|format) of )?quer(?:y|ies)(?: (?:of|in) (?:the )?(?:(?:first|second|third|fourth) (?:type|kind|format)|type \\d))?"
                    + "|(?:where |here,? )?\\|\\w+\\| (?:is|denotes|represents|means) the length of[^,.)]*|(?:do(?:es)? not|doesn.t|don.t) (?:contain|have) (?:any )?(?:\\w+ )?spaces|(?:no|without) (?:\\w+ ){0,3}(?:spaces?|separators)|(?:time|memory) limit.*");

    private static final Pattern PERMISSION = Pattern.compile(
            "(?i)^(?:please(?! note)|it is (?:possible|preferred)|pretests)\\b.*|\\b(?:it(?: is|'s) (?:possible|not guaranteed)|not necessar(?:il)?y|(?:may|might|can|could) (?!not|assume|be no|[^.;]*(?:at most|at least|only|once|\\bno\\b)))[^.;]*");

    private static final Pattern HARMLESS = Pattern.compile(
            "(?i)exactly (?:one|a single) space|(?:the )?same (?:order|format|way|line|manner)|\\bi-th\\b|\"[^\"]*\"|\\bif\\b[^,.]*|(?:—| - |\\b(?:where|denot\\w+|represent\\w+|describ\\w+|show(?:s|ing)|indicat\\w+|means|meaning|stands? for|correspond\\w+ to)\\b)(?!.*(?:[<>]|distinct|different|order|exceed|at most|at least|permutation|a tree|creasing|\\bno\\b)).*|exactly (?:\\w|one) (?=(?:[a-z-]+ ){0,2}(?:integer|number|line|character|symbol|letter|digit|key|word|string)s?\\b(?! *\"))|even if|^ *(?:If|Otherwise)\\b(?!.*(?:[<>]|must|always)).*");

    private static final Pattern HINT_OF_A_RULE = Pattern.compile(
            "(?i)[<>=]|[↑↓≢≉]|\\[picture\\]| in \\{|\\b(?:exceed\\w*|at (?:least|most)|(?:more|less|greater|longer|fewer|smaller|larger) than|distinct|different|unique\\w*|pairwise|coincide\\w*|same"
                    + "|equal lengths?|sorted|(?:in|de)creasing|(?:a|de)scending|permutation|a tree|connected(?! (?:by|to|with))|acyclic|prime|even|odd|divisible|multiple of|power of|correct|valid|proper|exactly|never|cannot|can't|must|always"
                    + "|none|no|neither|isn't|aren't|won't|(?:is|are|will) not|once|twice|sum of|perfect|assume(?!.*(?:numbered|indexed))|(?:first|last) (?:\\w+ ){1,3}?(?:is|equals) \\d|convex|palindrom\\w*|square(?= (?:number|[a-z]\\b))|triangle|dag|adjacency|date|chronological|adds? up|\\w+est to|\\w+er than|(?:is|are) zero|left and right|polygon|binary notation|balanced|regular)\\b");

    /** As in "two coprime integers". */
    private static final Pattern UNKNOWN_ADJECTIVE = Pattern.compile(
            "(?<=\\b(?:\\w|an|one|single|separated) )(?!(?:single|only|positive|non-?negative|natural|integer|integral|space|blank|whole|real|original|more|other|long|decimal|pair|line|and|are|its|the|with|contain|follow|word|text)\\b|\\w+(?:s|ing|ed)\\b)[a-z][a-z-]{2,} (?:integers?|strings?|numbers)\\b");

    private Leftovers() {}

    /** Takes what is left of a sentence that may merely explain. */
    static boolean hintsAtARule(String rest) {
        String text =
                PERMISSION.matcher(ALWAYS_KEPT.matcher(rest).replaceAll(" ")).replaceAll(" ");
        return HINT_OF_A_RULE.matcher(HARMLESS.matcher(text).replaceAll(" ")).find()
                || UNKNOWN_ADJECTIVE.matcher(text.replaceAll(" +", " ")).find();
    }

    /** Takes what is left of a constraint or a guarantee. One in which no rule was found may only state a type. */
    static boolean hasUnknownWords(String rest, boolean hasFoundARule, Names names) {
        String words = Names.SYMBOLS
                .matcher(ALWAYS_KEPT.matcher(rest).replaceAll(" "))
                .replaceAll(symbol -> names.knows(symbol.group()) ? " " : "$0");
        return !FILLER.matcher(words).replaceAll(" ").matches("[\\s,.;:()—-]*")
                || !(hasFoundARule
                        || ALWAYS_KEPT.matcher(rest).find()
                        || rest.matches("(?is).*\\b(?:integer|integral|whole|string).*"));
    }
}
