package dev.solverkit.statements.input;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.solverkit.inputs.bounds.Rewrites;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Rewrites the many wordings of a rule into the one that {@link Phrases}, {@link Alphabets} or {@link Formulas} knows. */
final class Synonyms {
    /** As in "is 1, 2 or 3". The groups are the list, its first number and its last. */
    static final String VALUE_LIST =
            "\\b(?:is|are|be|equals?|(?<=each )equal to)(?: equal to| either| one of| all)* ((-?\\d{1,9})(?:, -?\\d{1,9}){0,20},? (?:or|(?<=one of.{1,40})and) (-?\\d{1,9}))\\b(?! ?[-+*^]| [a-z]+s\\b|, \\d)";

    private static final String TERM = "(" + Names.TERM + ")";
    private static final String SYMBOL = "(" + Names.SYMBOL + ")";

    private static final Rewrites WORDINGS = new Rewrites(Pattern.CASE_INSENSITIVE)
            .add("\\b(less|more|greater) that\\b(?= \\d)", "$1 than")
            .add("\\b(?:greater|more|larger) than or equal(?: to)?|\\bno (?:less|fewer|smaller) than", "at least")
            .add("\\b(?:less|smaller) than or equal(?: to)?|\\b(?:none|neither) of (?:which|them) exceeds?", "at most")
            .add(
                    "\\b(?:strictly )?(?:greater|more|larger) than " + TERM
                            + " and (?:strictly )?(?:less|smaller) than " + TERM,
                    "from $1 + 1 to $2 - 1")
            .add(
                    "(?=strictly|less|smaller)(?:(?<=integer |integers |numbers |\\blength(?: of .{1,20})? is )|(?<=\\b(?:is|are|be) )(?=(?:\\w+ ){2,3}-?\\d))(?:strictly )?(?:less|smaller) than "
                            + TERM,
                    "at most $1 - 1")
            .add(
                    "(?=strictly|greater|larger)(?<=(?:\\ball|\\beach|\\bthey|\\bboth|\\blength)\\b[^.,]{0,40}\\b(?:is|are) )(?:strictly )?(?:greater|larger) than (\\d+)\\b(?! ?[-+*^])",
                    "at least $1 + 1")
            .add("\\bby (?:it'?s |their |the )?(?:absolute value|modul[oe]|modulus)\\b(?! \\d)", "in absolute value")
            .add(
                    "\\bnone of the (?:numbers|integers|values|costs|prices|weights) (?:exceeds?|is (?:greater|larger) than)",
                    "the numbers are at most")
            .add("\\b(?:length|len|size)\\(([a-z])\\)", "|$1|")
            .add(
                    "\\bpositive (\\d)[- ]digit (integer|number)|\\b(\\d)[- ]digit positive (integer|number)",
                    "positive $2$4 from 10^$1$3 / 10 to 10^$1$3 - 1")
            .add(
                    "\\b(\\w+_[\\dn]) (?:equals(?: to)?|is(?: equal to)?) (?:zero|0)\\b(?=[.,]| and)(?<=guaranteed.{1,60})",
                    "$1 = 0")
            .add(
                    "\\bsum of (?:these|all|all the|the) (?:values|numbers|integers|elements) (?:is|equals)(?: equal to)? zero",
                    "sum of the numbers is exactly 0")
            .add("\\bASCII (?=letters)", "English ")
            .add(
                    "\\b(?:(?:(?:which )?(?:lies?|is|are) )?(?:with)?in the (?:range|limits|interval)(?: of)?|rang(?:ing|es?)|(?:can )?var(?:ying|y|ies))(?: from| between)? "
                            + TERM + " (?:to|and|through) " + TERM,
                    "is from $1 to $2")
            .add("\\bbegin(s?) with\\b", "start$1 with")
            .add(
                    "\\bthe first (?:character|letter|symbol|digit)(?: of (?:the )?(?:\\w+ )?\\w+)? is (?:always |guaranteed to be )?\"?(\\w|(?<=\")\\S)\"?(?=\\.?$| —)",
                    "it starts with \"$1\"")
            .add(
                    "\\bthe last (?:character|letter|symbol|digit)(?: of (?:the )?(?:\\w+ )?\\w+)? is (?:always |guaranteed to be )?\"?(\\w|(?<=\")\\S)\"?(?=\\.?$| —)",
                    "it ends with \"$1\"")
            .add("\\btheir (?:total )?sum\\b", "the sum of the numbers")
            .add("(?<=\\)), (?=a multiple of \\d)", " is ")
            .add("\\blucky (?=digits)", "\"4\" and \"7\" ")
            .add("non-?descending", "non-decreasing")
            .add("non-?ascending", "non-increasing")
            .add("\\b(?:is|are) sorted(?=\\.?$)", "is non-decreasing")
            .add("\\ba pair of (?=(?:distinct|different) )", "2 ")
            .add(
                    "\\b(?:each|every) (?:number|integer|value) (?:from 1 to|between 1 and) \\w(?:, inclusive,)? (?:occurs|appears) (?:\\w+ ){0,3}?exactly once",
                    "it is a permutation")
            .add(
                    "\\b(?:they |" + SYMBOL + " and " + SYMBOL
                            + " )(?:are not|aren't|cannot be|can't be) (?:both (?:equal to )?(?:0|zero)|(?:equal to )?(?:0|zero) (?:at the same time|simultaneously))",
                    "at least one of $1 $2 is non-zero")
            .add(
                    "\\b(?:contains? all of|contains? each of) (\"\\S\"), (\"\\S\"),? and (\"\\S\")",
                    "contains at least one $1, contains at least one $2, contains at least one $3")
            .add(
                    "((?:contains?|has|there is) (exactly|at least) one (?:\\w+ )?\"\\S\"),? and (?:\\2 )?one ",
                    "$1 and contains $2 one ")
            .add(
                    "(\"\\S\") and (\"\\S\") (?:each )?(?:appears?|occurs?) exactly once(?: each)?",
                    "$1 appears exactly once and $2 appears exactly once")
            .add(
                    "\\b1 ?<= ?" + SYMBOL + " ?<= ?" + TERM + ",? or \\1 ?= ?-1\\b|" + SYMBOL
                            + " ?= ?-1,? or 1 ?<= ?\\3 ?<= ?" + TERM,
                    "-1 <= $1$3 <= $2$4; $1$3 != 0")
            .add(SYMBOL + " ?= ?(-?\\d+),? or \\1 ?= ?(-?\\d+)\\b(?! ?[-+*^]|,? or)", "$1 is $2 or $3")
            .add("\\(" + SYMBOL + " ?= ?(-?\\d+), ?(-?\\d+)\\)", "($1 is $2 or $3)")
            .add("\\beach of 1, ?2, ?\\.\\.\\., ?\\w appears exactly once", "it is a permutation")
            .add("\\b([A-Za-z]) ?= ?\\(\\1_1(?:, ?\\1_\\d)*, ?\\.\\.\\., ?\\1_\\w\\)", "$1")
            .add(
                    "(exactly|at least) one (?:(?:pair |cell |square )?\\(i, ?j\\)|i) (?:such that|with|satisfying) \\w_(?:\\{i,j\\}|i) ?(?:=|is) ?(?=\")",
                    "$1 one ")
            .add("(<= ?)(?:⌊|\\\\lfloor)([^⌊⌋\\\\]+)(?:⌋|\\\\rfloor)", "$1($2)")
            .add("(?:⌈|\\\\lceil)([^⌈⌉\\\\]+)(?:⌉|\\\\rceil)(?= ?<=)", "($1)")
            .add("\\blies? (?=between)", "are ")
            .add("\\bwithin (?=the (?:range|interval) \\[)", "in ")
            .add("(?<=\\[)(-?[\\d^*]+) ?\\.\\.\\.? ?(?=[\\w^*-]+\\])", "$1, ")
            .add("(?<=at least |than )one(?: (?:letter|character|symbol))?(?= and (?:not|no|at most))", "1")
            .add("(?=positive)(?<=\\blength(?: of .{1,20})? is )positive(?= and)", "at least 1")
            .add("(?=do)(?<=at least \\d{1,9} and )(?:does not|doesn't|do not|don't) exceed", "at most")
            .add(
                    "\\b(?:(?:is )?at most|(?:is )?not? (?:more|greater) than|(?<=\\s)does(?: not|n't) exceed) " + TERM
                            + " and (?:is )?(?:at least|not less than) " + TERM,
                    "is at least $2 and at most $1")
            .add(
                    "(?=contains|has)(?<=\\b(?:line|string|word|it) )(?:contains|has) at least one (?:letter|character|symbol)(?=\\.?$)",
                    "is non-empty")
            .add("\\bsorted by (?=non-|increas|decreas)", "sorted in ")
            .add("(?<=\\bsorted in )the (?=\\S+ order)", "")
            .add(
                    "(?:the (?:points|cells) )?(\\([\\w, ]{3,9}\\)) and (\\([\\w, ]{3,9}\\)) (?:are (?:distinct|different)|do not coincide|don't coincide)",
                    "$1 != $2")
            .add("(?<=<= ?)(?:the )?length of (?:the )?(?:string )?([a-zA-Z])\\b", "|$1|")
            .add(
                    "(?<!not |n.t )\\bfits? (?:in|into) (?:an? |the )?(?:standard )?(?:signed )?(32|64)-bit (?:signed )?(?:integer )?(?:data )?(?:type|integer)",
                    "is at most 2^$1 / 2 - 1 in absolute value")
            .add(
                    "\\bfrom (?:the )?(?:smallest|least|lowest) to (?:the )?(?:largest|greatest|highest)",
                    "in non-decreasing order")
            .add("(?<=positive) \\(> ?0\\)", "")
            .add("(?<=\\b(?:integer|number) [a-zA-Z]),? such that (?=-?\\d)", " where ")
            .add("\\b(even|odd) positive (?=integer|number)", "positive $1 ")
            .add("\\bnot all of (?:them|the numbers) are (?:equal to )?(?:0|zero)", "at least one of them is non-zero")
            .add(
                    "(" + SYMBOL + " and " + SYMBOL + "(?: \\([^()]*\\))?), not both (?:equal to )?(?:0|zero)",
                    "$1, at least one of $2 $3 is non-zero")
            .add("\\b(?:number of (?:characters|letters|symbols) in|size of(?= the (?:string|word)))", "length of")
            .add("(?<=[<=] ?\\d{1,3}) (?=\\d{3}\\b)", "")
            .add("\\b(?:\\w ?= ?)?([a-z])_1\\1_2 ?\\.\\.\\. ?\\1_\\{\\|\\1\\|\\}", "$1")
            .add("\\bnon-?zero (?:integer|number) " + SYMBOL, "integer $1 ($1 != 0)");

    private static final Pattern VALUES = Pattern.compile(VALUE_LIST + "|\\b" + Formulas.IN_A_SET);

    private Synonyms() {}

    static String replaced(String sentence) {
        return VALUES.matcher(WORDINGS.applyTo(PromiseWordings.replaced(sentence)))
                .replaceAll(Synonyms::asWords);
    }

    /** Quotes the members of a list such as 25, 50 or 100. Consecutive numbers are left to be read as a range. */
    private static String asWords(MatchResult list) {
        List<String> members =
                List.of(requireNonNullElse(list.group(1), list.group(4)).split(",? (?:or|and) |, ?"));
        return Formulas.rangeOf(members).isPresent()
                ? "$0"
                : members.stream().collect(joining("\" or \"", "is \"", "\""));
    }
}
