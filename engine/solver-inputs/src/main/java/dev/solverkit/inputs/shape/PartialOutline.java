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
 * A state of {@link OutlineSearch}: the first parts of an outline or of a loop's body, and how far they read each test.
 *
 * @param cursors the position after the parts, for each test
 * @param counts the fields that could be counts, because no test has a negative value or a word there
 * @param used the fields that already count a loop
 * @param nextField the lowest unused field id
 * @param cost how unlikely the parts are. The cheapest outline that fits wins
 */
record PartialOutline(
        List<Part> parts, List<Cursor> cursors, List<Integer> counts, Set<Integer> used, int nextField, double cost) {
    private static final int MAX_COUNTS = 8;

    /** A candidate for the count of a loop, and its cost. */
    record Count(Amount amount, double cost) {}

    /**
     * Returns a copy with one more part, or empty if that part does not come next in every test.
     *
     * @param fieldsEnd the lowest field id that is unused after the part
     */
    Optional<PartialOutline> then(Part part, int fieldsEnd, double addedCost, Consumer<Scope> tokens) {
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
        return Optional.of(new PartialOutline(
                Stream.concat(parts.stream(), Stream.of(part)).toList(),
                moved,
                known,
                counting,
                fieldsEnd,
                cost + addedCost));
    }

    PartialOutline costing(double more) {
        return new PartialOutline(parts, cursors, counts, used, nextField, cost + more);
    }

    boolean isAtEnd() {
        return cursors.stream().allMatch(cursor -> cursor.linesLeft() == 0);
    }

    /** Returns a key that is equal for partial outlines which can be continued in the same ways. */
    List<Object> progressKey() {
        return List.of(cursors.stream().map(Cursor::at).toList(), counts.size());
    }

    /** Starts the body of a loop, keeping only the tests in which the loop runs at least once. */
    PartialOutline inside(Part.Loop loop, double addedCost) {
        List<Cursor> entering = cursors.stream()
                .filter(cursor ->
                        loop.isOpen() ? cursor.linesLeft() > 0 : loop.count().in(cursor.scope()) > 0)
                .map(cursor -> cursor.in(cursor.scope().with(~loop.id(), 0)))
                .toList();
        Set<Integer> counting = new HashSet<>(used);
        counting.addAll(loop.count().fields());
        return new PartialOutline(List.of(), entering, counts, counting, loop.id() + 1, cost + addedCost);
    }

    /**
     * Returns the candidates for the next loop's count, the likeliest first. A field costs more if it already counts
     * something, or if an earlier field is still unused.
     */
    List<Count> possibleCounts() {
        List<Count> possibleCounts = new ArrayList<>();
        for (int field : counts) {
            double base = (used.contains(field) ? 0.15 : 0)
                    + 0.03
                            * counts.stream()
                                    .filter(other -> other < field && !used.contains(other))
                                    .count();
            Amount plain = Amount.valueOf(field);
            possibleCounts.add(new Count(plain, base));
            possibleCounts.add(new Count(plain.plus(-1), base + 0.4 + 0.02 * counts.indexOf(field)));
            possibleCounts.add(new Count(plain.plus(1), base + 0.9));
            possibleCounts.add(new Count(Amount.of(Amount.Form.TWICE, field), base + 0.9));
            possibleCounts.add(new Count(Amount.of(Amount.Form.POWER, field), base + 1.3));
            for (int other : counts.subList(counts.indexOf(field), counts.size())) {
                possibleCounts.add(new Count(new Amount(Amount.Form.PRODUCT, field, other, 0), base + 1.2));
            }
        }
        possibleCounts.sort(Comparator.comparingDouble(Count::cost));
        return possibleCounts;
    }

    /** Tells whether a count is 0 in every test, so that the tests do not show what it counts. */
    boolean isZero(Amount count) {
        return count.form() == Amount.Form.VALUE && cursors.stream().allMatch(cursor -> count.in(cursor.scope()) == 0);
    }

    /**
     * Tells whether a count could be the m of {@code n m} in tests where n = m: it equals the previous field, and the
     * next lines could be edges on that many vertices.
     */
    boolean mayCountEdges(Amount count) {
        return count.equals(Amount.valueOf(count.field()))
                && counts.contains(count.field() - 1)
                && used.isEmpty()
                && cursors.stream()
                        .allMatch(cursor -> count.in(cursor.scope())
                                        == cursor.scope().of(count.field() - 1).number()
                                && cursor.lines().stream()
                                        .skip(cursor.at())
                                        .limit(count.in(cursor.scope()))
                                        .allMatch(line -> line.size() > 1
                                                && line.stream()
                                                        .limit(2)
                                                        .allMatch(end -> TokenLines.number(end)
                                                                        .orElse(Long.MAX_VALUE)
                                                                <= count.in(cursor.scope()))));
    }

    /**
     * Tells whether a count could count lines: every test has that many left, and it is positive in some test. If it is
     * the only field so far, it must exceed 1, so that a leading 1 is not taken for a number of tests.
     */
    boolean allowsLines(Amount count) {
        return cursors.stream()
                        .allMatch(cursor ->
                                count.in(cursor.scope()) >= 0 && count.in(cursor.scope()) <= cursor.linesLeft())
                && cursors.stream().anyMatch(cursor -> count.in(cursor.scope()) > (nextField > 1 ? 0 : 1));
    }
}
