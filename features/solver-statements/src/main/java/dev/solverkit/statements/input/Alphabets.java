package dev.solverkit.statements.input;

import static java.util.stream.Collectors.joining;

import dev.solverkit.inputs.bounds.Rewrites;
import dev.solverkit.statements.markup.PlainText;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads which letters a string may have, and which words a token may be. */
final class Alphabets {
    private static final String LOWER = "abcdefghijklmnopqrstuvwxyz";
    private static final String SMALL = "(?:lower[- ]?case|small)";
    private static final String CAPITAL = "(?:upper[- ]?case|capital|large|big)";
    private static final String LETTERS =
            "(?:(?:English|Latin|alphabetic|alphabet) )*(?:letters?|characters?|alphabets?|symbols)(?: (?:of|from) (?:the )?(?:English|Latin) alphabet)?";
    private static final String ITEM = "(?:(?:an?|the|only|either|one|of|characters?|symbols?|letters?|digits?|" + SMALL
            + "|" + CAPITAL + "|English|Latin):? )*?(?:"
            + "\"\\S\"(?:-| to )\"\\S\"|" + PlainText.QUOTED + "s?(?: \\([^()]{1,30}\\))?|(?:(?:English|Latin) )?(?:"
            + SMALL + "|" + CAPITAL + ")(?: (?:and|or|and/or) (?:" + SMALL + "|" + CAPITAL + "))? " + LETTERS
            + "\\b(?!:? \"\\S\")"
            + "|(?:English|Latin) letters?\\b(?!:? \"\\S\")|(?:decimal )?digits?\\b(?! *\\(?(?:from |between )?\"?\\d| *\")|zeroe?s and ones)";
    private static final String LENGTH = "(?:(?:not? more than|at most|up to) )?" + Names.TERM + "|(?:from |between )?"
            + Names.TERM + " (?:to|and) " + Names.TERM;
    private static final String VERB =
            "(?:consis\\w*|composed|made(?: up)?|string|word|sequence|line) (?:only |solely |entirely )?(?:of|from)"
                    + "|of(?= \\d| at most| no more)|with(?= exactly)|formed by|from the (?:set|alphabet)|contain\\w*|is|are|be|equals|either|one of|in";

    /** Letters that are named by their case need no verb. The groups are the verb, the length and the list. */
    private static final Pattern LIST = Pattern.compile("(?i)\\b(?:(" + VERB
            + ") (?:only |exactly |either |one of (?:the (?:string|word)s:? )?|the (?=\\d)|(?!an? )(" + LENGTH
            + ") ){0,4}\\{?"
            + "|(?<!(?:and|or|,) )(?=" + SMALL + "|" + CAPITAL + "))"
            + "(" + ITEM + "(?:(?:, | ?,? and(?:/or)? | ?,? or |,)" + ITEM
            + ")*+)\\}?(?: only)?(?! *(?:from|between|except|among|other than|\\((?!without|quotes)))");

    /** A sentence with such a word is about only some of the letters. */
    private static final Pattern PARTIAL = Pattern.compile(
            "(?i)\\b(?:first|last|second|other|rest) (?:(?!line)\\S+ ){0,3}(?:characters?|letters?|digits?|symbols?|one)\\b|\\b(?:if|starts?|begins?|ends?|at least|exactly (?:one|2|3)|no|not)\\b(?! (?:more|less|longer|exceed|empty|\\S+ and at most))");

    private static final Rewrites SPELLED_OUT = new Rewrites()
            .add("(?=number)(?<=\\bcharacter\\b.{0,30} is a )number(?= (?:from|between) \\d\\b)", "digit")
            .add(
                    "\\b(digits?|letters?) (\\()?(?:from |between )?\"?(\\w)\"?(?:-| to | and (?=\"?9)| through )\"?(\\w)\\b\"?(?:\\))?",
                    "$1 \"$3\"-\"$4\"")
            .add(
                    "\\bbinary (strings?)((?: [A-Za-z]\\b(?:_\\w+)?)?)(?!.*\"[01]\")",
                    "$1$2 consisting of \"0\" and \"1\",")
            .add(
                    "\\b(?:characters|symbols) (?:with|whose|having) (?:ASCII[- ]?)?codes (?:are )?(?:from|between) 3[23] (?:to|and) 12[67]\\b",
                    "\"!\"-\"~\"")
            .add("\\bopening and closing (?:round )?(?:brackets|parentheses)(?! \\(?\")", "\"(\" and \")\"")
            .add("(?i)\\b(?:both )?(upper|lower)(?:-| ?case)? (and|or) (?=(?:upper|lower)[- ]?case)", "$1case $2 ")
            .add(
                    "(?<=letters) ?\\((?:both )?(?:in )?(?:(?:" + SMALL + "|" + CAPITAL + ") (?:and|or) (?:" + SMALL
                            + "|" + CAPITAL + ")|(?:of )?(?:both|any) cases?)\\)",
                    "")
            .add(
                    "\\bASCII[- ]code of each character .{0,20}between 33 (?:\\([^()]*\\) )?and 126(?: \\([^()]*\\))?",
                    "it consists of \"!\"-\"~\"")
            .add(
                    "\\b(?:doesn't|does not) contain any (?:other )?(?:characters|symbols) (?:except(?: for)?|other than|but|besides)",
                    "consists of")
            .add("(?=\\()(?<=\\b(?:characters|symbols|characters each) )\\((?=digits|letters|\")", "(consisting of ")
            .add("(?<=\\b(?:or|and) )(?:a )?(?:period|dot)s?\\b(?! \\(?\")", "\".\"")
            .add("(?<=\\b(?:or|and) |, )(?:the )?underscores?(?: (?:character|symbol|sign)s?)?\\b(?! \\(?\")", "\"_\"")
            .add("\\b[Aa] dot(?= (?:stands|denotes|means|represents|marks))", "\".\"")
            .add("\\bquestion marks?(?! \\(?\")", "\"?\"")
            .add(
                    "(?<=letters |symbols |characters |digits )[(\\[]?\"?([aA0])\"? ?(?:-|\\.\\.\\.?) ?\"?([a-zA-Z\\d])\\b\"?[)\\]]?",
                    "\"$1\"-\"$2\"")
            .add("(?<=(?:string|sequence) of )(?:parentheses|round brackets)(?! \\(?\")", "\"(\" and \")\"");

