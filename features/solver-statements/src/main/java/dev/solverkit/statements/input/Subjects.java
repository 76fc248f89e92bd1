package dev.solverkit.statements.input;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.solverkit.inputs.shape.NamedField;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Works out which fields a part of one sentence is about. */
final class Subjects {
    /** What follows such a word is about a value that is computed from the fields. */
    static final Pattern COMPUTED =
            Pattern.compile("(?i)\\b(?:sums?|total|products?|differences?|distances?|answers?|number of)\\b");

    /** A subject such as "the differences" or "its digits" is not the elements of an array. */
    private static final Pattern NO_ELEMENTS = Pattern.compile(
            "(?i)\\b(?:sums|products|differences|distances|remainders|digits|letters|characters|answers)(?: (?:of|in|between)(?: \\w+){1,3})?(?: are| is)? *$");

    /** As in "the lengths of s and t", which is not about s and t themselves. */
    private static final Pattern PROPERTY_OF =
            Pattern.compile("\\b(?:absolute values|(?!values)[a-z]+s) of (?:the |both )?(?:\\w+,? ){1,5}(?:are )?$");

    private static final Pattern NAMED = Pattern.compile("((?:" + Names.SYMBOL + "(?:, and |, ?| and ))*" + Names.SYMBOL
            + ")(?: (?:is|are|all|each)(?: (?:are|an?|all|positive|even|odd|prime|integers?|numbers?|and))*)? *$");
    private static final Pattern NAME_AFTER_NOUN = Pattern.compile("(?:integer|number) (" + Names.SYMBOL + ")");
    private static final Pattern ALL_STRINGS = Pattern.compile(
            "(?:It is (?:also )?guaranteed that )?(?i:both|each of (?:them|the (?:string|word)s)|they|their|(?:all )?(?:the )?(?:given )?(?:string|word)s)\\b.*");
    private static final Predicate<NamedField> IS_NUMBER = field -> field.kind() == NamedField.Kind.NUMBER;
    private static final Predicate<NamedField> IS_STRING = field -> field.kind() == NamedField.Kind.STRING;
    private static final Predicate<NamedField> IS_ARRAY = field -> field.count().isPresent();
    private static final int MAX_VALUES = 6;

    private final Sentence sentence;
    private final Names names;
    private final Rulebook rules;

    Subjects(Sentence sentence, Names names, Rulebook rules) {
        this.sentence = sentence;
        this.names = names;
        this.rules = rules;
    }

    /** Returns what stands for @ in the clauses of a phrase that was found in a text. */
    List<String> of(Phrases.About about, String text, MatchResult match) {
        String before = text.substring(0, match.start());
        return switch (about) {
            case NOTHING -> List.of("");
            case STRING -> namesOf(orElse(mentioned(match.group(), IS_STRING), in(before, IS_STRING)));
            case ONE_STRING -> namesOf(only(in(before, IS_STRING)));
            case STRING_ROWS -> namesOf(only(in(before, IS_STRING.and(IS_ARRAY))));
            case DIFFERENT_STRINGS ->
                PROPERTY_OF.matcher(before).find()
                        ? List.of()
                        : pairOf(orElse(mentioned(before, IS_STRING), all(IS_STRING)), "%s != %s");
            case TEXT -> wholeText(before).stream().toList();
            case SEEN_LETTER -> countsOfSeenLetters(before);
            case TWO_STRINGS -> pairOf(orElse(mentioned(before, IS_STRING), all(IS_STRING)), "|%s| = |%s|");
            case NAMED_NUMBER -> namesOf(namedBefore(before, IS_NUMBER));
            case RANGE -> namesOf(numbersBefore(before, field -> !field.hasHigh()));
            case LOWER_BOUND -> namesOf(numbersBefore(before, field -> !field.hasLow()));
            case SIGN -> namesOf(signed(before, match.group(), text.substring(match.end())));
            case ARRAY -> namesOf(arrays(before, text));
            case SINGLE_VALUES ->
                PROPERTY_OF.matcher(before).find() ? List.of() : eachTwo(singleValues(before, match.group(), text));
            case MAGNITUDE ->
                sumOf(
                                orElse(mentioned(match.group(), IS_NUMBER), lastNumbers()),
                                match.group().matches(".*(?:positive|than).*") ? "max(%s, 0)" : "abs(%s)")
                        .stream()
                        .toList();
            case EDGES -> pairOf(all(NamedField::isVertex), "(%s, %s)");
            case PLACE -> place(coordinates(described(IS_ARRAY)));
            case ORIGIN -> offOrigin(coordinates(described(IS_ARRAY)));
            case PAIRS -> pairOf(in(before + match.group(), IS_ARRAY), "(%s, %s)");
        };
    }

