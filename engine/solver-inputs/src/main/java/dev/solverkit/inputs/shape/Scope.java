package dev.solverkit.inputs.shape;

import dev.solverkit.inputs.bounds.Formula;
import dev.solverkit.inputs.shrink.TokenLines;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A token of an input, linked to the earlier tokens that it may depend on. The tokens of a finished loop are out of
 * scope.
 *
 * @param field the field that the token fills. The current round of the loop {@code id}, from 0, is the field {@code
 *     ~id}
 * @param number the token's value, or {@link #NO_NUMBER}
 * @param outer the previous token in scope
 */
record Scope(int field, String token, long number, @Nullable Scope outer) {
    static final long NO_NUMBER = Long.MIN_VALUE;
    static final Scope EMPTY = new Scope(Integer.MAX_VALUE, "", NO_NUMBER, null);

    Scope with(int next, String text) {
        return new Scope(next, text, TokenLines.number(text).orElse(NO_NUMBER), this);
    }

    Scope with(int next, long value) {
        return new Scope(next, "", value, this);
    }

    /** Returns the token of a field, or {@link #EMPTY} if the field is not in scope. */
    Scope of(int wanted) {
        Scope found = this;
        while (found.field != wanted && found.outer != null) {
            found = found.outer;
        }
        return found;
    }

    /** Returns the earlier fields that are in scope, the nearest first. */
    List<Integer> visible() {
        List<Integer> fields = new ArrayList<>();
        for (Scope next = outer; next != null && next.outer != null; next = next.outer) {
            fields.add(next.field);
        }
        return fields;
    }

    /** Evaluates a formula that has no total. Returns empty after a division by zero, or if a token is missing or no number. */
    Optional<BigDecimal> valueOf(Formula formula) {
        try {
            return Optional.of(formula.value(this::valueOfLeaf));
        } catch (ArithmeticException | NumberFormatException e) {
            return Optional.empty();
        }
    }

    /** Evaluates a variable, or counts a letter. */
    BigDecimal valueOfLeaf(Formula leaf) {
        if (leaf instanceof Formula.Occurrences count) {
            return BigDecimal.valueOf(of(count.string().field())
                    .token
                    .chars()
                    .filter(letter -> letter == count.letter())
                    .count());
        }
        Formula.Variable variable = (Formula.Variable) leaf;
        Scope found = of(variable.field());
        return variable.isLength()
                ? BigDecimal.valueOf(found.token.length())
                : found.number == NO_NUMBER ? new BigDecimal(found.token) : BigDecimal.valueOf(found.number);
    }
}
