package dev.solverkit.statements.input;

import static java.util.stream.Collectors.joining;

import dev.solverkit.inputs.shape.NamedField;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Gives the strings that no sentence has given an alphabet the letters or the words that the statement implies. */
final class ImpliedAlphabets {
    private static final String DIGITS = "0123456789";
    private static final Pattern BOUNDS_OF_A_TIME =
            Pattern.compile("(?i)0?0 ?<= ?\"?hh\"? ?(?:<= ?23|< ?24)|0?0 ?<= ?\"?mm\"? ?(?:<= ?59|< ?60)");
    private static final Pattern BOUNDS_OF_A_LONG_NUMBER =
            Pattern.compile("\\b[01] ?<= ?(" + Names.SYMBOL + ") ?<=? ?10\\^(?:(\\d{2,7})|[{(]10\\^(\\d)[})])");
    private static final Pattern BOUNDS_OF_A_DIGIT = Pattern.compile("\\b0 ?<= ?(\\w+_i) ?<= ?9\\b");

    /** A letter without quotes that a sentence explains, as in "X marks the goal" and "Land is denoted by L". */
    private static final Pattern BARE_LETTER = Pattern.compile(
            "(?=[A-Z.#*@])(?:(?<=(?:by|with|is|as|equals|equals to|letter|character|symbol|either|or) )[A-Z.#*@](?=[ ,.]|$)|(?<=\\()[.#*@](?=\\))|(?<=^| )[A-Z.#*@](?= (?:denotes|represents|means|marks|stands for|for|if|or) ))");

    /**
     * Tokens that every reader knows, such as the times of a day.
     *
     * @param sign matches a statement that means all of these tokens
     */
    private record Vocabulary(Pattern sign, List<String> tokens) {
        Vocabulary(String sign, Stream<String> tokens) {
            this(Pattern.compile("(?is)" + sign), tokens.toList());
        }
    }

    private static final List<Vocabulary> VOCABULARIES = List.of(
            new Vocabulary(
                    "hh:mm.*\\b2[34]\\b.*\\b(?:59|60)\\b|24-hour.*hh:mm|hh:mm.*24-hour",
                    Stream.iterate(LocalTime.MIN, time -> time.plusMinutes(1))
                            .limit(24 * 60)
                            .map(LocalTime::toString)),
            new Vocabulary(
                    "\\ba\"? to \"?h\\b.*\\b1\"? to \"?8\\b",
                    IntStream.range(0, 64).mapToObj(square -> "" + (char) ('a' + square / 8) + (1 + square % 8))));

    private final List<Sentence> sentences;
    private final List<String> story;
    private final Rulebook rules;
    private final Names names;

    ImpliedAlphabets(List<Sentence> sentences, List<String> story, Rulebook rules, Names names) {
        this.sentences = sentences;
        this.story = story;
        this.rules = rules;
        this.names = names;
    }

    /** Returns a doubt for each string that is left with no alphabet. */
    List<String> read() {
        String all = sentences.stream().map(Sentence::text).collect(joining(" "));
        List<String> doubts = new ArrayList<>();
        for (NamedField string : rules.fields()) {
            // The tests may show a string of digits as a number.
            boolean isString = string.kind() == NamedField.Kind.STRING
                    || (string.kind() == NamedField.Kind.NUMBER
                            && all.matches("(?s).*\\bstring " + string.name() + "\\b(?<! a(?= [a-z])).*"));
            if (isString && !rules.hasAlphabet(string) && !read(string, all)) {
                doubts.add("which letters " + string.name() + " may have");
            }
        }
        sentences.stream()
                .filter(sentence -> Leftovers.forbidsLeadingZeros(sentence.text()))
                .flatMap(sentence -> new Subjects(sentence, names, rules)
                        .in(sentence.text(), field -> field.kind() == NamedField.Kind.STRING).stream())
                .toList()
                .forEach(rules::forbidLeadingZero);
        return doubts;
    }