    /** Returns the fields that a text mentions, or else those of the lines that the sentence describes. */
    List<NamedField> in(String text, Predicate<NamedField> fits) {
        return orElse(mentioned(text, fits), described(fits));
    }

    /** Returns the fields that are named at the end of a text, as in "n and m are". */
    List<NamedField> namedBefore(String before, Predicate<NamedField> fits) {
        Matcher list = NAMED.matcher(
                before.substring(Math.max(0, before.length() - 80)).replaceAll(" +", " "));
        while (list.find()) {
            if (before.matches("(?s).*[-+*/^] *" + Pattern.quote(list.group(1)) + "\\b[a-z ]*")) {
                // In "a + b is even", b is not the subject.
                return List.of();
            } else if (names.knows(list.group(1).replaceFirst(".*[ ,]", ""))) {
                return mentioned(list.group(1), fits);
            }
            list.region(list.start() + 1, list.regionEnd()).useTransparentBounds(true);
        }
        return List.of();
    }

    /** Returns the one string, or the sum over the rows of a grid. */
    private Optional<String> wholeText(String before) {
        List<NamedField> strings = in(before, IS_STRING);
        boolean isOfEach = before.matches("(?is).*(?:each|every|_i).*");
        return strings.stream()
                .filter(any -> strings.size() == 1)
                .map(field -> (IS_ARRAY.test(field) && !isOfEach ? "sum " : "") + field.name())
                .findFirst();
    }

    private List<String> countsOfSeenLetters(String before) {
        return wholeText(before).stream()
                .flatMap(grid -> Stream.of(in(before, IS_STRING).get(0).letters())
                        .filter(letters -> letters.length() <= MAX_VALUES)
                        .flatMapToInt(String::chars)
                        .mapToObj(letter -> grid + ".count(\"" + (char) letter + "\")"))
                .filter(count -> rules.holds(count + " >= 1"))
                .toList();
    }

    private static List<NamedField> coordinates(List<NamedField> columns) {
        return orElse(
                columns.stream()
                        .filter(field -> field.name().matches("[xyzXYZ]"))
                        .toList(),
                columns);
    }

    private static List<String> place(List<NamedField> coordinates) {
        return coordinates.size() == 1 ? namesOf(coordinates) : pairOf(coordinates, "(%s, %s)");
    }

    private static List<String> offOrigin(List<NamedField> coordinates) {
        return coordinates.size() == 1
                ? List.of(coordinates.get(0).name() + " != 0")
                : pairOf(coordinates, "abs(%s) + abs(%s) > 0");
    }

    private List<NamedField> signed(String before, String phrase, String after) {
        Matcher next = NAME_AFTER_NOUN.matcher(after);
        // In "n positive integers", n is only their count.
        boolean hasSubject = phrase.matches("(?:is|are) .*") || before.matches(".*\\b(?:is|are)(?: an?)? ");
        return orElse(
                next.lookingAt() ? mentioned(next.group(1), IS_NUMBER) : List.of(),
                numbers(
                        hasSubject ? before : "",
                        field -> sentence.isRule() || !field.hasLow() || field.mayBeNegative()));
    }

    private List<NamedField> arrays(String before, String text) {
        if (NO_ELEMENTS.matcher(before).find()) {
            return List.of();
        }
        Predicate<NamedField> fits = before.matches("(?is).*\\b(?:names|handles|logins|words|strings) *")
                ? IS_ARRAY.and(IS_NUMBER.negate())
                : IS_ARRAY;
        // In "k_i distinct integers", k_i is only their count.
        List<String> counts = names.fieldsOf(before.strip().replaceFirst(".* ", ""));
        List<NamedField> counted =
                described(field -> field.count().filter(counts::contains).isPresent());
        List<NamedField> own = counted.size() == 1 ? counted : orElse(namedBefore(before, fits), in(text, fits));
        // "a and b are distinct" may mean each of them, or both together.
        return own.size() == 1 || before.matches("(?i)each of .*") ? own : List.of();
    }

