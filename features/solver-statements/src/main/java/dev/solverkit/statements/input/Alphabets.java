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
            "(?:(?:English|Latin|alphabetic|alphabet) )*(?:letters?|characters?|alphabets?|symbols)(?: (?:of|from) the (?:English|Latin) alphabet)?";
    private static final String ITEM = "(?:(?:an?|the|only|either|one|of|characters?|symbols?|letters?|digits?|" + SMALL
            + "|" + CAPITAL + "|English|Latin):? )*?(?:"
            + "\"\\S\"(?:-| to )\"\\S\"|" + PlainText.QUOTED + "s?(?: \\([^()]{1,30}\\))?|(?:(?:English|Latin) )?(?:"
            + SMALL + "|" + CAPITAL + ")(?: (?:and|or) (?:" + SMALL + "|" + CAPITAL + "))? " + LETTERS
            + "|(?:English|Latin) letters|(?:decimal )?digits?(?! *\\(?(?:from |between )?\"?\\d| *\"| [a-z]_)|zeroe?s and ones)";
    private static final Pattern LIST = Pattern.compile(
            "(?i)\\b((?:consist\\w*|composed|made up|string|word|sequence) (?:only |solely |entirely )?(?:of|from)|contain\\w*|is|are|either|one of|in) (?:only |exactly |either |one of |"
                    + Names.TERM + " )*\\{?(" + ITEM + "(?:(?:, | ?,? and(?:/or)? | ?,? or |,)" + ITEM
                    + ")*+)\\}?(?: only)?(?! *(?:from|between|except|among|other than|\\())");

    /** A sentence with such a word is about only some of the letters. */
    private static final Pattern PARTIAL = Pattern.compile(
            "(?i)\\b(?:first|last|second|other|rest) (?:\\S+ )?(?:characters?|letters?|digits?|symbols?|one)\\b|\\b(?:if|starts?|begins?|ends?|at least|exactly (?:one|2|3)|no|not)\\b");

    private static final Rewrites SPELLED_OUT = new Rewrites()
            .add(
                    "\\b(digits?|letters?) (\\()?(?:from |between )?\"?(\\w)\"?(?:-| to | and (?=\"?9)| through )\"?(\\w)\\b\"?(?:\\))?",
                    "$1 \"$3\"-\"$4\"")
            .add(
                    "\\bbinary (strings?)((?: [A-Za-z]\\b(?:_\\w+)?)?)(?!.*\"[01]\")",
                    "$1$2 consisting of \"0\" and \"1\",")
            .add("\\bquestion marks?(?! \\(?\")", "\"?\"");

    private static final Pattern UNQUOTED = Pattern.compile(
            "(consist\\w* (?:only )?of (?:only )?(?:the )?(?:characters|letters|digits|symbols)? ?)([A-Z\\d](?:'?s)?(?:, [A-Z\\d](?:'?s)?)*,? (?:and|or) [A-Z\\d](?:'?s)?\\b)(?! [a-z]+s\\b)");

    private static final Pattern QUOTED = Pattern.compile(PlainText.QUOTED);
    private static final Pattern RANGE = Pattern.compile("\"(\\S)\"(?:-| to )\"(\\S)\"");

    /**
     * A list of letters or words in a sentence.
     *
     * @param words the choices, if the sentence may say that a whole token is one of them
     * @param letters the choices, if each is a single letter
     */
    record Found(int start, int end, List<String> words, String letters) {}

    private Alphabets() {}

    /** Writes a range such as "digits from 1 to 9", and a sign that is spelled out, with quotes. */
    static String withQuotes(String sentence) {
        return UNQUOTED.matcher(SPELLED_OUT.applyTo(sentence))
                .replaceAll(list -> list.group(1) + list.group(2).replaceAll("\\b([A-Z\\d])(?:'?s)?\\b", "\"$1\""));
    }

    static Optional<Found> in(String sentence) {
        return LIST.matcher(sentence)
                .results()
                .findFirst()
                .filter(list ->
                        !PARTIAL.matcher(sentence.substring(0, list.end())).find())
                .map(Alphabets::found);
    }

    /** Returns the single letters that some sentences have in quotes, as in: "." is a free cell, and "#" is a wall. */
    static String quotedIn(Stream<String> sentences) {
        return sentences
                .flatMap(sentence -> QUOTED.matcher(sentence).results())
                .map(quoted -> quoted.group(1))
                .filter(word -> word.length() == 1)
                .distinct()
                .collect(joining());
    }

    private static Found found(MatchResult list) {
        String items = RANGE.matcher(list.group(2))
                .replaceAll(range -> Matcher.quoteReplacement(IntStream.rangeClosed(
                                range.group(1).charAt(0), range.group(2).charAt(0))
                        .mapToObj(letter -> "\"" + (char) letter + "\"")
                        .collect(joining(" "))));
        List<String> quoted = QUOTED.matcher(items)
                .results()
                .map(word -> word.group(1))
                .distinct()
                .toList();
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
        boolean mayBeWords =
                letters.isEmpty() && quoted.size() > 1 && list.group(1).matches("(?i)is|are|either|one of|in");
        return new Found(
                list.start(),
                list.end(),
                mayBeWords ? quoted : List.of(),
                quoted.stream().allMatch(word -> word.length() == 1) && (!letters.isEmpty() || quoted.size() > 1)
                        ? letters + String.join("", quoted)
                        : "");
    }
}