    /** Rewrites the bounds of a long number as those of its length, and removes the bounds that an alphabet already keeps. */
    static String withoutBoundsOfTokens(String text, Rulebook rules, Names names) {
        Predicate<MatchResult> isOfAString = bounds -> rules.fields().stream()
                .anyMatch(field -> field.kind() == NamedField.Kind.STRING
                        && names.fieldsOf(bounds.group(1)).contains(field.name()));
        String rest = BOUNDS_OF_A_LONG_NUMBER
                .matcher(text)
                .replaceAll(bounds ->
                        isOfAString.test(bounds) ? "1 <= |$1| <= " + (bounds.group(2) != null ? "$2" : "10^$3") : "$0");

        rest = BOUNDS_OF_A_DIGIT.matcher(rest).replaceAll(bounds -> isOfAString.test(bounds) ? " " : "$0");
        return rules.hasWord("23:59") ? BOUNDS_OF_A_TIME.matcher(rest).replaceAll(" ") : rest;
    }

    private boolean read(NamedField string, String all) {
        String about = sentences.stream()
                .filter(sentence -> sentence.subjects().stream()
                        .anyMatch(symbol -> names.fieldsOf(symbol).contains(string.name())))
                .map(Sentence::text)
                .collect(joining(" "));
        // It is enough that each letter of the tests is quoted somewhere, whatever else is quoted.
        String seen = Stream.concat(
                        Alphabets.quotedIn(String.join(" ", story) + " " + all),
                        BARE_LETTER.matcher(about).results().map(MatchResult::group))
                .filter(word -> word.length() == 1 && string.letters().contains(word))
                .distinct()
                .collect(joining());
        return VOCABULARIES.stream()
                        .anyMatch(known -> known.sign().matcher(all).find() && rules.addWords(string, known.tokens()))
                || rules.addLetters(
                        string,
                        Alphabets.quotedIn(about)
                                .filter(word -> word.length() == 1)
                                .collect(joining()))
                || Stream.of("\\d{2,}", "[a-z]{2,}", "[A-Z]{2,}", "[A-Z][a-z]+")
                        .map(look -> Alphabets.quotedIn(about)
                                .filter(word -> word.matches(look))
                                .toList())
                        .anyMatch(words -> words.size() > 1 && rules.addWords(string, words))
                || rules.addLetters(string, seen)
                || readLetterCase(string, about, seen)
                || (about.contains(" bits") && rules.addLetters(string, "01"))
                || readNumber(string, about.isEmpty() ? all : about);
    }

    /**
     * Reads a case that is named outside a list of letters, as in "a lowercase string". Not all the letters of that case may be legal, so only
     * those of the tests are taken.
     *
     * @param explained further letters that the statement explains. A single string with such letters may have a structure, but a grid has none
     */
    private boolean readLetterCase(NamedField string, String about, String explained) {
        boolean isGrid = string.count().isPresent() && about.matches("(?s).*\\b(?:marked|denot|represent).*");
        String rest = string.letters()
                .chars()
                .filter(letter -> !isGrid || explained.indexOf(letter) < 0)
                .mapToObj(Character::toString)
                .collect(joining());
        boolean fits = rest.matches("[a-z]+")
                ? about.matches("(?is).*\\b(?:lower[- ]?case|small (?:Latin|English|letters)).*")
                : rest.matches("[A-Z]+") && about.matches("(?is).*\\b(?:upper[- ]?case|capital).*");
        return fits
                && !about.matches("(?s).*\\bfirst \\w+ (?:\\w+ ){0,2}letters.*")
                && rules.addLetters(string, string.letters());
    }

    /** A number that is too long for 64 bits, or that may start with a zero, is a string of digits. */
    private boolean readNumber(NamedField string, String text) {
        if (!text.matches("(?is).*\\b(?:integer|number)s?\\b.*")
                || text.matches("(?is).*\\b(?:strings?|characters?|symbols?|lucky|only|except)\\b(?! line).*")) {
            return false;
        }
        boolean areDigits = rules.addLetters(string, text.contains("binary") ? "01" : DIGITS);
        if (areDigits && !text.matches("(?is).*\\b(?:may|can)\\b[^.]*\\bleading zero.*")) {
            rules.forbidLeadingZero(string);
        }
        return areDigits;
    }
}
