package dev.solverkit.statements.input;

import dev.solverkit.inputs.bounds.Rewrites;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the formulas of a sentence, and rewrites those about single elements in the notation of bounds. */
final class Formulas {
    static final Pattern SIGN = Pattern.compile("[<>=]");

    private static final String RANGE = "(?:\\d ?<=? ?)?[ijk](?: ?(?:,|<=?|!=|and) ?[ijk])*(?: ?<=? ?" + Names.TERM
            + "| ?= ?\\d(?:, ?\\d)*, ?\\.\\.\\., ?" + Names.TERM + "| from \\d to " + Names.TERM + ")?(?![\\w-])";
    private static final String DOTS = "(?:\\1_\\S+?%1$s){0,3}\\.\\.\\.(?:%1$s| )\\1_(?:\\{[^{}]*\\}|\\w+)";
    private static final String FIRST = "\\b([A-Za-z]+)_(?:\\d|\\{i,\\d\\})";
    private static final String NEXT = "_\\{[ij]\\+1\\}";

    private static final Pattern INDEX = Pattern.compile("\\b[ijk]\\b");

    /** These only say that a rule holds for each element. They apply unless their index is a value of the input. */
    private static final Rewrites QUANTIFIERS = new Rewrites()
            .add("\\((?:for (?:all|each) |where )?" + RANGE + "(?:[,;] ?" + RANGE + ")*\\)", " ")
            .add(
                    ",? ?\\b(?:[Ff]or|[Ii]f|when|where) (?:(?:all|each|every|any|valid) )*" + RANGE + "(?:[,;] ?"
                            + RANGE + ")*(?:,? then)?",
                    " ")
            .add(
                    "\\bi ?!= ?j implies|\\b\\d ?<=? ?[ij] ?<=? ?[A-Za-z]\\b[,;]|[,;] ?\\d ?<=? ?[ij] ?<=? ?[A-Za-z](?: ?- ?1)?(?= ?[).]|$)",
                    " ");

    private static final String SOME =
            "(?i:there (?:is|exists) (?:an|at least one) (?:i|query|index|element) (?:such that|with|satisfying)|at least one(?: of)?(?: the)?) (\\w+_i)";

    private static final Rewrites ELEMENTS = new Rewrites()
            .add(SOME + "(?: ?>= ?1| ?> ?0| is (?:greater than (?:0|zero)|positive))\\b", "sum max($1, 0) >= 1")
            .add(
                    SOME + "(?: ?= ?| is equal to | equals | is )(\\d+)\\b(?! ?[-+*^])",
                    "sum max(1 - abs($1 - $2), 0) >= 1")
            .add("(\\.\\.\\. ?<=? ?)(\\w+_(?:\\{[^{}]*\\}|\\w+)) ?= ?(" + Names.TERM + ")", "$1$2 <= $3; $2 = $3")
            .add("(" + Names.TERM + ") ?= ?(\\w+_\\d)(?= ?<[^,;]*\\.\\.\\.)", "$2 = $1; $1 <= $2")
            .add(FIRST + " ?< ?" + DOTS.formatted(" ?< ?"), "$1_i ↑!")
            .add(FIRST + " ?<= ?" + DOTS.formatted(" ?<= ?"), "$1_i ↑")
            .add(FIRST + " ?> ?" + DOTS.formatted(" ?> ?"), "$1_i ↓!")
            .add(FIRST + " ?>= ?" + DOTS.formatted(" ?>= ?"), "$1_i ↓")
            .add("\\b([A-Za-z]+)_[ij] ?< ?\\1" + NEXT + "|\\b([A-Za-z]+)_\\{i-1\\} ?< ?\\2_i", "$1$2_i ↑!")
            .add("\\b([A-Za-z]+)_[ij] ?<= ?\\1" + NEXT + "|\\b([A-Za-z]+)_\\{i-1\\} ?<= ?\\2_i", "$1$2_i ↑")
            .add("\\b([A-Za-z]+)_[ij] ?> ?\\1" + NEXT, "$1_i ↓!")
            .add("\\b([A-Za-z]+)_[ij] ?>= ?\\1" + NEXT, "$1_i ↓")
            .add(FIRST + " ?\\+ ?" + DOTS.formatted(" ?\\+ ?"), "sum $1_i")
            .add(FIRST + "[, ]+" + DOTS.formatted("[, ]+"), "$1_i")
            .add(
                    "\\bsum ?(?:_(?:\\{[^{}]*\\}|\\w))?(?:\\^(?:\\{[^{}]*\\}|\\w))? ?(?=[A-Za-z|]+(?:_|\\b ?[<>=|]))",
                    "sum ")
            .add("\\b([A-Za-z]+)_i ?!= ?\\1_j", "$1_i ≢")
            .add("\\((\\w+)_i, ?(\\w+)_i\\) ?!= ?\\(\\1_j, ?\\2_j\\)", "($1_i, $2_i) ≢")
            .add("\\{ ?(\\w+)_i, ?(\\w+)_i ?\\} ?!= ?\\{ ?\\1_j, ?\\2_j ?\\}", "($1_i, $2_i) ≉")
            .add("\\((\\w+), ?(\\w+)\\) ?!= ?\\((\\w+), ?(\\w+)\\)", "abs($1 - $3) + abs($2 - $4) > 0");

