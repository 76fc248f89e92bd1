package dev.solverkit.inputs.shrink;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.LongUnaryOperator;

/** An input as lines of tokens. The methods that modify it may be called only on a fresh {@link #copy}. */
public record TokenLines(List<List<String>> lines) {
    private static final int MAX_DIGITS = 19;

    /** The position of a token. */
    record Place(int line, int column) {}

    public static TokenLines of(String text) {
        return new TokenLines(text.lines()
                .map(line -> line.isBlank()
                        ? List.<String>of()
                        : List.of(line.strip().split("\\s+")))
                .toList());
    }

    /** Parses a {@code long} in its canonical spelling. Returns empty for any other token, such as 007 or +7. */
    public static OptionalLong number(String token) {
        int start = token.startsWith("-") ? 1 : 0;
        if (token.length() == start || token.length() > start + MAX_DIGITS || !Character.isDigit(token.charAt(start))) {
            return OptionalLong.empty();
        }
        try {
            long value = Long.parseLong(token);
            return String.valueOf(value).equals(token) ? OptionalLong.of(value) : OptionalLong.empty();
        } catch (NumberFormatException e) {
            return OptionalLong.empty();
        }
    }

    static OptionalLong numberAt(String text, int start) {
        int end = start;
        while (end < text.length() && !Character.isWhitespace(text.charAt(end))) {
            end++;
        }
        return number(text.substring(start, end));
    }

    TokenLines copy() {
        List<List<String>> copy = new ArrayList<>();
        lines.forEach(line -> copy.add(new ArrayList<>(line)));
        return new TokenLines(copy);
    }

    String at(Place place) {
        return lines.get(place.line()).get(place.column());
    }

    /**
     * Returns the token's value, or -1 if it is not a number. No count or index is negative, so callers need no other
     * check.
     */
    long count(Place place) {
        return number(at(place)).orElse(-1);
    }

    int width(int line) {
        return lines.get(line).size();
    }

    List<Place> places() {
        List<Place> places = new ArrayList<>();
        for (int line = 0; line < lines.size(); line++) {
            for (int column = 0; column < width(line); column++) {
                places.add(new Place(line, column));
            }
        }
        return places;
    }

    TokenLines set(Place place, Object value) {
        lines.get(place.line()).set(place.column(), value.toString());
        return this;
    }

    /** Applies a function to the numbers of a line, in the columns from {@code from} to {@code to - 1}. */
    void mapNumbers(int line, int from, int to, LongUnaryOperator change) {
        List<String> tokens = lines.get(line);
        tokens.subList(Math.min(from, tokens.size()), Math.min(to, tokens.size()))
                .replaceAll(token -> {
                    OptionalLong value = number(token);
                    return value.isPresent() ? String.valueOf(change.applyAsLong(value.getAsLong())) : token;
                });
    }

    String text() {
        StringBuilder text = new StringBuilder();
        lines.forEach(line -> text.append(String.join(" ", line)).append('\n'));
        return text.toString();
    }
}
