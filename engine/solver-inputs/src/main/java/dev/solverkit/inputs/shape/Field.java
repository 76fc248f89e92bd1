package dev.solverkit.inputs.shape;

import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * The constraints on the tokens at one place of an outline.
 *
 * @param usual the bounds that the tests show
 * @param widest wider bounds that are probably still legal
 * @param isSize whether the field decides how long an input is
 * @param differsFrom an earlier field that this one never equals
 * @param columnRule what holds among the field's tokens within one execution of their loop
 */
record Field(
        int id,
        TokenType type,
        Bounds usual,
        Bounds widest,
        boolean isSize,
        OptionalInt differsFrom,
        ColumnRule columnRule) {
    /**
     * Whether the tokens in one execution of a loop are sorted or distinct.
     *
     * @param direction 1 if they ascend, -1 if they descend, and 0 if they are not sorted
     */
    record ColumnRule(int direction, boolean isDistinct) {
        static final ColumnRule NONE = new ColumnRule(0, false);
    }

    /** Tells whether the tokens for one execution of the loop depend on each other, and so must be drawn together. */
    boolean isDrawnAsColumn() {
        return !columnRule.equals(ColumnRule.NONE) || !uniqueLetters().isEmpty();
    }

    String uniqueLetters() {
        return type instanceof TokenType.Word word ? word.uniqueLetters() : "";
    }

    /** Writes a measure as a number, with the decimal point of a decimal field. */
    String constant(long measure) {
        return type instanceof TokenType.Decimal decimal ? decimal.token(measure) : String.valueOf(measure);
    }

    Comparator<Scope> order() {
        Comparator<Scope> rising = type instanceof TokenType.Word
                ? Comparator.comparing(Scope::token)
                : Comparator.comparingLong(type::measure);
        return columnRule.direction() < 0 ? rising.reversed() : rising;
    }

    Field with(ColumnRule other) {
        return new Field(id, type, usual, widest, isSize, differsFrom, other);
    }

    /** Randomly drops the column rule, raises the upper bound, lowers the lower bound, or changes nothing. */
    Field loosened(RandomGenerator random) {
        boolean isValue = type.equals(TokenType.WHOLE) && !isSize;
        boolean isText = type instanceof TokenType.Enumerated || type instanceof TokenType.Word;
        long reach = (long) Math.pow(10, random.nextInt(2, 10));
        UnaryOperator<Bounds> raised =
                bounds -> Bounds.of(bounds.min(), bounds.max() == Bounds.NONE ? reach : Math.max(bounds.max(), reach));
        UnaryOperator<Bounds> lowered = bounds -> {
            long min =
                    isValue && random.nextBoolean() ? -Math.min(bounds.max(), reach) : isSize ? 1 : random.nextInt(2);
            return bounds.between(Math.min(bounds.min(), min), bounds.max());
        };
        return switch (random.nextInt(4)) {
            case 0 -> with(ColumnRule.NONE);
            case 1 -> isValue ? within(raised) : this;
            case 2 -> isText ? this : within(lowered);
            default -> this;
        };
    }

    /** Returns a copy in which both the usual and the widest bounds are changed. */
    Field within(UnaryOperator<Bounds> change) {
        return new Field(id, type, change.apply(usual), change.apply(widest), isSize, differsFrom, columnRule);
    }

    /** Tells whether the tokens from one execution of the loop meet every constraint, using the widest bounds. */
    boolean admits(List<Scope> group) {
        for (Scope token : group) {
            long measure = type.measure(token);
            if (measure == Scope.NO_NUMBER
                    || measure < widest.low(token)
                    || measure > widest.high(token)
                    || (differsFrom.isPresent()
                            && token.of(differsFrom.getAsInt()).number() == measure)) {
                return false;
            }
        }
        return followsColumnRule(group)
                && uniqueLetters()
                        .chars()
                        .allMatch(letter -> group.stream()
                                        .flatMapToInt(token -> token.token().chars())
                                        .filter(own -> own == letter)
                                        .count()
                                == 1);
    }

    boolean followsColumnRule(List<Scope> group) {
        Comparator<Scope> order = order();
        return (columnRule.direction() == 0
                        || IntStream.range(1, group.size())
                                .allMatch(index -> order.compare(group.get(index - 1), group.get(index)) <= 0))
                && (!columnRule.isDistinct()
                        || group.stream().map(Scope::token).distinct().count() == group.size());
    }
}
