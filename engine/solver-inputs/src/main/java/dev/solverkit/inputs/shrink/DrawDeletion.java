package dev.solverkit.inputs.shrink;

import dev.solverkit.inputs.choice.Range;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * The shrinking passes that delete draws. Draws carry no labels, so a pass finds the counts by lowering a draw and
 * seeing whether the generator then draws less.
 */
final class DrawDeletion {
    /** With at most this many draws, every position is tried. */
    private static final int SMALL = 150;

    private static final int FIRST_DRAWS = 6;
    private static final int MAX_ELEMENT = 4;

    /** A draw from a larger range may be reduced to any value, as {@code rand() % n} is. */
    private static final long RAW_RANGE = 1 << 24;

    private DrawDeletion() {}

    /** Keeps the smallest subset of an input's tests that still fails. */
    static void deleteTests(Draws draws) throws IOException {
        List<Long> values = draws.values();
        List<Integer> starts = draws.best().testStarts();
        for (int kept = 1; kept < starts.size(); kept++) {
            for (int subset = 1; subset < 1 << starts.size(); subset++) {
                if (Integer.bitCount(subset) == kept && draws.attempt(onlyTests(subset, values, starts))) {
                    return;
                }
            }
        }
    }

    /** Lowers each count, and deletes that many of the counted elements, from any position. */
    static void deleteElements(Draws draws) throws IOException {
        for (int counter = 0; counter < draws.size(); counter++) {
            if (isCount(draws, counter)) {
                DrawMapping mapping = DrawMapping.of(draws, counter);
                long count = mapping.position();
                for (long fewer = count; fewer >= 1; ) {
                    if (deleteElements(draws, counter, mapping, count, fewer)) {
                        count -= fewer;
                        fewer = Math.min(fewer, count);
                    } else {
                        fewer /= 2;
                    }
                }
            }
        }
    }

    /**
     * Deletes runs of adjacent draws, with and without lowering a count by one. This handles elements of varying
     * length.
     */
    static void deleteRuns(Draws draws) throws IOException {
        for (int length = draws.size() / 2; length > MAX_ELEMENT; length /= 2) {
            for (int from = 1; from + length <= draws.size() && length * SMALL > draws.size(); ) {
                from += draws.attempt(Draws.without(draws.values(), from, from + length)) ? 1 : length;
            }
        }
        for (int from = draws.size() <= SMALL ? draws.size() - 1 : -1; from >= 0; from--) {
            List<Integer> counters = countsBefore(draws, Math.min(from, draws.size()));
            boolean kept = false;
            for (int length = 1; length <= 2 * MAX_ELEMENT && from + length <= draws.size() && !kept; length++) {
                kept = length <= 2 && draws.attempt(Draws.without(draws.values(), from, from + length));
                for (int index = 0; index < counters.size() && !kept; index++) {
                    DrawMapping mapping = DrawMapping.of(draws, counters.get(index));
                    kept = draws.attempt(Draws.without(
                            Draws.with(draws.values(), counters.get(index), mapping.drawAt(mapping.position() - 1)),
                            from,
                            from + length));
                }
            }
        }
    }

    /** Sets the values to an extreme so that fewer are needed, as when the failure is an overflow. */
    static void maximizeValues(Draws draws) throws IOException {
        for (int counter = 0; counter < Math.min(FIRST_DRAWS, draws.size() - 1); counter++) {
            if (isCount(draws, counter)) {
                DrawMapping mapping = DrawMapping.of(draws, counter);
                List<Long> values = draws.values();
                List<Range> ranges = draws.best().ranges();
                for (long end :
                        new long[] {Long.MAX_VALUE, DrawMapping.beforeWrap(draws, values.size() - 1), Long.MIN_VALUE}) {
                    List<Long> extreme = new ArrayList<>(values);
                    for (int index = counter + 1; index < values.size(); index++) {
                        extreme.set(index, ranges.get(index).clamp(end));
                    }
                    int at = counter;
                    Lowering.below(
                            mapping.position(), count -> draws.attempt(Draws.with(extreme, at, mapping.drawAt(count))));
                }
            }
        }
    }

    /** Removes a vertex from a graph whose size is among the first draws, and renumbers the higher vertices. */
    static void dropVertices(Draws draws) throws IOException {
        for (int header = 0; header < Math.min(3, draws.size()) && draws.size() <= SMALL; header++) {
            DrawMapping mapping = DrawMapping.of(draws, header);
            long size = mapping.position();
            for (long vertex = size < SMALL ? size + 1 : -1; vertex >= 0 && size > 0; vertex--) {
                List<Long> lowered = Draws.with(draws.values(), header, mapping.drawAt(size - 1));
                if (draws.attempt(renumbered(draws, lowered, header + 2, vertex, vertex, size))
                        || draws.attempt(renumbered(draws, lowered, header + 1, vertex, vertex, size))) {
                    size--;
                }
            }
        }
    }

