package dev.solverkit.inputs.shape;

import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * The constraints on the tokens at one place of an outline.
 *
 * @param bounds the bounds that the samples keep, or that the user has stated
 * @param seen the measures in the samples
 * @param isSize whether the field decides how long an input is
 * @param differsFrom an earlier field that this one never equals
 * @param columnRule what holds among the field's tokens within one execution of their loop
 */
record Field(
        int id,
        TokenType type,
        Bounds bounds,
        ObservedRange seen,
        boolean isSize,
        OptionalInt differsFrom,
        ColumnRule columnRule) {
    /**
     * Whether the tokens in one execution of a loop are sorted or distinct.
     *
     * @param direction 1 if they ascend, -1 if they descend, and 0 if they are not sorted
     * @param isPermutation whether they are distinct and fill their whole range
     */
    record ColumnRule(int direction, boolean isDistinct, boolean isPermutation) {
        static final ColumnRule NONE = new ColumnRule(0, false, false);
        static final ColumnRule DISTINCT = new ColumnRule(0, true, false);

        ColumnRule sorted(int other) {
            return new ColumnRule(other, isDistinct, isPermutation);
        }

        ColumnRule withRepeats() {
            return NONE.sorted(direction);
        }
    }

    /** Returns a field that a statement names and no sample has, as in a kind of query that the samples leave out. */
    static Field unseen(int id) {
        return new Field(
                id,
                TokenType.WHOLE,
                Bounds.of(1, 1),
                new ObservedRange(1, 1, 1, 1, 1),
                false,
                OptionalInt.empty(),
                ColumnRule.NONE);
    }

    /** Tells whether the tokens for one execution of the loop depend on each other, and so must be drawn together. */
    boolean isDrawnAsColumn() {
        return !columnRule.equals(ColumnRule.NONE) || !uniqueLetters().isEmpty();
    }

    /** Tells whether the field's measure is a quantity that has bounds: a number, or the length of a string. */
    boolean hasRange() {
        return !(type instanceof TokenType.Enumerated || type instanceof TokenTemplate);
    }

    /** Tells whether each token is a number. The kinds of query 1 and 2 are fixed words, and numbers too. */
    boolean isNumber() {
        return type instanceof TokenType.Enumerated words
                ? words.withOtherWords().words().stream().allMatch(word -> word.matches("-?\\d+"))
                : hasRange() && !isString();
    }

    boolean isString() {
        return type instanceof TokenType.Word;
    }

    String uniqueLetters() {
        return type instanceof TokenType.Word word ? word.uniqueLetters() : "";
    }

    /** Writes a measure as a number, with the decimal point of a decimal field. */
    String constant(long measure) {
        return type instanceof TokenType.Decimal decimal ? decimal.token(measure) : String.valueOf(measure);
    }

    /** Returns the number of decimals by which the measure is shifted against the value. */
    int decimals() {
        return type instanceof TokenType.Decimal decimal ? decimal.digits() : 0;
    }

    Comparator<Scope> order() {
        Comparator<Scope> rising = isString() || type instanceof TokenTemplate
                ? Comparator.comparing(Scope::token)
                : Comparator.comparingLong(type::measure);
        return columnRule.direction() < 0 ? rising.reversed() : rising;
    }

    Field with(ColumnRule other) {
        return new Field(id, type, bounds, seen, isSize, differsFrom, other);
    }

    Field with(Bounds other) {
        return new Field(id, type, other, seen, isSize, differsFrom, columnRule);
    }

    Field with(TokenType other) {
        return new Field(id, other, bounds, seen, isSize, differsFrom, columnRule);
    }

    Field asSize() {
        return new Field(id, type, bounds, seen, true, differsFrom, columnRule);
    }

    Field differingFrom(OptionalInt other) {
        return new Field(id, type, bounds, seen, isSize, other, columnRule);
    }

    /** Tells whether the tokens from one execution of the loop keep the column rule. */
    boolean followsColumnRule(List<Scope> group) {
        Comparator<Scope> order = order();
        return (columnRule.direction() == 0
                        || IntStream.range(1, group.size())
                                .allMatch(index -> order.compare(group.get(index - 1), group.get(index)) <= 0))
                && (!columnRule.isDistinct()
                        || group.stream().map(Scope::token).distinct().count() == group.size());
    }
}
