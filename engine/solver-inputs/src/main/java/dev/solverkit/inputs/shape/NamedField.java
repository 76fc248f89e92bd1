package dev.solverkit.inputs.shape;

import java.util.Optional;

/**
 * What a reader of statements needs to know about one field of a shape.
 *
 * @param count how many values the field has in its array or its column of rows, as a formula. It is empty for any other field
 * @param letters the letters that the tests have, if the field is a string
 * @param hasLow whether a lower bound is stated
 * @param isVertex whether the field is an end of an edge
 */
public record NamedField(
        String name,
        Kind kind,
        String letters,
        Optional<String> count,
        boolean hasLow,
        boolean hasHigh,
        boolean mayBeNegative,
        boolean isVertex) {
    public enum Kind {
        NUMBER,
        STRING,
        /** One of a few words. */
        WORD
    }

    static NamedField of(Field field, Shape shape) {
        int id = field.id();
        Optional<String> count = shape.loopOf(id).map(loop -> shape.names().textOf(loop.count()));
        Kind kind =
                field.type() instanceof TokenType.Enumerated ? Kind.WORD : field.isNumber() ? Kind.NUMBER : Kind.STRING;
        return new NamedField(
                shape.names().apply(id),
                kind,
                field.type() instanceof TokenType.Word word
                        ? word.letters() + word.initials() + word.uniqueLetters()
                        : "",
                count,
                shape.stated().hasLow(id),
                shape.stated().hasHigh(id),
                field.bounds().min() < 0,
                shape.isVertex(id));
    }
}
