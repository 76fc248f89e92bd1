package dev.solverkit.inputs.shape;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A position between two lines of an input, from which parts of an outline can be read.
 *
 * @param at the index of the next line
 * @param scope the tokens that the next part may refer to
 */
record Cursor(List<List<String>> lines, int at, Scope scope) {
    static Cursor atStartOf(List<List<String>> lines) {
        return new Cursor(lines, 0, Scope.EMPTY);
    }

    /** Reads whole inputs, and returns their tokens by field. Returns empty if an input does not fit the outline. */
    static Optional<Map<Integer, List<Scope>>> columns(List<Part> outline, List<List<List<String>>> inputs) {
        Map<Integer, List<Scope>> columns = new TreeMap<>();
        for (List<List<String>> input : inputs) {
            Cursor end = atStartOf(input)
                    .after(
                            outline,
                            token -> columns.computeIfAbsent(token.field(), first -> new ArrayList<>())
                                    .add(token));
            if (end == null || end.linesLeft() > 0) {
                return Optional.empty();
            }
        }
        return Optional.of(columns);
    }

    int linesLeft() {
        return lines.size() - at;
    }

    List<String> line() {
        return linesLeft() > 0 ? lines.get(at) : List.of();
    }

    Cursor in(Scope other) {
        return new Cursor(lines, at, other);
    }

    /**
     * Reads some parts and returns the position after them, or null if the input does not match. Passes each token that
     * it reads to {@code tokens}.
     */
    @Nullable
    Cursor after(List<Part> parts, Consumer<Scope> tokens) {
        Cursor next = this;
        for (int index = 0; index < parts.size() && next != null; index++) {
            Part part = parts.get(index);
            next = part instanceof Part.Line line
                    ? next.afterLine(line, 0, tokens)
                    : part instanceof Part.Loop loop
                            ? next.afterLoop(loop, tokens)
                            : next.afterTaggedLine((Part.TaggedLine) part, tokens);
        }
        return next;
    }

    /** An empty array matches an empty line, or no line at all. */
    private @Nullable Cursor afterLine(Part.Line part, int from, Consumer<Scope> tokens) {
        List<String> line = line();
        int column = from;
        Scope inner = scope;
        if (line.size() < from + part.fields().size()) {
            return null;
        }
        for (int field : part.fields()) {
            inner = inner.with(field, line.get(column++));
            tokens.accept(inner);
        }
        Part.Loop array = part.array().orElse(null);
        long count = array == null
                ? 0
                : array.isOpen() ? line.size() - column : array.count().in(inner);
        if (column == 0 && count == 0 && array != null && !array.isOpen()) {
            return linesLeft() > 0 && line.isEmpty() ? new Cursor(lines, at + 1, scope) : this;
        } else if (line.isEmpty() || count != line.size() - column) {
            return null;
        }
        if (array != null) {
            int element = array.row().get(0);
            for (int index = 0; index < count; index++) {
                tokens.accept(inner.with(~array.id(), index).with(element, line.get(column + index)));
            }
            if (array.isOpen()) {
                tokens.accept(inner.with(array.id(), String.valueOf(count)));
            }
        }
        return new Cursor(lines, at + 1, inner);
    }

    private @Nullable Cursor afterLoop(Part.Loop loop, Consumer<Scope> tokens) {
        long count = loop.isOpen() ? linesLeft() : loop.count().in(scope);
        if (count < 0 || count > linesLeft()) {
            return null;
        }
        Cursor next = this;
        int round = 0;
        for (; round < count && (!loop.isOpen() || next.linesLeft() > 0); round++) {
            next = next.in(scope.with(~loop.id(), round)).after(loop.body(), tokens);
            if (next == null) {
                return null;
            }
        }
        if (loop.isOpen()) {
            tokens.accept(scope.with(loop.id(), String.valueOf(round)));
        }
        return next.in(scope);
    }

    private @Nullable Cursor afterTaggedLine(Part.TaggedLine tagged, Consumer<Scope> tokens) {
        Part.Line rest = line().isEmpty() ? null : tagged.lines().get(line().get(0));
        if (rest == null) {
            return null;
        }
        tokens.accept(scope.with(tagged.field(), line().get(0)));
        return afterLine(rest, 1, tokens);
    }
}
