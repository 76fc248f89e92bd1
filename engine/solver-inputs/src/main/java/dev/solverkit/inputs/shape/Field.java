package dev.solverkit.inputs.shape;

import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * What holds for the tokens at one place of an outline.
 *
 * @param usual the bounds that the tests have shown
 * @param widest those that are likely to be legal still
 * @param isSize whether its measure decides how long an input is
 * @param unlike an earlier field that it never equals
 * @param pattern what its tokens have in common within one run of their loop
 */
record Field(int id, TokenType type, Bounds usual, Bounds widest, boolean isSize, OptionalInt unlike, Series pattern) {
    /** A trait of the tokens in one run of a loop. */
    record Series(int direction, boolean isDistinct) {
        static final Series NONE = new Series(0, false);
    }

    /** Tells whether its tokens in one run of their loop have to be made together. */
    boolean isPlanned() {
        return !pattern.equals(Series.NONE) || !once().isEmpty();
    }

    String once() {
        return type instanceof TokenType.Word word ? word.once() : "";
    }

    /** Returns a measure as the number that it stands for. */
    String constant(long measure) {
        return type instanceof TokenType.Decimal decimal ? decimal.token(measure) : String.valueOf(measure);
    }

    Comparator<Scope> order() {
        Comparator<Scope> rising = type instanceof TokenType.Word
                ? Comparator.comparing(Scope::token)
                : Comparator.comparingLong(type::measure);
        return pattern.direction() < 0 ? rising.reversed() : rising;
    }

    Field with(Series other) {
        return new Field(id, type, usual, widest, isSize, unlike, other);
    }

    Field within(UnaryOperator<Bounds> change) {
        return new Field(id, type, change.apply(usual), change.apply(widest), isSize, unlike, pattern);
    }

    /** Tells whether the tokens of one run keep all of it. */
    boolean admits(List<Scope> group) {
        for (Scope token : group) {
            long measure = type.measure(token);
            if (measure == Scope.NO_NUMBER
                    || measure < widest.low(token)
                    || measure > widest.high(token)
                    || (unlike.isPresent() && token.of(unlike.getAsInt()).number() == measure)) {
                return false;
            }
        }
        return follows(group)
                && once().chars()
                        .allMatch(letter -> group.stream()
                                        .flatMapToInt(token -> token.token().chars())
                                        .filter(own -> own == letter)
                                        .count()
                                == 1);
    }

    boolean follows(List<Scope> group) {
        Comparator<Scope> order = order();
        return (pattern.direction() == 0
                        || IntStream.range(1, group.size())
                                .allMatch(index -> order.compare(group.get(index - 1), group.get(index)) <= 0))
                && (!pattern.isDistinct()
                        || group.stream().map(Scope::token).distinct().count() == group.size());
    }
}
