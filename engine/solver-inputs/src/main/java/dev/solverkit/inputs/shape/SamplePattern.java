package dev.solverkit.inputs.shape;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * A pattern that all the samples have and that no draw follows, such as a grid's solid border. Random inputs keep the simpler patterns now
 * and then, and small changes of the samples keep the others.
 *
 * @param rule the pattern in words, as in "the border of s is all #"
 * @param weight how likely an input without the pattern is illegal, on the scale of {@link DoubtWeights}
 */
record SamplePattern(String rule, double weight, Predicate<Columns> holds) {
    /** Fewer tokens than this may form a pattern by chance. */
    static final int MIN_EVIDENCE = 6;

    /** Returns the patterns that some samples have. */
    static List<SamplePattern> in(Columns samples, Map<Integer, Field> fields, FieldNames names) {
        return fields.values().stream()
                .filter(field -> !samples.of(field.id()).isEmpty())
                .flatMap(field -> (field.isString()
                                ? StringPatterns.candidates(samples, field, names.apply(field.id()))
                                : field.type().equals(TokenType.WHOLE)
                                        ? NumberPatterns.candidates(samples, field, names)
                                        : List.<SamplePattern>of())
                        .stream())
                .filter(pattern -> pattern.holds.test(samples))
                .toList();
    }

    /** Returns a pattern that each array, each grid or each single token of a field has. */
    static SamplePattern ofEachGroup(int field, String rule, double weight, Predicate<List<Scope>> holds) {
        return new SamplePattern(
                rule, weight, input -> input.groups(field).stream().allMatch(holds));
    }
}