    private static List<Long> onlyTests(int subset, List<Long> values, List<Integer> starts) {
        List<Long> left = Draws.with(values, 0, Integer.bitCount(subset) - 1);
        for (int test = starts.size() - 1; test >= 0; test--) {
            if ((subset >> test & 1) == 0) {
                left = Draws.without(
                        left, starts.get(test), test + 1 < starts.size() ? starts.get(test + 1) : values.size());
            }
        }
        return left;
    }

    private static boolean deleteElements(Draws draws, int counter, DrawMapping mapping, long count, long fewer)
            throws IOException {
        List<Long> lowered = Draws.with(draws.values(), counter, mapping.drawAt(count - fewer));
        int surplus = draws.size()
                - draws.replay(lowered).map(made -> made.draws().size()).orElse(draws.size());
        if (draws.attempt(lowered)) {
            return true;
        }
        boolean everyPlace = fewer == 1 && draws.size() <= SMALL;
        for (int from = counter + 1; surplus > 0 && from + surplus < draws.size(); from += everyPlace ? 1 : surplus) {
            if (draws.attempt(Draws.without(lowered, from, from + surplus))) {
                return true;
            }
        }
        return fewer == 1 && surplus > 0 && count < SMALL && deleteScattered(draws, lowered, counter, count, surplus);
    }

    /**
     * Deletes an element whose draws are not adjacent, such as a column of a grid, or that later draws refer to by
     * index.
     */
    private static boolean deleteScattered(Draws draws, List<Long> lowered, int counter, long count, int surplus)
            throws IOException {
        for (int start = counter + 1; start <= counter + 2; start++) {
            for (int element = 0; element <= count + 1 && start + element < lowered.size(); element++) {
                int at = start + element;
                for (long stride = count + 1; stride <= count + 2 && surplus > 1; stride++) {
                    List<Long> shorter = new ArrayList<>(lowered);
                    for (long index = at + (surplus - 1) * stride; index >= at; index -= stride) {
                        shorter = Draws.without(shorter, (int) index, (int) index + 1);
                    }
                    if (draws.attempt(shorter)) {
                        return true;
                    }
                }
                // In a tree, the element is the parent of vertex element + 1. That vertex's children move to the
                // parent.
                if (draws.attempt(Draws.without(
                                renumbered(draws, lowered, at + 1, element + 1, lowered.get(at), count), at, at + 1))
                        || draws.attempt(Draws.without(
                                renumbered(draws, lowered, at + 1, element, element, count), at, at + 1))) {
                    return true;
                }
            }
        }
        return false;
    }

    /**
     * Renumbers the draws from {@code from} on that could be indexes up to {@code count}: {@code removed} becomes
     * {@code replacement}, and higher values drop by one.
     */
    private static List<Long> renumbered(
            Draws draws, List<Long> values, int from, long removed, long replacement, long count) {
        List<Long> changed = new ArrayList<>(values);
        for (int index = from; index < values.size(); index++) {
            long value = values.get(index);
            long high = draws.best().ranges().get(index).high();
            if (value >= removed && value <= count + 2 && (high <= count + 2 || high > RAW_RANGE)) {
                changed.set(index, value == removed ? replacement : value - 1);
            }
        }
        return changed;
    }

    /** Returns the indexes of the first count and of the last two counts before a position. */
    private static List<Integer> countsBefore(Draws draws, int place) throws IOException {
        List<Integer> counts = new ArrayList<>();
        for (int index = 0; index < place; index++) {
            if (isCount(draws, index)) {
                counts.add(index);
            }
        }
        counts.subList(Math.min(1, counts.size()), Math.max(Math.min(1, counts.size()), counts.size() - 2))
                .clear();
        return counts;
    }

    /**
     * Tells whether the generator draws less when this draw is 0. In a long input, only the first draws and those just
     * before a run of equal ranges are tested.
     */
    private static boolean isCount(Draws draws, int index) throws IOException {
        List<Range> ranges = draws.best().ranges();
        boolean likely = draws.size() <= SMALL
                || index < FIRST_DRAWS
                || (index + 2 < ranges.size()
                        && !ranges.get(index).equals(ranges.get(index + 1))
                        && ranges.get(index + 1).equals(ranges.get(index + 2))
                        && ranges.get(index - 1).equals(ranges.get(index - 2)));
        return likely
                && draws.values().get(index) != 0
                && draws.replay(Draws.with(draws.values(), index, 0))
                        .filter(made -> made.draws().size() < draws.size())
                        .isPresent();
    }
}
