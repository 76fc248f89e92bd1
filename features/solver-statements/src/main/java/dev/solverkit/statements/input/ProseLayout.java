package dev.solverkit.statements.input;

import dev.solverkit.inputs.shape.StatedLayout;
import dev.solverkit.statements.markup.PlainText;
import dev.solverkit.statements.markup.Sections;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;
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
                    + "|only|single|one|subsequent|remaining|then|further|follows?|followed)\\b[^.]{0,50}\\b(?:lines?|rows)\\b|^then\\b|lines follow|i ?\\+ ?1\\)?-?th line");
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

    private final List<String> sentences;
    private final Collection<String> samples;
    /** Whether a passage may end before any sentence, and not only before one that speaks of further lines. */
    private final boolean cutsAnywhere;

    private final List<Draft> drafts = new ArrayList<>();
    private int steps;

    private ProseLayout(List<String> sentences, Collection<String> samples, boolean cutsAnywhere) {
        this.cutsAnywhere = cutsAnywhere;
        this.sentences = sentences;
        this.samples = samples;
    }

    /** Returns the first few layouts that fit all the samples. */
    static List<Draft> drafts(Sections sections, Collection<String> samples) {
        List<String> sentences = Sentence.withoutRestatements(PlainText.sentencesOf(sections.input())).stream()
                .filter(sentence -> !sentence.matches("(?:In (?:the )?p|P)retests\\b(?!.*\\b(?:but|all tests)\\b).*"))
                .flatMap(SECOND_CLAUSE::splitAsStream)
                .map(sentence -> SPELLED_STRING.matcher(sentence).replaceAll("$1 of length $2"))
                .toList();
        if (sentences.isEmpty() || sentences.size() > MAX_SENTENCES) {
            return List.of();
        }
        List<Draft> drafts = new ProseLayout(sentences, samples, false).search();
        return drafts.isEmpty() && sentences.stream().noneMatch(OPEN_END.asPredicate())
                ? new ProseLayout(sentences, samples, true).search()
                : drafts;
    }

    private List<Draft> search() {
        extend(0, new Draft(new StatedLayout(List.of()), List.of(), List.of()));
        return drafts;
    }

    /** Reads the sentences from one onwards. */
    private void extend(int start, Draft draft) {
        if (start == sentences.size()) {
            finish(draft);
            return;
        }
        for (int end = start + 1; end <= sentences.size(); end++) {
            if (end == sentences.size()
                    || cutsAnywhere
                    || NEW_LINES.matcher(sentences.get(end)).find()) {
                readPassage(start, end, draft);
            }
        }
    }

    private void readPassage(int start, int end, Draft draft) {
        if (drafts.size() >= MAX_DRAFTS || steps > MAX_STEPS) {
            return;
        }
        List<String> own = sentences.subList(start, end);
        List<Passage.Option> fitting = new Passage(
                        own, Passage.symbolsIn(draft.layout().items()))
                .options().stream()
                        .distinct()
                        .filter(option -> steps++ <= MAX_STEPS
                                && new Names(new StatedLayout(
                                                joined(draft.layout().items(), option.items())))
                                        .layout()
                                        .startsAll(samples))
                        .toList();
        boolean isAmbiguous = fitting.stream()
                        .flatMap(option -> option.guessedCount().stream())
                        .distinct()
                        .count()
                > 1;
        for (Passage.Option option : fitting) {
            List<String> subjects = Passage.symbolsIn(option.items());
            extend(
                    end,
                    new Draft(
                            new StatedLayout(joined(draft.layout().items(), option.items())),
                            joined(draft.sentences(), Sentence.about(subjects, own)),
                            joined(
                                    draft.doubts(),
                                    option
                                            .guessedCount()
                                            .filter(any -> isAmbiguous)
                                            .map(count ->
                                                    "whether " + count + " is the count in \"" + own.get(0) + "\"")
                                            .stream()
                                            .toList())));
        }
    }

    /** So far the layout has only read the start of each sample. After a number of tests, the rest is repeated. */
    private void finish(Draft draft) {
        List<StatedLayout.Item> items = draft.layout().items();
        List<StatedLayout> layouts = new ArrayList<>(List.of(draft.layout()));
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
                .filter(layout -> new Names(layout).layout().fitsAll(samples))
                .findFirst()
                .filter(layout -> drafts.size() < MAX_DRAFTS
                        && drafts.stream().map(Draft::layout).noneMatch(layout::equals))
                .ifPresent(layout -> drafts.add(new Draft(layout, draft.sentences(), draft.doubts())));
    }

    private static <T> List<T> joined(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
