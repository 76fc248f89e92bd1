package dev.solverkit.inputs.shape;

import dev.solverkit.inputs.shrink.TokenLines;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A token of an input, with those before it that it may depend on. Those of a loop that has ended are not among them.
 *
 * @param field the place in the outline that it fills. The round of the loop {@code id}, from 0, is the field {@code ~id}
 * @param number its value, or {@link #NO_NUMBER}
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

    /** Returns the token of a field, or else {@link #EMPTY}. */
    Scope of(int wanted) {
        Scope found = this;
        while (found.field != wanted && found.outer != null) {
            found = found.outer;
        }
        return found;
    }

    /** Returns the fields before it, the nearest first. */
    List<Integer> visible() {
        List<Integer> fields = new ArrayList<>();
        for (Scope next = outer; next != null && next.outer != null; next = next.outer) {
            fields.add(next.field);
        }
        return fields;
    }
}
