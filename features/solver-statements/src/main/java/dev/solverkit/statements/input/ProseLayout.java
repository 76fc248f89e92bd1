package dev.solverkit.statements.input;

import dev.solverkit.inputs.shape.SplitInputs;
import dev.solverkit.inputs.shape.StatedLayout;
import dev.solverkit.statements.markup.PlainText;
import dev.solverkit.statements.markup.Sections;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads a layout that is told in prose, as in "The next n lines contain two integers x and y". It searches the ways of cutting the text into
 * {@linkplain Passage passages} and of reading each of them, in the order of the text's best guess, and drops a way as soon as a sample
 * contradicts it.
 */
final class ProseLayout {
    private static final int MAX_DRAFTS = 6;
    private static final int MAX_STEPS = 3000;
    private static final int MAX_SENTENCES = 60;

    private static final String ORDINAL = "(?:first|second|third|fourth|fifth|sixth|next|following|last|final)";
    private static final Pattern NEW_LINES = Pattern.compile(
            "(?i)\\b(?:" + ORDINAL
                    + "|only|single|one|subsequent|remaining|then|further|follows?|followed)\\b[^.]{0,50}\\b(?:lines?|rows)\\b|^then\\b|^each (?:test ?case|test) (?:contains|consists of|has)\\b|lines follow|i ?\\+ ?1\\)?-?th line");
    private static final Pattern SECOND_CLAUSE = Pattern.compile(
            "(?<!first|second|third|fourth)(?:[,;]|,? and|, then|, followed by) (?=(?:(?:on|in) )?(?:each of )?(?:the )?(?!first)"
                    + ORDINAL
                    + " (?:\\S+ ){0,3}?lines?\\b)|, (?=(?:and )?then (?:(?:follow|given) )?\\S+ (?:lines|integers|numbers)\\b)");
    private static final Pattern SPELLED_STRING =
            Pattern.compile("\\b(?:\\w ?= ?)?([a-z])_1\\1_2 ?\\.\\.\\. ?\\1_([a-z])\\b");
    private static final Pattern SEVERAL_TESTS =
            Pattern.compile("(?i)test ?cases?|\\b\\w tests\\b|number of (?:tests|sets|data ?sets|scenarios)");

    /** Such an input runs to its end or to a terminator. No stated layout can say that, though one may fit a sample by chance. */
    private static final Pattern OPEN_END = Pattern.compile(
            "(?i)\\b(?:(?:several|multiple|a series of) (?:test|case|data|pair)|terminat|ends (?:with|when)|end of (?:file|input|data)|EOF|last (?:test|line)|^each (?:line|test))");

    /**
     * A passage, and the option that was taken for it.
     *
     * @param isAmbiguous whether options with different guessed counts fit the samples
     */
    private record Choice(List<String> passage, Passage.Option option, boolean isAmbiguous) {
        Stream<Sentence> sentences() {
            return Sentence.about(Passage.symbolsIn(option.items()), passage).stream();
        }

        Stream<String> doubts() {
            return option
                    .guessedCount()
                    .filter(any -> isAmbiguous)
                    .map(count -> "whether " + count + " is the count in \"" + passage.get(0) + "\"")
                    .stream();
        }
    }

    private final List<String> sentences;
    private final SplitInputs samples;
    /** The sentences before which a passage may end, and the end of the text. */
    private final int[] cuts;

    private final Predicate<Draft> endsSearch;
    private final Set<StatedLayout> offered = new HashSet<>();
    private boolean hasEnded;
    private int steps;

    private ProseLayout(
            List<String> sentences, SplitInputs samples, Predicate<String> startsPassage, Predicate<Draft> endsSearch) {
        this.endsSearch = endsSearch;
        this.sentences = sentences;
        this.samples = samples;
        cuts = IntStream.rangeClosed(1, sentences.size())
                .filter(cut -> cut == sentences.size() || startsPassage.test(sentences.get(cut)))
                .toArray();
    }

    /** Offers the first few layouts that fit all the samples, until the predicate is content with one. */
    static void offerDrafts(Sections sections, Collection<String> samples, Predicate<Draft> endsSearch) {
        List<String> sentences = Sentence.withoutRestatements(PlainText.sentencesOf(sections.input())).stream()
                .filter(sentence -> !sentence.matches("(?:In (?:the )?p|P)retests\\b(?!.*\\b(?:but|all tests)\\b).*"))
                .flatMap(SECOND_CLAUSE::splitAsStream)
                .map(sentence -> SPELLED_STRING.matcher(sentence).replaceAll("$1 of length $2"))
                .toList();
        if (sentences.isEmpty() || sentences.size() > MAX_SENTENCES) {
            return;
        }
        SplitInputs split = new SplitInputs(samples);
        ProseLayout byLines = new ProseLayout(sentences, split, NEW_LINES.asPredicate(), endsSearch);
        byLines.search();
        if (byLines.offered.isEmpty() && sentences.stream().noneMatch(OPEN_END.asPredicate())) {
            new ProseLayout(sentences, split, any -> true, endsSearch).search();
        }
    }

    private void search() {
        extend(0, List.of(), List.of());
    }

    /** Reads the sentences from one onwards. The items are those of the choices for the earlier sentences. */
    private void extend(int start, List<StatedLayout.Item> items, List<Choice> choices) {
        if (start == sentences.size() && !hasEnded) {
            finish(items, choices);
        }
        for (int end : cuts) {
            if (end > start && !hasEnded && steps <= MAX_STEPS) {
                readPassage(start, end, items, choices);
            }
        }
    }

    private void readPassage(int start, int end, List<StatedLayout.Item> items, List<Choice> choices) {
        List<String> own = sentences.subList(start, end);
        List<Passage.Option> fitting = new Passage(own, Passage.symbolsIn(items))
                .options().stream()
                        .distinct()
                        .filter(option -> steps++ <= MAX_STEPS
                                && samples.startWith(
                                        new Names(new StatedLayout(joined(items, option.items()))).layout()))
                        .toList();
        boolean isAmbiguous = fitting.stream()
                        .flatMap(option -> option.guessedCount().stream())
                        .distinct()
                        .count()
                > 1;
        for (Passage.Option option : fitting) {
            extend(end, joined(items, option.items()), joined(choices, List.of(new Choice(own, option, isAmbiguous))));
        }
    }

    /** So far the layout has only read the start of each sample. After a number of tests, the rest is repeated. */
    private void finish(List<StatedLayout.Item> items, List<Choice> choices) {
        List<StatedLayout> layouts = new ArrayList<>(List.of(new StatedLayout(items)));
        if (items.size() > 1
                && items.get(0) instanceof StatedLayout.Line first
                && !first.names().isEmpty()
                && first.array().isEmpty()
                && sentences.stream().anyMatch(SEVERAL_TESTS.asPredicate())) {
            layouts.add(
                    0,
                    new StatedLayout(List.of(
                            first, new StatedLayout.Repeat(first.names().get(0), items.subList(1, items.size())))));
        }
        layouts.stream()
                .filter(layout -> samples.fit(new Names(layout).layout()))
                .findFirst()
                .filter(offered::add)
                .map(layout -> new Draft(
                        layout,
                        choices.stream().flatMap(Choice::sentences).toList(),
                        choices.stream().flatMap(Choice::doubts).toList()))
                .ifPresent(draft -> hasEnded = endsSearch.test(draft) || offered.size() == MAX_DRAFTS);
    }

    private static <T> List<T> joined(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
