package dev.solverkit.inputs.shape;

import static java.util.Objects.requireNonNull;

import dev.solverkit.inputs.bounds.Formula;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A number computed from earlier fields, such as {@code n - 1} or {@code n * m}. It serves as a loop count or a bound.
 *
 * @param field the first operand
 * @param other the second operand of a difference or a product. In the other forms it equals {@code field}
 * @param offset a constant that is added at the end
 * @param formula what a user has stated, in the form {@link Form#STATED}
 */
record Amount(
        Form form,
        int field,
        int other,
        long offset,
        @Nullable Formula formula) {
    enum Form {
        CONSTANT,
        VALUE,
        LENGTH,
        TWICE,
        DIFFERENCE,
        PRODUCT,
        /** {@code 2 ** field}. */
        POWER,
        /** {@code field * (field - 1) / 2}, the most edges that a simple graph can have. */
        PAIRS,
        /** Any formula, rounded down. */
        STATED
    }

    /** A larger operand cannot be a count, and multiplying it could overflow. */
    private static final long MAX_FACTOR = 1L << 30;

    Amount(Form form, int field, int other, long offset) {
        this(form, field, other, offset, null);
    }

    /** Returns the amount for a formula that has no total. The usual forms, such as n - 1, equal those that samples give. */
    static Amount of(Formula formula) {
        if (formula instanceof Formula.Constant constant) {
            return constant(Bounds.clamped(constant.value()));
        } else if (formula instanceof Formula.Variable variable) {
            return of(variable.isLength() ? Form.LENGTH : Form.VALUE, variable.field());
        } else if (formula instanceof Formula.Operation operation
                && operation.left() instanceof Formula.Variable left
                && operation.right() instanceof Formula.Constant right
                && right.value().toString().matches("\\d")
                && EnumSet.of(Formula.Operator.PLUS, Formula.Operator.MINUS).contains(operation.operator())) {
            return of(left).plus((operation.operator() == Formula.Operator.PLUS ? 1 : -1)
                    * right.value().longValue());
        }
        int last = Collections.max(formula.fields());
        return new Amount(Form.STATED, last, last, 0, formula);
    }

    static Amount of(Form form, int field) {
        return new Amount(form, field, field, 0);
    }

    static Amount constant(long value) {
        return new Amount(Form.CONSTANT, 0, 0, value);
    }

    static Amount valueOf(int field) {
        return of(Form.VALUE, field);
    }

    Amount plus(long more) {
        return new Amount(form, field, other, offset + more, formula);
    }

    Set<Integer> fields() {
        return formula != null
                ? formula.fields()
                : form == Form.CONSTANT ? Set.of() : Set.copyOf(List.of(field, other));
    }

    /** Evaluates this amount. Returns {@link Scope#NO_NUMBER} if an operand is missing or out of range. */
    long in(Scope scope) {
        if (formula != null) {
            return scope.valueOf(formula)
                    .map(value ->
                            Bounds.clamped(value.setScale(0, RoundingMode.FLOOR).add(BigDecimal.valueOf(offset))))
                    .orElse(Scope.NO_NUMBER);
        } else if (form == Form.CONSTANT || form == Form.LENGTH) {
            return offset + (form == Form.CONSTANT ? 0 : scope.of(field).token().length());
        }
        long left = scope.of(field).number();
        long right = other == field ? left : scope.of(other).number();
        boolean isKnown = form == Form.VALUE
                ? left != Scope.NO_NUMBER && (left < Long.MAX_VALUE || offset <= 0)
                : Math.min(left, right) >= 0 && Math.max(left, right) <= (form == Form.POWER ? 30 : MAX_FACTOR);
        return !isKnown
                ? Scope.NO_NUMBER
                : offset
                        + switch (form) {
                            case TWICE -> 2 * left;
                            case DIFFERENCE -> left - right;
                            case PRODUCT -> left * right;
                            case POWER -> 1L << left;
                            case PAIRS -> left * (left - 1) / 2;
                            default -> left;
                        };
    }

    /** Returns this amount as a Python expression, which also reads well in a sentence. */
    String text(IntFunction<String> names) {
        if (form == Form.CONSTANT) {
            return String.valueOf(offset);
        }
        String name = names.apply(field);
        String base = switch (form) {
            case LENGTH -> "len(" + name + ")";
            case TWICE -> "2 * " + name;
            case DIFFERENCE -> name + " - " + names.apply(other);

            case PRODUCT -> name + " * " + names.apply(other);
            case POWER -> "2 ** " + name;
            case PAIRS -> name + " * (" + name + " - 1) // 2";
            case STATED -> requireNonNull(formula).text(names);
            default -> name;
        };
        return offset == 0 ? base : base + (offset > 0 ? " + " : " - ") + Math.abs(offset);
    }
}
