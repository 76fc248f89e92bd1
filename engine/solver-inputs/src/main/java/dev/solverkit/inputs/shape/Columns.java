package dev.solverkit.inputs.shape;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The tokens of some inputs, grouped by the field of the outline that they fill. A field's tokens are its column. */
final class Columns {
    private final Map<Integer, List<Scope>> tokens;
    private final Map<Integer, List<Integer>> lines = new HashMap<>();
    private final Map<Integer, Part.Loop> loops = new HashMap<>();
    private final List<Part> parts;

    private Columns(List<Part> outline, Map<Integer, List<Scope>> tokens) {
        this.tokens = tokens;
        parts = Part.allIn(outline).toList();
        for (Part part : parts) {
            if (part instanceof Part.Line line) {
                line.fields().forEach(field -> lines.put(field, line.fields()));
            } else if (part instanceof Part.Loop loop) {
                loop.row().forEach(field -> loops.put(field, loop));
            }
        }
    }

    /** Returns empty if an input does not fit the outline. */
    static Optional<Columns> read(List<Part> outline, List<List<List<String>>> inputs) {
        return Cursor.columns(outline, inputs).map(tokens -> new Columns(outline, tokens));
    }

    /** Returns the fields that have at least one token, in reading order. */
    Set<Integer> fields() {
        return tokens.keySet();
    }

    List<Scope> of(int field) {
        return tokens.getOrDefault(field, List.of());
    }

    /**
     * Splits a field's column into one group for each execution of the loop that has the field in its row, such as one
     * group for each array. If there is no such loop, each token is its own group.
     */
    List<List<Scope>> groups(int field) {
        List<List<Scope>> groups = new ArrayList<>();
        Part.Loop loop = loops.get(field);
        for (Scope token : of(field)) {
            if (loop == null || token.of(~loop.id()).number() == 0) {
                groups.add(new ArrayList<>());
            }
            groups.get(groups.size() - 1).add(token);
        }
        return groups;
    }

    /** Returns the fields on the same line as a field. The element of an array counts as a line of its own. */
    List<Integer> line(int field) {
        return lines.getOrDefault(field, List.of());
    }

    /** Returns the loop that has the field in its {@linkplain Part.Loop#row row}. */
    Optional<Part.Loop> loopOf(int field) {
        return Optional.ofNullable(loops.get(field));
    }

    <T extends Part> List<T> all(Class<T> kind) {
        return parts.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    /** Returns the minimum of amount minus measure over a field's tokens, or -1 if a token exceeds the amount. */
    long gap(int field, TokenType type, Amount amount) {
        long gap = Long.MAX_VALUE;
        for (Scope token : of(field)) {
            long bound = amount.in(token);
            if (bound < type.measure(token)) {
                return -1;
            }
            gap = Math.min(gap, bound - type.measure(token) < 0 ? Long.MAX_VALUE : bound - type.measure(token));
        }
        return gap;
    }

    /** Tells whether a field's measure is never below an amount. */
    boolean isAtLeast(int field, TokenType type, Amount amount) {
        return of(field).stream()
                .allMatch(token -> amount.in(token) != Scope.NO_NUMBER && type.measure(token) >= amount.in(token));
    }
}