    private static final String COMPARED =
            "(?=[-\\w])(?<!\\w)(?<=^|that |where |, |and |[Nn]umber |integer |[(;] ?)(?<!\\b[a-zA-Z](?:_\\w)?(?:,|,? and) )("
                    + Names.TERM + ") ";
    private static final String LIMIT = " (" + Names.TERM + ")(?=\\.?$|[;)]|,? and [a-zA-Z] )";

    /** As in "a is less than b". These apply if the words start with a value of the input. */
    private static final Rewrites COMPARISONS = new Rewrites()
            .add("\\b[Tt]he sum of (\\w) and (\\w)(?= is| does)", "$1 + $2")
            .add("\\b[Tt]he product of (\\w) and (\\w)(?= is| does)", "$1 * $2")
            .add(COMPARED + "(?:is not|isn't) equal to" + LIMIT, "$1 != $2")
            .add(COMPARED + "is (?:strictly )?(?:less|smaller) than" + LIMIT, "$1 < $2")
            .add(COMPARED + "is (?:strictly )?(?:greater|larger|more) than" + LIMIT, "$1 > $2")
            .add(
                    COMPARED + "(?:is at most|is not? (?:greater|larger|more) than|does(?: not|n't) exceed)" + LIMIT,
                    "$1 <= $2")
            .add(COMPARED + "is (?:at least|not less than)" + LIMIT, "$1 >= $2");

    private static final Pattern LISTED = Pattern.compile("\\b([A-Za-z]+)_1, ?\\1_2(?:, ?\\1_\\d)++(?!, ?\\.)");
    /** As in "in {1, 2, 5}". The group is the list of numbers. */
    static final String IN_A_SET = "in \\{ ?(-?\\d{1,9}(?:, ?-?\\d{1,9}){1,20}) ?\\}";

    private static final Pattern SET = Pattern.compile("(" + Names.SYMBOL + ") " + IN_A_SET);

    private static final Pattern SET_WITH_DOTS = Pattern.compile(
            "(" + Names.SYMBOL + ") in \\{ ?(?:(0), ?1|(1)(?:, ?2)?), ?\\.\\.\\., ?(" + Names.TERM + ") ?\\}");

    /**
     * A mark that the rewrites have put after an element: ↑ for sorted, ↓ for sorted downwards, ≢ for distinct, and ≉ for the edges of a simple
     * graph. An exclamation mark makes an order strict.
     */
    private static final Pattern MARK = Pattern.compile("(\\w+|\\([^()]*\\)) ([↑↓≢≉])(!?)");

    private static final Pattern TOKEN =
            Pattern.compile("\"[^\"]*\"|\\d+(?:\\.\\d+|e\\d+)?|" + Names.SYMBOL + "(?:-th)?|\\S");
    private static final Pattern MATH =
            Pattern.compile("\\d.*|[-+*/^(){}|,;<>=!↑↓≢≉]|[A-Za-z]'?(?:_.*)?(?<!-th)|min|max|sum|abs");

    private Formulas() {}