    private static final Pattern UNQUOTED = Pattern.compile(
            "(consist\\w* (?:only )?of (?:only )?(?:the )?(?:characters|letters|digits|symbols)? ?)([A-Z\\d](?:'?s)?(?:, [A-Z\\d](?:'?s)?)*,? (?:and|or) [A-Z\\d](?:'?s)?\\b)(?! [a-z]+s\\b)");

    private static final Pattern BARE_LIST = Pattern.compile(
            "(?=[A-Z\\d])(?<=\\b(?:is|are|either|only|of|from|letters|digits|characters) )[A-Z\\d](?:, [A-Z\\d])*,? (?:and|or) [A-Z\\d]\\b(?! [a-z]+s\\b|[_^])|(?<=(?:set|alphabet) \\{)[A-Z](?:, ?[A-Z])+(?=\\})");
    private static final Pattern BARE_SIGNS = Pattern.compile(
            "(?<=\\b(?:letters|characters|symbols) )[a-z+*#<>.-](?:, [a-z+*#<>.-])*,? (?:and|or) [a-z+*#<>-](?=[.,]|$| only)");
    private static final Pattern QUOTED = Pattern.compile(PlainText.QUOTED);
    private static final Pattern RANGE = Pattern.compile("\"(\\S)\"(?:-| to )\"(\\S)\"");

    /**
     * A list of letters or words in a sentence.
     *
     * @param words the choices, if the sentence may say that a whole token is one of them
     * @param letters the choices, if each is a single letter
     * @param length how many letters there are, as in "at most 100"
     */
    record Found(int start, int end, List<String> words, String letters, Optional<String> length) {}

    private Alphabets() {}

    /** Writes a range such as "digits from 1 to 9", and a sign that is spelled out, with quotes. */
    static String withQuotes(String sentence) {
        return UNQUOTED.matcher(SPELLED_OUT.applyTo(sentence))
                .replaceAll(list -> list.group(1) + list.group(2).replaceAll("\\b([A-Z\\d])(?:'?s)?\\b", "\"$1\""));
    }

    /** Puts quotes around the single letters of a list such as "either L or R". */
    static String withQuotedList(String sentence) {
        String signs = BARE_SIGNS
                .matcher(sentence)
                .replaceAll(list -> list.group().replaceAll("(?<=^| )\\S(?=,| |$)", "\"$0\""));
        return BARE_LIST.matcher(signs).replaceAll(list -> list.group().replaceAll("\\b[A-Z\\d]\\b", "\"$0\""));
    }

    static Optional<Found> in(String sentence) {
        return LIST.matcher(sentence)
                .results()
                .findFirst()
                .filter(list ->
                        !PARTIAL.matcher(sentence.substring(0, list.end())).find())
                .map(Alphabets::found);
    }

    /** Returns the different letters and words that a text has in quotes. */
    static Stream<String> quotedIn(String text) {
        return QUOTED.matcher(text).results().map(word -> word.group(1)).distinct();
    }

    private static Found found(MatchResult list) {
        String items = RANGE.matcher(list.group(3))
                .replaceAll(range -> Matcher.quoteReplacement(IntStream.rangeClosed(
                                range.group(1).charAt(0), range.group(2).charAt(0))
                        .mapToObj(letter -> "\"" + (char) letter + "\"")
                        .collect(joining(" "))));
        List<String> quoted = quotedIn(items).toList();
        // In: the lowercase letters "a" and "b", the words only describe the quoted letters.
        String classes = items.replaceAll(
                        "(?i)(?:(?:" + SMALL + "|" + CAPITAL
                                + "|English|Latin|letters?|digits?|characters?):? )+(?=\")",
                        "")
                .replaceAll(PlainText.QUOTED + "(?: \\([^()]*\\))?", "")
                .toLowerCase(Locale.ROOT);
        boolean isSmall = classes.matches(".*" + SMALL + ".*");
        boolean isCapital = classes.matches(".*" + CAPITAL + ".*");
        boolean hasBoth = !isSmall && !isCapital && classes.contains("letter");
        String letters = (isSmall || hasBoth ? LOWER : "")
                + (isCapital || hasBoth ? LOWER.toUpperCase(Locale.ROOT) : "")
                + (classes.contains("digit") ? "0123456789" : classes.contains("zero") ? "01" : "");
        boolean mayBeWords = letters.isEmpty()
                && quoted.size() > 1
                && String.valueOf(list.group(1)).matches("(?i)is|are|equals|either|one of|in");
        return new Found(
                list.start(),
                list.end(),
                mayBeWords ? quoted : List.of(),
                quoted.stream().allMatch(word -> word.length() == 1) && (!letters.isEmpty() || quoted.size() > 1)
                        ? letters + String.join("", quoted)
                        : "",
                Optional.ofNullable(list.group(2)));
    }
}
