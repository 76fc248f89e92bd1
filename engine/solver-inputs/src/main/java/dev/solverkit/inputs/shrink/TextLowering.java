package dev.solverkit.inputs.shrink;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/** The shrinking passes that simplify the numbers and letters of an input. */
final class TextLowering {
    /** With more tokens than this, numbers are only lowered all at once. */
    private static final int MAX_TOKENS = 500;

    private static final int MAX_PAIRED = 40;
    private static final int NEAR = 6;

    private TextLowering() {}

    /**
     * Looks for a first failure when the values are too large for the reference, by capping them at 1, 2, 3 and so on.
     */
    static void tryCaps(Reduction search, TokenLines input) throws IOException {
        long largest = input.places().stream().mapToLong(input::count).max().orElse(0);
        for (long cap = 1; cap > 0 && cap < largest && search.best().isEmpty(); cap += 1 + cap / 64) {
            String capped = capped(input, 0, cap);
            if (search.isLegal(capped) && search.offer(capped) == CandidateJudge.Answer.UNKNOWN) {
                return;
            }
            cap += input.lines().size() > 1 ? cap : 0;
        }
    }

    /** Caps all numbers after the first line at once. */
    static void lowerAll(Reduction search, TokenLines input) throws IOException {
        long largest = input.places().stream()
                .filter(place -> place.line() > 0)
                .mapToLong(input::count)
                .max()
                .orElse(0);
        Lowering.below(largest, cap -> search.keeps(capped(input, 1, cap)));
    }

    /** Lowers each number: first together with the later numbers that equal it, and otherwise alone. */
    static void lowerEach(Reduction search, TokenLines start) throws IOException {
        List<TokenLines.Place> places = start.places();
        for (TokenLines.Place place : places.size() <= MAX_TOKENS ? places : List.<TokenLines.Place>of()) {
            TokenLines input = TokenLines.of(search.best().orElseThrow());
            List<TokenLines.Place> equal = places.subList(places.indexOf(place), places.size()).stream()
                    .filter(other -> input.at(other).equals(input.at(place)))
                    .toList();
            if (equal.size() == 1 || !lower(search, input, equal)) {
                lower(search, input, List.of(place));
            }
        }
    }

    /**
     * Replaces each letter by an earlier one of the alphabet: everywhere, at one position, or there and at its next
     * occurrence.
     */
    static void simplifyLetters(Reduction search, TokenLines input) throws IOException {
        String text = input.text();
        for (int at = 0; at < Math.min(text.length(), MAX_TOKENS); at++) {
            char own = text.charAt(at);
            char first = own >= 'a' && own <= 'z' ? 'a' : own >= 'A' && own <= 'Z' ? 'A' : own;
            for (char simpler = first; simpler < Math.min(own, first + NEAR) && text.charAt(at) == own; simpler++) {
                for (String candidate : List.of(
                        text.replace(own, '\0').replace(simpler, own).replace('\0', simpler),
                        text.substring(0, at) + simpler + text.substring(at + 1),
                        text.substring(0, at)
                                + simpler
                                + text.substring(at + 1).replaceFirst("" + own, "" + simpler))) {
                    text = text.charAt(at) == own && search.keeps(candidate) ? candidate : text;
                }
            }
        }
    }

    /**
     * Changes two numbers at once, for failures that depend on both: swaps them, swaps the two values everywhere, or
     * moves an amount from one to the other.
     */
    static void changePairs(Reduction search, TokenLines input) throws IOException {
        List<TokenLines.Place> numbers =
                input.places().stream().filter(place -> input.count(place) >= 0).toList();
        Optional<String> before = search.best();
        for (int index = 0;
                index < numbers.size()
                        && numbers.size() <= MAX_PAIRED
                        && search.best().equals(before);
                index++) {
            TokenLines.Place one = numbers.get(index);
            long own = input.count(one);
            for (TokenLines.Place other : numbers.subList(index + 1, Math.min(numbers.size(), index + 1 + NEAR))) {
                long theirs = input.count(other);
                TokenLines renamed = input.copy();
                IntStream.range(1, input.lines().size())
                        .forEach(line -> renamed.mapNumbers(
                                line, 0, MAX_PAIRED, value -> value == own ? theirs : value == theirs ? own : value));
                search.keeps(renamed.text());
                search.keeps(input.copy().set(one, theirs).set(other, own).text());
                for (int direction : new int[] {1, -1}) {
                    Lowering.Attempt move = left -> search.keeps(input.copy()
                            .set(one, left)
                            .set(other, theirs + direction * (own - left))
                            .text());
                    if (own > 0 && !move.keeps(0) && move.keeps(own - 1)) {
                        Lowering.below(own - 1, move);
                    }
                }
            }
        }
    }

    private static boolean lower(Reduction search, TokenLines input, List<TokenLines.Place> places) throws IOException {
        Optional<String> before = search.best();
        String token = input.at(places.get(0));
        OptionalLong number = TokenLines.number(token);
        // First try dropping the sign, dropping the decimals, and replacing a word by 0.
        for (String simpler : List.of(
                token.replaceFirst("^-", ""),
                token.replaceFirst("(?<=\\d)\\.\\d+$", ""),
                number.isPresent() ? token : "0")) {
            if (!simpler.isEmpty() && search.keeps(with(input, places, simpler))) {
                return true;
            }
        }
        if (number.isPresent()) {
            long value = Math.max(number.getAsLong(), -Long.MAX_VALUE);
            Lowering.below(Math.abs(value), size -> search.keeps(with(input, places, Long.signum(value) * size)));
        }
        return !search.best().equals(before);
    }

    private static String with(TokenLines input, List<TokenLines.Place> places, Object value) {
        TokenLines changed = input.copy();
        places.forEach(place -> changed.set(place, value));
        return changed.text();
    }

    private static String capped(TokenLines input, int fromLine, long cap) {
        TokenLines capped = input.copy();
        for (int line = fromLine; line < input.lines().size(); line++) {
            capped.mapNumbers(line, 0, Integer.MAX_VALUE, value -> Math.max(-cap, Math.min(value, cap)));
        }
        return capped.text();
    }
}
