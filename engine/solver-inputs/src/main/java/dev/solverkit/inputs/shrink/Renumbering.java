package dev.solverkit.inputs.shrink;

import java.util.Arrays;
import java.util.List;

/** Repairs numbers that refer to elements by position, after some elements were removed. */
final class Renumbering {
    private Renumbering() {}

    /** Maps a position, from 1, to the element's new position. A removed element maps to the kept element before it. */
    static long toKeptPosition(long position, int size, int[] kept) {
        if (position < 1 || position > size) {
            return position;
        }
        int found = Arrays.binarySearch(kept, (int) position - 1);
        return found >= 0 ? found + 1 : Math.max(1, -found - 1);
    }

    /**
     * Replaces a line's numbers by their ranks, so that a permutation stays a permutation. Ranks start at 0 if the
     * least number is 0, and otherwise at 1.
     */
    static void toRanks(TokenLines tokens, int line, int from) {
        long[] sorted = tokens.lines().get(line).stream()
                .skip(from)
                .flatMapToLong(token -> TokenLines.number(token).stream())
                .sorted()
                .distinct()
                .toArray();
        int first = sorted.length > 0 && sorted[0] == 0 ? 0 : 1;
        tokens.mapNumbers(line, from, Integer.MAX_VALUE, value -> first + Arrays.binarySearch(sorted, value));
    }

    /**
     * Repairs a line of parents: a vertex whose parent was removed gets its nearest remaining ancestor.
     *
     * @param base the vertex whose parent is the first element
     */
    static void toKeptAncestors(TokenLines tokens, int line, int from, List<String> original, int base, int[] kept) {
        int size = original.size() - from;
        long[] renamed = new long[size];
        for (int element = 0; element < size; element++) {
            int found = Arrays.binarySearch(kept, element);
            long parent = TokenLines.number(original.get(from + element)).orElse(0) - base;
            renamed[element] = found >= 0 ? found + base : parent >= 0 && parent < element ? renamed[(int) parent] : 1;
        }
        tokens.mapNumbers(
                line,
                from,
                Integer.MAX_VALUE,
                vertex -> vertex >= base && vertex - base < size ? renamed[(int) (vertex - base)] : vertex);
    }
}
