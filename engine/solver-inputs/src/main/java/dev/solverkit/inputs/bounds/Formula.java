package dev.solverkit.inputs.bounds;

import static java.util.stream.Collectors.toSet;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** One side of a stated inequality, such as {@code n * (n - 1) / 2}. Its variables are the fields of an input. */
public sealed interface Formula {
    /** The precision of a quotient. Sums and products are exact. */
    MathContext QUOTIENTS = MathContext.DECIMAL128;

    /** No input reaches a larger power, so a greater exponent counts as this one. */
    int MAX_EXPONENT = 999;

    enum Operator {
        PLUS("%s + %s"),
        MINUS("%s - %s"),
        TIMES("%s * %s"),
        DIVIDE("%s / %s"),
        REMAINDER("%s %% %s"),
        POWER("%s ** %s"),
        MIN("min(%s, %s)"),
        MAX("max(%s, %s)");

        private final String notation;

        Operator(String notation) {
            this.notation = notation;
        }
    }

    record Constant(BigDecimal value) implements Formula {}

    /** The value of a number, or the length of a string. */
    record Variable(int field, boolean isLength) implements Formula {}

    /** How often a string has a letter. */
    record Occurrences(Variable string, char letter) implements Formula {}

    /** The i of {@code a_i <= i}: the position of an element in its array, or of a row among its rows, from 1. */
    record Position() implements Formula {}

    /** The element of an array at a position, such as {@code a[i + 1]} or {@code a[n]}. */
    record Element(Variable array, Formula position) implements Formula {}

    record Absolute(Formula inner) implements Formula {}

    /** The sum of a formula over an array, or over all the tests of an input. */
    record Total(Formula inner) implements Formula {}

    record Operation(Operator operator, Formula left, Formula right) implements Formula {}

    static Formula negated(Formula formula) {
        return formula instanceof Constant constant
                ? new Constant(constant.value().negate())
                : new Operation(Operator.MINUS, new Constant(BigDecimal.ZERO), formula);
    }

    /**
     * Evaluates this formula.
     *
     * @param leaves gives the value of each part that is no constant, absolute value or operation
     * @throws ArithmeticException after a division by zero
     */
    default BigDecimal value(Function<Formula, BigDecimal> leaves) {
        if (this instanceof Constant constant) {
            return constant.value();
        } else if (this instanceof Absolute absolute) {
            return absolute.inner().value(leaves).abs();
        } else if (this instanceof Operation operation) {
            BigDecimal left = operation.left().value(leaves);
            BigDecimal right = operation.right().value(leaves);
            return switch (operation.operator()) {
                case PLUS -> left.add(right);
                case MINUS -> left.subtract(right);
                case TIMES -> left.multiply(right);
                case DIVIDE -> left.divide(right, QUOTIENTS);
                // As in Python, the result has the divisor's sign.
                case REMAINDER -> left.remainder(right).add(right).remainder(right);
                case POWER ->
                    left.pow((int) Math.max(-MAX_EXPONENT, Math.min(right.doubleValue(), MAX_EXPONENT)), QUOTIENTS);
                case MIN -> left.min(right);
                case MAX -> left.max(right);
            };
        }
        return leaves.apply(this);
    }

    /** Returns this formula and all the formulas inside it. */
    default Stream<Formula> parts() {
        Stream.Builder<Formula> parts = Stream.builder();
        addPartsTo(parts);
        return parts.build();
    }

    private void addPartsTo(Stream.Builder<Formula> parts) {
        parts.add(this);
        operands().forEach(operand -> operand.addPartsTo(parts));
    }

    private List<Formula> operands() {
        if (this instanceof Operation operation) {
            return List.of(operation.left(), operation.right());
        } else if (this instanceof Element element) {
            return List.of(element.array(), element.position());
        } else if (this instanceof Absolute absolute) {
            return List.of(absolute.inner());
        } else if (this instanceof Total total) {
            return List.of(total.inner());
        }
        return this instanceof Occurrences count ? List.of(count.string()) : List.of();
    }

    default Set<Integer> fields() {
        return parts().filter(Variable.class::isInstance)
                .map(part -> ((Variable) part).field())
                .collect(toSet());
    }

    default boolean hasTotal() {
        return parts().anyMatch(Total.class::isInstance);
    }

    default boolean hasPosition() {
        return parts().anyMatch(part -> part instanceof Position || part instanceof Element);
    }

    /** Writes this formula in a notation that is also Python's, except that positions start at 1. */
    default String text(IntFunction<String> names) {
        if (this instanceof Constant constant) {
            return constant.value().toPlainString();
        } else if (this instanceof Absolute absolute) {
            return "abs(" + absolute.inner().text(names) + ")";
        } else if (this instanceof Occurrences count) {
            return names.apply(count.string().field()) + ".count(\"" + count.letter() + "\")";
        } else if (this instanceof Position) {
            return "i";
        } else if (this instanceof Element element) {
            return element.array()
                    .text(field -> names.apply(field) + "[" + element.position().text(names) + "]");
        } else if (this instanceof Total total) {
            return "sum(" + total.inner().text(names) + ")";
        } else if (this instanceof Operation operation) {
            return operation
                    .operator()
                    .notation
                    .formatted(
                            operation.left().asOperand(names), operation.right().asOperand(names));
        }
        Variable variable = (Variable) this;
        return variable.isLength() ? "len(" + names.apply(variable.field()) + ")" : names.apply(variable.field());
    }

    private String asOperand(IntFunction<String> names) {
        return this instanceof Operation ? "(" + text(names) + ")" : text(names);
    }
}
