package dev.solverkit.inputs.shape;

import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;

/** A number that follows from earlier fields, such as {@code n - 1}. */
record Amount(Form form, int field, int other, long offset) {
    enum Form {
        CONSTANT,
        VALUE,
        LENGTH,
        TWICE,
        DIFFERENCE,
        PRODUCT,
        POWER,
        PAIRS
    }

    /** What is multiplied is a count, and none is larger. */
    private static final long MAX_FACTOR = 1L << 30;

    static Amount of(Form form, int field) {
        return new Amount(form, field, field, 0);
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

    /** Returns {@link Scope#NO_NUMBER} if it has no value there. */
    long in(Scope scope) {
        if (form == Form.CONSTANT || form == Form.LENGTH) {
            return offset + (form == Form.CONSTANT ? 0 : scope.of(field).token().length());
        }
        long one = scope.of(field).number();
        long two = other == field ? one : scope.of(other).number();
        boolean isKnown = form == Form.VALUE
                ? one != Scope.NO_NUMBER && (one < Long.MAX_VALUE || offset <= 0)
                : Math.min(one, two) >= 0 && Math.max(one, two) <= (form == Form.POWER ? 30 : MAX_FACTOR);
        return !isKnown
                ? Scope.NO_NUMBER
                : offset
                        + switch (form) {
                            case TWICE -> 2 * one;
                            case DIFFERENCE -> one - two;
                            case PRODUCT -> one * two;
                            case POWER -> 1L << one;
                            case PAIRS -> one * (one - 1) / 2;
                            default -> one;
                        };
    }

    /** Returns it as Python, which also reads well in a sentence. */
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
