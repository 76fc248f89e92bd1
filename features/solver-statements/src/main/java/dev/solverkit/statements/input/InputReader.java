package dev.solverkit.statements.input;

import static java.util.stream.Collectors.joining;

import dev.solverkit.core.Text;
import dev.solverkit.core.problem.Statement;
import dev.solverkit.inputs.shape.NamedField;
import dev.solverkit.inputs.shape.Shape;
import dev.solverkit.inputs.shape.StatedLayout;
import dev.solverkit.inputs.shape.StatementSource;
import dev.solverkit.statements.markup.PlainText;
import dev.solverkit.statements.markup.Sections;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads the format of the input from a statement. Of the layouts that fit every test, it takes the one with which the most of the statement
 * is understood. A sentence that may hold a rule and is not wholly understood stays in the shape as unread.
 */
public final class InputReader {
    private static final int MAX_SENTENCES = 200;
    private static final int MAX_QUOTED = 300;
    private static final int STEERING_TESTS = 6;

    /** In prose, a rule of the input may stand in the story. If the story has such a word, what the samples have in common may be no chance. */
    private static final Pattern STRUCTURE =
            Pattern.compile("(?i)\\b(?:tree|connect\\w+|reach\\w*|roads?|permutation|distinct|sorted)\\b");

    /** A grid has one such cell, though few statements say so. */
    private static final Pattern UNIQUE_CELL = Pattern.compile("\"\\S\"[^\"]*\\b(?:start\\w*|exit|goal|initial)\\b");

    private static final Pattern CIRCLE =
            Pattern.compile("(?i)\\b(?:circ(?:le|ular)|cycl|ring\\b|round table|necklace|polygon)");
    private static final Pattern DIRECTED =
            Pattern.compile("(?i)\\b(?:directed|oriented|one-way|unidirectional|one direction)\\b");
    private static final Pattern RULE_IN_STORY = Pattern.compile(
            "(?:given|has|have|are|of) [a-zA-Z] (?:pairwise )?(?:distinct|different) (?:integers|numbers|points)|given .*convex polygon|given a permutation"
                    + "|^No two \\w+ (?!can|must|should|may)(?:\\w+ ){1,2}(?:at|in|on) (?:one|the same) (?:point|place|position)"
                    + "|^No two \\w+ (?:have|share|are of) (?:the same|equal) |^All (?:of )?(?:the )?\\S+ are (?:pairwise )?(?:distinct|different)\\.");

    /** Unless the story says that this follows from the constraints, it is a promise about the input. */
    private static final Pattern UNIQUE_ANSWER =
            Pattern.compile("(?i)^(?!.*\\b(?:prove[dn]?|shown?|constraints)\\b).*\\banswer is uniquely determined");

    /** Where the constraints have a section of their own, such a guarantee in the story follows from them. */
    private static final Pattern CONSEQUENCE = Pattern.compile("(?i)\\b(?:the answer|constraints|finite)\\b");

    /** The bounds after such a word may hold for only some of the tests. */
    private static final Pattern SUBTASKS = Pattern.compile("(?i)\\b(?:version|subtasks?|test group)\\b|% of");

    /** One reading, and how many things it leaves open. */
    private record Reading(Shape shape, Supplier<Shape> certain, int gaps, List<String> fieldsWithoutWordList) {}

    private final String name;
    private final Sections sections;
    private final Map<String, String> tests;
    private final List<String> story;
    private final List<Sentence> promises;
    private final List<String> constraints;

    private final String plainText;
    private final Indexes indexes;
    private final SentenceCache cache = new SentenceCache();

    private Optional<Reading> best = Optional.empty();

    private InputReader(String name, Sections sections, Map<String, String> tests) {
        this.name = name;
        this.sections = sections;
        this.tests = tests;
        constraints = Sentence.withoutRestatements(PlainText.sentencesOf(sections.constraints()));
        story = Stream.of(sections.story(), sections.output(), sections.notes())
                .flatMap(List::stream)
                .toList();
        promises = story.stream()
                .filter(Sentence::isPromise)
                .filter(sentence ->
                        constraints.isEmpty() || !CONSEQUENCE.matcher(sentence).find())
                .map(Sentence::ofStory)
                .toList();
        plainText = Stream.of(sections.input().stream().map(PlainText::of).toList(), constraints, sections.story())
                .flatMap(List::stream)
                .collect(joining(" "));
        indexes = new Indexes(plainText);
    }

    /** Takes the samples and any further tests by their names. */
    public static Statement.Inputs read(String name, Sections sections, Map<String, String> tests) {
        Optional<Reading> best = tests.isEmpty() ? Optional.empty() : new InputReader(name, sections, tests).best();
        List<String> notes = new ArrayList<>();
        if (best.isEmpty()) {
            notes.add("the bounds of " + name + " are not used, since "
                    + (tests.isEmpty()
                            ? "there is no sample to check a reading against"
                            : sections.input().isEmpty()
                                    ? "it has no section with the heading Input"
                                    : "no reading of its section on the input fits all the tests"));
        } else {
            sections.guessedExponents()
                    .forEach(exponent ->
                            notes.add("it is a guess that the bound 10" + exponent + " means 10^" + exponent));
            best.get()
                    .shape
                    .statement()
                    .orElseThrow()
                    .unread()
                    .forEach(sentence -> notes.add("not understood: " + sentence));
            Optional.of(best.get().shape.unboundedFields())
                    .filter(open -> !open.isEmpty())
                    .ifPresent(open -> notes.add("a bound of " + String.join(" and of ", open)
                            + " was not found, and is guessed from the samples"));
            if (best.get().shape.describesChanceRules()) {
                notes.add("some rules of this reading come from the samples alone");
            }
            best.get()
                    .fieldsWithoutWordList
                    .forEach(field -> notes.add(
                            "no list of words was found for " + field + ", so it gets only those of the samples"));
        }
        return new Statement.Inputs(
                best.map(Reading::shape),
                best.map(reading -> reading.certain.get())
                        .filter(any -> sections.guessedExponents().isEmpty()),
                notes);
    }

