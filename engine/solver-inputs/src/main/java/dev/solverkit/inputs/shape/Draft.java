package dev.solverkit.inputs.shape;

import dev.solverkit.inputs.shrink.TokenLines;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The start of an outline, or of a loop's body, and how far it reads each test.
 *
 * @param counts the fields that may count something, the earliest first
 * @param used those that do
 * @param nextField the first number that no field has yet
 * @param cost how unlikely it is. Of the outlines that fit, the cheapest is taken
 */
record Draft(
        List<Part> parts, List<Cursor> cursors, List<Integer> counts, Set<Integer> used, int nextField, double cost) {
    private static final int MAX_COUNTS = 8;

    /** A way to count, and what it costs. */
    record Count(Amount amount, double cost) {}

    /** Returns it with one more part, if each test has that next. */
    Optional<Draft> then(Part part, int fieldsEnd, double price, Consumer<Scope> tokens) {
        List<Cursor> moved = new ArrayList<>();
        for (Cursor cursor : cursors) {
            Cursor next = cursor.after(List.of(part), tokens);
            if (next == null) {
                return Optional.empty();
            }
            moved.add(next);
        }
        List<Integer> known = new ArrayList<>(counts);
        if (part instanceof Part.Line line) {
            line.fields().stream()
                    .filter(field -> moved.stream()
                            .allMatch(cursor -> cursor.scope().of(field).number() >= 0))
                    .limit(MAX_COUNTS - counts.size())
                    .forEach(known::add);
        }
        Set<Integer> counting = new HashSet<>(used);
        Part.allIn(List.of(part))
                .forEach(inner -> counting.addAll(
                        inner instanceof Part.Loop loop ? loop.count().fields() : Set.of()));
        return Optional.of(new Draft(
                Stream.concat(parts.stream(), Stream.of(part)).toList(),
                moved,
                known,
                counting,
                fieldsEnd,
                cost + price));
    }

    Draft costing(double more) {
        return new Draft(parts, cursors, counts, used, nextField, cost + more);
    }

    boolean isAtEnd() {
        return cursors.stream().allMatch(cursor -> cursor.linesLeft() == 0);
    }

    /** Returns what equals that of another draft if the same parts can follow both. */
    List<Object> progress() {
        return List.of(cursors.stream().map(Cursor::at).toList(), counts.size());
    }

    /** Starts the body of a loop, in the tests where that has a round. */
    Draft inside(Part.Loop loop, double price) {
        List<Cursor> entering = cursors.stream()
                .filter(cursor ->
                        loop.isOpen() ? cursor.linesLeft() > 0 : loop.count().in(cursor.scope()) > 0)
                .map(cursor -> cursor.in(cursor.scope().with(~loop.id(), 0)))
                .toList();
        Set<Integer> counting = new HashSet<>(used);
        counting.addAll(loop.count().fields());
        return new Draft(List.of(), entering, counts, counting, loop.id() + 1, cost + price);
    }

    /** Returns the ways to count with its fields, the likeliest first. A field seldom counts two things, or is used before an earlier one. */
    List<Count> ways() {
        List<Count> ways = new ArrayList<>();
        for (int field : counts) {
            double base = (used.contains(field) ? 0.15 : 0)
                    + 0.03
                            * counts.stream()
                                    .filter(other -> other < field && !used.contains(other))
                                    .count();
            Amount plain = Amount.valueOf(field);
            ways.add(new Count(plain, base));
            ways.add(new Count(plain.plus(-1), base + 0.4 + 0.02 * counts.indexOf(field)));
            ways.add(new Count(plain.plus(1), base + 0.9));
            ways.add(new Count(Amount.of(Amount.Form.TWICE, field), base + 0.9));
            ways.add(new Count(Amount.of(Amount.Form.POWER, field), base + 1.3));
            for (int other : counts.subList(counts.indexOf(field), counts.size())) {
                ways.add(new Count(new Amount(Amount.Form.PRODUCT, field, other, 0), base + 1.2));
            }
        }
        ways.sort(Comparator.comparingDouble(Count::cost));
        return ways;
    }

    /** Tells whether a count is 0 in each test, so that they do not show what it counts. */
    boolean isZero(Amount count) {
        return count.form() == Amount.Form.VALUE && cursors.stream().allMatch(cursor -> count.in(cursor.scope()) == 0);
    }

    /** Tells whether a count equals the field before it, and the next line could be an edge between so many vertices. */
    boolean mayCountEdges(Amount count) {
        return count.equals(Amount.valueOf(count.field()))
                && counts.contains(count.field() - 1)
                && used.isEmpty()
                && cursors.stream()
                        .allMatch(cursor -> count.in(cursor.scope())
                                        == cursor.scope().of(count.field() - 1).number()
                                && cursor.line().size() > 1
                                && cursor.line().stream()
                                        .limit(2)
                                        .allMatch(end -> TokenLines.number(end).orElse(Long.MAX_VALUE)
                                                <= count.in(cursor.scope())));
    }

    /** Tells whether a count can be that of some lines: it is possible in each test, and above 0 in one. A first line of 1 is left as it is. */
    boolean allowsLines(Amount count) {
        return cursors.stream()
                        .allMatch(cursor ->
                                count.in(cursor.scope()) >= 0 && count.in(cursor.scope()) <= cursor.linesLeft())
                && cursors.stream().anyMatch(cursor -> count.in(cursor.scope()) > (nextField > 1 ? 0 : 1));
    }
}
