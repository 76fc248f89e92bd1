package dev.solverkit.statements.input;

import dev.solverkit.inputs.bounds.BoundsException;
import dev.solverkit.inputs.bounds.Claim;
import dev.solverkit.inputs.bounds.Formula;
import dev.solverkit.inputs.shape.NamedField;
import dev.solverkit.inputs.shape.Shape;
import dev.solverkit.inputs.shape.StatedLayout;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules that have been read for one layout. It takes a rule only if every test keeps it. Letters and words come before all bounds. */
final class Rulebook {
    /** The @ of a phrase's clauses, or a text in quotes, which may have that sign too. */
    private static final Pattern SUBJECT = Pattern.compile("\"[^\"]+\"|@");

    private final Names names;
    private final Indexes indexes;
    private final Map<String, String> tests;
    private final Map<String, String> letters = new HashMap<>();
    private final Map<String, List<String>> words = new HashMap<>();
    private final Set<String> withoutLeadingZero = new HashSet<>();
    private final List<String> bounds = new ArrayList<>();
    private Shape unbounded;
    /** The fields of that shape. They serve where only a name, a kind or a count matters, since no bound changes those. */
    private List<NamedField> unboundedFields;
    /** The shape with all the bounds so far, and its fields. Both are null after a change, until they are needed. */
    private @Nullable Shape bounded;

    private @Nullable List<NamedField> fields;

    Rulebook(Names names, Indexes indexes, Map<String, String> tests, Shape unbounded) {
        this.indexes = indexes;
        this.names = names;
        this.tests = tests;
        this.unbounded = unbounded;
        unboundedFields = unbounded.namedFields();
    }

    List<NamedField> fields() {
        fields = fields != null ? fields : shape().namedFields();
        return fields;
    }

    Shape shape() {
        bounded = bounded != null ? bounded : shapeWith(bounds);
        return bounded;
    }

    Shape shapeWith(List<String> clauses) {
        return clauses.isEmpty() ? unbounded : unbounded.withBounds(String.join("; ", clauses), Map.of());
    }

    boolean isCount(NamedField field) {
        return unboundedFields.stream().anyMatch(other -> other.count().equals(Optional.of(field.name())));
    }

    boolean hasDistinctValues() {
        return shape().statedClaims().stream()
                .anyMatch(claim -> claim instanceof Claim.Distinct
                        || (claim instanceof Claim.Pairs pairs && pairs.kind() == Claim.Pairs.Kind.DISTINCT));
    }

    /** Tells whether a rule has a number such as {@code a[i + 1]}. */
    boolean hasRuleOnNeighbours() {
        return shape().statedClaims().stream()
                .flatMap(claim -> claim instanceof Claim.AtEachPosition each
                        ? Stream.of(each.comparison().left(), each.comparison().right())
                        : Stream.empty())
                .flatMap(Formula::parts)
                .anyMatch(part -> part instanceof Formula.Element element
                        && !element.array().isLength()
                        && element.position().hasPosition());
    }

    boolean hasSortedColumn() {
        return unboundedFields.stream()
                .anyMatch(field -> holds(field.name() + " sorted") || holds(field.name() + " sorted downwards"));
    }

    boolean hasWord(String word) {
        return words.values().stream().anyMatch(choices -> choices.contains(word));
    }

    /** Does nothing unless the field is a string whose letters are known, and which starts with no zero in the tests. */
    void forbidLeadingZero(NamedField field) {
        if (letters.getOrDefault(field.name(), "").contains("0") && withoutLeadingZero.add(field.name())) {
            if (updateTypes()) {
                // The number 0 itself may be illegal.
                addForEach("@.count(\"0\") < |@|", List.of(field.name()));
            } else {
                withoutLeadingZero.remove(field.name());
            }
        }
    }

    boolean hasAlphabet(NamedField field) {
        return letters.containsKey(field.name()) || words.containsKey(field.name());
    }

    boolean addLetters(NamedField field, String alphabet) {
        return !alphabet.isEmpty() && addText(field, letters, alphabet);
    }

    boolean addWords(NamedField field, List<String> choices) {
        return !choices.isEmpty() && addText(field, words, choices);
    }

    /**
     * Adds a clause in the statement's symbols, or as much of it as holds. Tells whether all of it was added.
     *
     * @param added gets what was added, in the fields' names
     */
    boolean add(String written, List<String> added) {
        // The notation has no rule on the single letters of a string, such as s_i != t_i.
        boolean isOnLetters = unboundedFields.stream()
                .anyMatch(field -> field.kind() == NamedField.Kind.STRING
                        && field.count().isEmpty()
                        && written.matches(".*(?<!\\|)\\b" + field.name() + "_[ij].*"));
        List<String> clauses = indexes.rewritten(written, names)
                .filter(any -> !isOnLetters)
                .map(names::translate)
                .orElse(List.of());
        boolean isWhole = !clauses.isEmpty();
        for (String clause : clauses) {
            List<String> kept = holds(clause)
                    ? List.of(clause)
                    : partsOf(clause).stream().filter(this::holds).toList();
            isWhole &= kept.contains(clause);
            added.addAll(kept);
            keep(kept);
        }
        return isWhole;
    }

    /** Adds the clauses of a {@link Phrases.Phrase} for each subject, if they hold for all the subjects. */
    boolean addForEach(String template, List<String> subjects) {
        List<String> clauses = new ArrayList<>();
        for (String subject : subjects) {
            String count = unboundedFields.stream()
                    .filter(field -> field.name().equals(subject))
                    .findFirst()
                    .flatMap(NamedField::count)
                    .orElse("");
            names.translate(template)
                    .forEach(clause -> clauses.add(SUBJECT.matcher(clause)
                            .replaceAll(mark ->
                                    Matcher.quoteReplacement(mark.group().equals("@") ? subject : mark.group()))
                            .replace("<= #", "<= " + count)
                            .replace("[#]", "[" + count + "]")));
        }
        boolean holds = !clauses.isEmpty() && clauses.stream().allMatch(this::holds);
        keep(holds ? clauses : List.of());
        return holds;
    }

    private void keep(List<String> clauses) {
        if (bounds.addAll(clauses)) {
            forgetShape();
        }
    }

    private void forgetShape() {
        bounded = null;
        fields = null;
    }

    private <T> boolean addText(NamedField field, Map<String, T> texts, T value) {
        if (hasAlphabet(field)) {
            return false;
        }
        texts.put(field.name(), value);
        boolean fits = updateTypes();
        if (!fits) {
            texts.remove(field.name());
        }
        return fits;
    }

    /** Tells whether the tests fit what has been stated of the strings. */
    private boolean updateTypes() {
        Optional<Shape> typed =
                names.layout().shapeOf(tests.values(), new StatedLayout.Texts(letters, words, withoutLeadingZero));
        unbounded = typed.orElse(unbounded);
        unboundedFields = unbounded.namedFields();
        forgetShape();
        return typed.isPresent();
    }

    /** Tells whether all the tests keep a clause. */
    boolean holds(String clause) {
        try {
            unbounded.withBounds(clause, tests);
            return true;
        } catch (BoundsException e) {
            return false;
        }
    }

    private List<String> partsOf(String clause) {
        try {
            return unbounded.claimsOf(clause);
        } catch (BoundsException e) {
            return List.of();
        }
    }
}