    private Optional<Reading> best() {
        FormatBlock.drafts(sections).forEachOrdered(this::offer);
        if (best.isEmpty()) {
            ProseLayout.offerDrafts(
                    sections, tests.values().stream().limit(STEERING_TESTS).toList(), this::offer);
        }
        return best;
    }

    /** Keeps the reading of a draft if it is the best so far. Tells whether the best reading has no gap, so that none can be better. */
    private boolean offer(Draft draft) {
        // Each doubt is a gap, so a draft with too many doubts need not be read.
        if (best.isEmpty() || draft.doubts().size() < best.get().gaps) {
            best = Stream.concat(best.stream(), read(draft).stream()).min(Comparator.comparingInt(Reading::gaps));
        }
        return best.isPresent() && best.get().gaps == 0;
    }

    private Optional<Reading> read(Draft draft) {
        Names names = new Names(draft.layout());
        List<Sentence> sentences = Stream.of(
                        draft.sentences().stream(), constraints.stream().map(Sentence::rule), promises.stream())
                .flatMap(part -> part)
                .limit(MAX_SENTENCES + 1)
                .toList();
        return names.layout()
                .shapeOf(tests.values(), StatedLayout.Texts.NONE)
                .filter(any -> sentences.size() <= MAX_SENTENCES)
                .map(shape -> read(
                        Sentence.withLengthsNamed(sentences, names),
                        new Rulebook(names, indexes, tests, shape),
                        names,
                        draft.doubts()));
    }

    private Reading read(List<Sentence> sentences, Rulebook rules, Names names, List<String> doubts) {
        List<SentenceReader> readers = sentences.stream()
                .map(sentence -> new SentenceReader(sentence, names, rules, cache))
                .toList();
        List<String> unread = new ArrayList<>(doubts);
        if (Stream.concat(sections.input().stream(), sections.constraints().stream())
                .anyMatch(PlainText::isTooLong)) {
            unread.add("the end of a very long paragraph");
        }
        readers.forEach(SentenceReader::readAlphabet);
        unread.addAll(new ImpliedAlphabets(sentences, story, rules, names).read());
        readers.forEach(SentenceReader::readFormulas);
        readers.forEach(reader -> reader.readPhrases(Phrases.ALL));
        if (Stream.concat(story.stream(), sentences.stream().map(Sentence::text))
                .noneMatch(DIRECTED.asPredicate())) {
            readers.forEach(reader -> reader.readPhrases(Phrases.UNDIRECTED));
        }
        readers.forEach(reader -> reader.readPhrases(Phrases.WEAK));
        rules.addForEach(
                "1 <= |@|",
                rules.fields().stream()
                        .filter(field -> field.kind() == NamedField.Kind.STRING && field.hasHigh() && !field.hasLow())
                        .map(NamedField::name)
                        .toList());
        readers.stream()
                .filter(SentenceReader::isUnread)
                .forEach(reader -> unread.add(quoted(reader.sentence().text())));

        if (constraints.isEmpty() && !rules.hasDistinctValues()) {
            story.stream().filter(RULE_IN_STORY.asPredicate()).forEach(sentence -> unread.add(quoted(sentence)));
        }

        sections.story().stream().filter(UNIQUE_ANSWER.asPredicate()).forEach(sentence -> unread.add(quoted(sentence)));
        if (rules.hasRuleOnNeighbours() && CIRCLE.matcher(plainText).find()) {
            unread.add("whether the last element is a neighbour of the first");
        }
        Shape shape = rules.shape()
                .readFrom(new StatementSource(name, unread.stream().distinct().toList(), sections.guessedExponents()));
        boolean hasAllRules = shape.hasAllBounds()
                && (!constraints.isEmpty() || story.stream().noneMatch(STRUCTURE.asPredicate()))
                && sentences.stream().map(Sentence::text).noneMatch(UNIQUE_CELL.asPredicate());
        boolean isSure =
                doubts.isEmpty() && sentences.stream().map(Sentence::text).noneMatch(SUBTASKS.asPredicate());
        Supplier<Shape> certain = () -> rules.shapeWith(readers.stream()
                .filter(any -> isSure)
                .flatMap(reader -> reader.certainBounds().stream())
                .toList());
        return new Reading(
                hasAllRules ? shape.withOnlyStatedRules() : shape,
                certain,
                unread.size() + shape.unboundedFields().size(),
                rules.fields().stream()
                        .filter(field -> field.kind() == NamedField.Kind.WORD && !rules.hasAlphabet(field))
                        .map(NamedField::name)
                        .filter(Passage.symbolsIn(names.layout().items())::contains)
                        .toList());
    }

    private static String quoted(String sentence) {
        return "\"" + Text.clip(sentence, MAX_QUOTED) + "\"";
    }
}
