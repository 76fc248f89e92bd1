package dev.solverkit.inputs.shape;

import dev.solverkit.inputs.shrink.TokenLines;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The layout of a {@link Shape} as a plain list of numbers, strings and arrays, in the order in which a program reads
 * them. It has no nesting, and line breaks play no part in it.
 */
public record FlatLayout(List<Item> items) {
    /** One thing that a program reads. */
    public sealed interface Item {}

    /** A whole number that fits in a {@code long}. */
    public record Scalar() implements Item {}

    /** A word that is the same in all inputs. */
    public record Keyword(String word) implements Item {}

    /** A string without spaces, and its length if an earlier number gives that. */
    public record Text(boolean isDigits, Optional<Length> length) implements Item {}

    /**
     * Arrays of whole numbers, written row by row. A single array has a width of 1.
     *
     * @param length the number of rows, or empty for a single array that runs to the end of the input
     */
    public record Table(Optional<Length> length, int width) implements Item {}

    /**
     * The length {@code factor * n + offset}.
     *
     * @param scalar the index of n among the scalars
     */
    public record Length(int scalar, int factor, long offset) {}

    /** Returns the tokens of each item, or empty if the input has another layout. O(input) time. */
    public Optional<List<List<String>>> split(String input) {
        List<String> tokens =
                TokenLines.of(input).lines().stream().flatMap(List::stream).toList();
        List<List<String>> split = new ArrayList<>();
        List<Long> scalars = new ArrayList<>();
        int start = 0;
        for (Item item : items) {
            long left = (long) tokens.size() - start;
            long count = item instanceof Table table
                    ? table.length()
                            .map(rows -> (rows.factor() * scalars.get(rows.scalar()) + rows.offset()) * table.width())
                            .orElse(left)
                    : 1;
            if (count < 0 || count > left) {
                return Optional.empty();
            }
            List<String> own = tokens.subList(start, start + (int) count);
            if (!own.stream().allMatch(token -> accepts(item, token))) {
                return Optional.empty();
            }
            if (item instanceof Scalar) {
                scalars.add(Long.valueOf(own.get(0)));
            }
            split.add(own);
            start += own.size();
        }
        return start == tokens.size() ? Optional.of(split) : Optional.empty();
    }

    /** Tells whether a scalar, given by its index among the scalars, is the length of a string or a table. */
    public boolean isLength(int scalar) {
        return items.stream()
                .flatMap(item -> item instanceof Table table
                        ? table.length().stream()
                        : item instanceof Text text ? text.length().stream() : Stream.empty())
                .anyMatch(length -> length.scalar() == scalar);
    }

    private static boolean accepts(Item item, String token) {
        if (item instanceof Keyword keyword) {
            return token.equals(keyword.word());
        }
        return item instanceof Text || TokenLines.number(token).orElse(Scope.NO_NUMBER) != Scope.NO_NUMBER;
    }
}