    /** Returns the numbers that are named before a phrase, or else as many as the phrase counts, or all those of a whole input. */
    private List<NamedField> singleValues(String before, String phrase, String text) {
        boolean isCounted = phrase.matches("\\d.*");
        List<NamedField> values = isCounted
                ? orElse(described(IS_NUMBER), mentioned(text, IS_NUMBER))
                : orElse(
                        namedBefore(before, IS_NUMBER),
                        before.matches("(?is).*\\b(?:numbers|integers|they|them|which|contains(?: space-separated)?) *")
                                ? described(IS_NUMBER)
                                : List.of());
        boolean fits = isCounted
                ? phrase.startsWith(values.size() + " ")
                : values.stream().noneMatch(IS_ARRAY);
        return fits && values.size() <= MAX_VALUES ? values : List.of();
    }

    /** Returns the numbers that "those numbers" may mean: an array if the sentence describes one, and otherwise all that it describes. */
    private List<NamedField> lastNumbers() {
        return orElse(described(IS_NUMBER.and(IS_ARRAY)), described(IS_NUMBER));
    }

    private static Optional<String> sumOf(List<NamedField> numbers, String term) {
        boolean isOneArray = numbers.size() == 1 && IS_ARRAY.test(numbers.get(0));
        return Optional.of(numbers.stream()
                        .map(field -> term.formatted(field.name()))
                        .collect(joining(" + ", isOneArray ? "sum " : "", "")))
                .filter(any ->
                        isOneArray || (numbers.size() > 1 && numbers.stream().noneMatch(IS_ARRAY)));
    }

    private List<NamedField> numbersBefore(String before, Predicate<NamedField> isOpen) {
        return COMPUTED.matcher(before).find() ? List.of() : numbers(before, isOpen);
    }

    /** Returns the numbers that are named right before a phrase, or else those that the sentence describes and that pass a test. */
    private List<NamedField> numbers(String before, Predicate<NamedField> isOpen) {
        Predicate<NamedField> fits = IS_NUMBER.and(isOpen);
        return orElse(
                namedBefore(before, IS_NUMBER),
                before.matches(
                                "(?is).*\\ball .*\\binput\\b.*|All (?:the )?(?:given )?(?:coordinates|numbers|integers|values) (?:are|do).*")
                        ? all(fits)
                        : described(fits));
    }

    private List<NamedField> mentioned(String text, Predicate<NamedField> fits) {
        String symbols =
                text.replaceAll("\\b[aA] (?!and |is |are |consist|contain)(?=[a-z]{2}|$)|\"[^\"]*\"|'[st]\\b", " ");
        Set<String> mentioned =
                fieldsOf(Names.SYMBOLS.matcher(symbols).results().map(MatchResult::group));
        return all(fits.and(field -> mentioned.contains(field.name())));
    }

    /** A sentence that stands apart from the layout may be about any field, and one that starts with "The strings" about any string. */
    private List<NamedField> described(Predicate<NamedField> fits) {
        Set<String> own = fieldsOf(sentence.subjects().stream());
        boolean isOfAllStrings = ALL_STRINGS.matcher(sentence.text()).matches()
                && all(IS_STRING.and(field -> own.contains(field.name()))).stream()
                        .anyMatch(IS_ARRAY.negate());
        return all(fits.and(
                field -> own.isEmpty() || own.contains(field.name()) || (isOfAllStrings && IS_STRING.test(field))));
    }

    private Set<String> fieldsOf(Stream<String> symbols) {
        return symbols.flatMap(symbol -> names.fieldsOf(symbol).stream()).collect(toSet());
    }

    private List<NamedField> all(Predicate<NamedField> fits) {
        return rules.fields().stream().filter(fits).toList();
    }

    private static List<NamedField> orElse(List<NamedField> first, List<NamedField> second) {
        return first.isEmpty() ? second : first;
    }

    private static List<NamedField> only(List<NamedField> fields) {
        return fields.size() == 1 ? fields : List.of();
    }

    private static List<String> namesOf(List<NamedField> fields) {
        return fields.stream().map(NamedField::name).toList();
    }

    private static List<String> pairOf(List<NamedField> fields, String format) {
        return fields.size() == 2
                ? List.of(format.formatted(fields.get(0).name(), fields.get(1).name()))
                : List.of();
    }

    private static List<String> eachTwo(List<NamedField> values) {
        return IntStream.range(0, values.size())
                .boxed()
                .flatMap(later -> values.stream()
                        .limit(later)
                        .map(earlier ->
                                earlier.name() + " != " + values.get(later).name()))
                .toList();
    }
}
