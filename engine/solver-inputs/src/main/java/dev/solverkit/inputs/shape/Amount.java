package dev.solverkit.inputs.shape;

import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;

/**
 * A number computed from earlier fields, such as {@code n - 1} or {@code n * m}. It serves as a loop count or a bound.
 *
 * @param field the first operand
 * @param other the second operand of a difference or a product. In the other forms it equals {@code field}
 * @param offset a constant that is added at the end
 */
record Amount(Form form, int field, int other, long offset) {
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
        PAIRS
    }

    /** A larger operand cannot be a count, and multiplying it could overflow. */
    private static final long MAX_FACTOR = 1L << 30;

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
        return new Amount(form, field, other, offset + more);
    }

    Set<Integer> fields() {
        return form == Form.CONSTANT ? Set.of() : Set.copyOf(List.of(field, other));
    }

    /** Evaluates this amount. Returns {@link Scope#NO_NUMBER} if an operand is missing or out of range. */
    long in(Scope scope) {
        if (form == Form.CONSTANT || form == Form.LENGTH) {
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
            default -> name;
        };
        return offset == 0 ? base : base + (offset > 0 ? " + " : " - ") + Math.abs(offset);
    }
}
