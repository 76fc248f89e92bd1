package dev.solverkit.statements.input;

import dev.solverkit.inputs.bounds.Rewrites;
import java.util.regex.Pattern;

/** Rewrites the many wordings of the common promises into one each: "the heights are distinct", "no self-loops" and so on. */
final class PromiseWordings {
    /** The end of a clause. */
    static final String END = "(?=\\.?$|,? and |[;)])";

    static final String DISTINCT = "(?:pairwise )?(?:distinct|different|unique)";
    /** Neighbours that differ are another promise. */
    private static final String THINGS = "(?!neighbo|adjacent|consecutive)([a-z]+)";

    private static final String APPEARS =
            "(?:(?:will |can )?(?:occurs?|appears?)|is (?:given|listed|mentioned))(?: in the \\w+)?";
    private static final String LINK = "(?:edge|road|street|bridge|path|corridor|tunnel|wire|cable|flight)";
    private static final String ALONG_LINKS =
            "(?: (?:by |only )?(?:moving |walking |going |travell?ing )?(?:using|via|along|by|through) (?:only )?(?:the |some |these |given )*"
                    + LINK + "s)?";
    private static final String ANY = "(?:any|each|every)";

    private static final Rewrites WORDINGS = new Rewrites(Pattern.CASE_INSENSITIVE)
            .add("\\b(is|are) guaranteed to be\\b", "$1")
            .add("\\bis guaranteed to (contain|consist|start|end|form)\\b", "$1s")
            .add("\\bare guaranteed to (?=contain|consist|start|end|form|have)", "")
            .add("\\bwill (?:all )?be (?=" + DISTINCT + "|sorted|positive|non-|between)", "are ")
            .add(
                    "\\bno " + LINK
                            + " (?:connects|joins|links|goes from|leads from) (?:an? |any |the )?\\w+ (?:with|to) itself|\\bno \\w+ is (?:connected|joined) (?:with|to) itself",
                    "no self-loops")
            .add(
                    "\\bno 2 " + LINK + "s (?:connect|join|link) the same (?:pair of|2) \\w+|\\b(?:each|every) (?:"
                            + LINK + "|pair of \\w+) " + APPEARS
                            + " (?:only|at most|no more than) once(?: in the input)?" + "|\\b(?:all )?(?:the )?" + LINK
                            + "s are " + DISTINCT,
                    "no multiple edges")
            .add("(?<=\\b(?:multiple|parallel) )" + LINK + "s", "edges")
            .add(
                    "(?:(?:(?:one|you|we) can|it(?: is|'s) (?:always )?possible to) (?:(?:get|travel|go|move|walk|drive) (?:from "
                            + ANY + " \\w+ to " + ANY + "(?: other)?(?: \\w+)??|between " + ANY
                            + " (?:2|pair of) \\w+)|reach "
                            + ANY + "(?: other)? \\w+ from " + ANY + "(?: other)?(?: \\w+)??)"
                            + "|\\b" + ANY + " \\w+ (?:can be reached|is reachable) from (?:" + ANY
                            + "(?: other)?(?: \\w+)??|\\w+ 1)"
                            + "|\\bthere (?:is|exists) (?:a|at least one) (?:path|route|way) between " + ANY
                            + " (?:2|pair of) \\w+)" + ALONG_LINKS + END,
                    "all is reachable")
            .add(
                    "\\b(?:all )?(?:the )?" + THINGS + " (?:have|occupy|are (?:\\w+ed )?(?:at|in|on|of)) " + DISTINCT
                            + " (\\w+s)" + END,
                    "the $2 are distinct")
            .add("(?<=\\b(?:at|in|on) )the \\w+ with (?=the same)", "")
            .add(
                    "\\b(?:there are )?no 2 " + THINGS
                            + " (?:with|of|have|share|occupy|are of|(?:\\w+ ){1,2}(?:at|in|on)) (?:the same|equal|identical) (\\w+?)s?"
                            + END,
                    "the $2s are distinct")
            .add(
                    "\\b(?:there is )?(?:at most|no more than) one (?:\\w+ ){1,2}(?:(?:on|at|in) (?:" + ANY
                            + "|one)|per) (square|point|cell|position|place|location|coordinate)"
                            + "|\\b(?:each|every) (square|point|cell|position) (?:contains|has|holds) (?:at most|no more than) one \\w+"
                            + END,
                    "the $1$2s are distinct")
            .add("\\bthe (?:height|weight|size|price|rating|score|strength)s(?= are " + DISTINCT + ")", "they")
            .add(
                    "\\bno 2 " + THINGS + " coincide" + END + "|\\bthere are no coinciding \\w+",
                    "the positions are distinct")
            .add(
                    "\\bno 2 (?:" + THINGS + "|of them)(?: names)? (?:are|will be) (?:equal|the same|identical)" + END
                            + "|\\bany 2 " + THINGS + " are " + DISTINCT + END + "|\\b(?:the )?" + THINGS
                            + " (?:do not|don't|never) repeat" + END,
                    "the $1$2$3 are distinct")
            .add(
                    "\\bno (\\w+) (?:" + APPEARS + " (?:twice|more than once)|is repeated)" + END
                            + "|\\b(?:each|every) (\\w+) (?:" + APPEARS
                            + " (?:only|at most|no more than) once|is unique)" + END,
                    "the $1$2s are distinct")
            .add(
                    "\\b(?:there are no|(?:the )?(?:sequence|array|list) (?:doesn't|does not) (?:contain|have)(?: any)?) (?:2 )?(?:equal|identical|repeated|duplicate) (?:numbers|values|elements)(?: among them)?",
                    "they are distinct")
            .add(
                    "\\b(?:there is|(?:the )?(?:array|sequence|list) (?:contains|has)) at least one (positive|non-?zero) (?:number|integer|element|value)(?: among them| in the \\w+)?"
                            + END,
                    "at least one of them is $1")
            .add(
                    "\\bat least one (?:of (?:them|(?:the|these|those) (?:numbers|integers|elements))|number|integer|element) (?:equals(?: to)?|is(?: equal to)?) ([1-9])"
                            + END,
                    "there is at least one $1")
            .add(
                    "\\b(sum of (?:all )?(?:the |these )?(?:numbers|integers|elements|\\w_i) is )(?:positive|(?:greater|larger|more) than (?:0|zero))\\b",
                    "$1at least 1")
            .add(
                    "\\beach (?:next |following )?(?:number|integer|element) is (?:not|no) (?:less|smaller) than the previous(?: one)?"
                            + END,
                    "it is non-decreasing")
            .add(
                    "\\beach (?:next |following )?(?:number|integer|element) is (?:strictly )?(?:greater|larger) than the previous(?: one)?"
                            + END,
                    "it is increasing")
            .add("\\b(positions|coordinates|locations) of (?:all )?(?:the )?\\w+(?= are " + DISTINCT + ")", "$1")
            .add("\\b(\\w)_i ?(<=?|>=?) ?\\1_j,? (?:for (?:all |any )?|if |when )i ?< ?j\\b", "$1_i $2 $1_{i+1}");

    private PromiseWordings() {}

    static String replaced(String sentence) {
        return WORDINGS.applyTo(sentence);
    }
}