    static String rewritten(String sentence, Names names) {
        String compared = COMPARISONS.applyTo(
                sentence,
                words -> Names.SYMBOLS
                        .matcher(words)
                        .results()
                        .map(MatchResult::group)
                        .filter(word -> word.matches("\\w(?:_\\w+)?"))
                        .limit(1)
                        .anyMatch(names::knows));
        // In "0 <= c_1, c_2, c_3 <= 9", the values of a short array are listed one by one.
        String joined = LISTED.matcher(compared).replaceAll(list -> names.knows(list.group(1) + "_1") ? "$0" : "$1_i");
        return ELEMENTS.applyTo(QUANTIFIERS.applyTo(
                SET.matcher(SET_WITH_DOTS.matcher(joined).replaceAll("$2$3 <= $1 <= $4"))
                        .replaceAll(Formulas::asRange),
                range -> INDEX.matcher(range).results().limit(1).noneMatch(index -> names.knows(index.group()))));
    }

    /** Returns each longest piece of a text that has only mathematics and states a relation. */
    static List<String> in(String text, Names names) {
        List<String> pieces = new ArrayList<>();
        int start = 0;
        for (Matcher token = TOKEN.matcher(text + " ."); token.find(); ) {
            boolean isArticle = token.group().matches("[aA]")
                    && text.substring(token.end()).matches(" (?!and\\b|or\\b|is\\b)[a-z]{2}.*");
            if (isArticle || !(MATH.matcher(token.group()).matches() || names.knows(token.group()))) {
                String piece = text.substring(Math.min(start, text.length()), Math.min(token.start(), text.length()));
                // In "1 <= n <= 9, n is odd", the second n starts a phrase.
                pieces.add(trimmed(token.group().matches("is|are") ? piece.replaceFirst("[,;][^,;<>=]*$", "") : piece));
                start = token.end();
            }
        }
        return pieces.stream().filter(Formulas::isRelation).toList();
    }

    static boolean isRelation(String text) {
        return SIGN.matcher(text).find() || MARK.matcher(text).find();
    }

    /** Returns the clauses of a formula in the notation of bounds: its chains, and then its promises. */
    static List<String> clausesOf(String formula) {
        List<String> clauses = new ArrayList<>();
        String chains = MARK.matcher(formula).replaceAll(mark -> {
            clauses.add(mark.group(1)
                    + switch (mark.group(2)) {
                        case "↑" -> " sorted";
                        case "↓" -> " sorted downwards";
                        case "≢" -> " distinct";
                        default -> " simple";
                    });
            clauses.addAll(mark.group(3).isEmpty() ? List.of() : List.of(mark.group(1) + " distinct"));
            // With no sign beside it, the element is no part of a chain.
            return (formula.substring(0, mark.start()).matches(".*[<>=] ?")
                            || formula.substring(mark.end()).matches(" ?[<>=].*"))
                    ? "$1"
                    : ";";
        });
        Stream.of(chains.split(";|,(?= ?-?\\d[^,;]*<)(?![^(){}]*[)}] ?(?:$|[,;<]))"))
                .map(Formulas::trimmed)
                .filter(Formulas::isRelation)
                .forEach(chain -> clauses.add(0, chain));
        return clauses;
    }

    /** Returns the least and the greatest of some numbers, if they are consecutive. */
    static Optional<IntSummaryStatistics> rangeOf(List<String> numbers) {
        return Optional.of(
                        numbers.stream().mapToInt(Integer::parseInt).distinct().summaryStatistics())
                .filter(values -> values.getMax() - values.getMin() + 1 == values.getCount());
    }

    private static String asRange(MatchResult set) {
        return rangeOf(List.of(set.group(2).split(", ?")))
                .map(range -> range.getMin() + " <= $1 <= " + range.getMax())
                .orElse("$0");
    }

    /** Removes the punctuation and the unmatched brackets at the ends. */
    private static String trimmed(String piece) {
        String text = piece.replaceAll("^(?:[\\s,;)]|(?<= )- )+|[\\s,;(-]+$", "");
        long open = text.chars().filter(sign -> sign == '(').count()
                - text.chars().filter(sign -> sign == ')').count();
        return open > 0 && text.startsWith("(")
                ? trimmed(text.substring(1))
                : open < 0 && text.endsWith(")") ? trimmed(text.substring(0, text.length() - 1)) : text;
    }
}
