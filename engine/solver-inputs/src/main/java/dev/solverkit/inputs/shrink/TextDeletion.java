package dev.solverkit.inputs.shrink;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The shrinking passes that delete lines, tokens and letters. */
final class TextDeletion {
    private static final int FEW_LINES = 60;
    private static final int FEW_TOKENS = 20;
    private static final int SHORT_WINDOW = 32;
    private static final int SAMPLED_WINDOWS = 4;
    private static final int MAX_WINDOWS = 512;

    private TextDeletion() {}

    /** Deletes from the first sequence where that helps: halves, then quarters, and so on down to single elements. */
    static void deleteElements(Reduction search, TokenLines input) throws IOException {
        for (Sequence sequence : SequenceFinder.in(input)) {
            if (isPlausible(search, sequence) && deleteElements(search, sequence)) {
                return;
            }
        }
    }

    /** Deletes an element and adds its value to another, for failures that need a large sum. */
    static void mergeElements(Reduction search, TokenLines input) throws IOException {
        for (Sequence sequence : input.places().size() <= FEW_TOKENS ? SequenceFinder.in(input) : List.<Sequence>of()) {
            for (int removed = 0; removed < sequence.size(); removed++) {
                int skipped = removed;
                TokenLines fewer = sequence.keeping()
                        .apply(IntStream.range(0, sequence.size())
                                .filter(index -> index != skipped)
                                .toArray());
                long lost = sum(input) - sum(fewer);
                for (TokenLines.Place place :
                        lost > 1 && search.isLegal(fewer.text()) ? fewer.places() : List.<TokenLines.Place>of()) {
                    if (fewer.count(place) >= 0
                            && search.keeps(fewer.copy()
                                    .set(place, fewer.count(place) + lost)
                                    .text())) {
                        return;
                    }
                }
            }
        }
    }

    /**
     * Deletes a run of adjacent lines and lowers the first number by one. This handles tests and queries of varying
     * length.
     */
    static void deleteRuns(Reduction search, TokenLines input) throws IOException {
        int height = input.lines().size();
        TokenLines.Place first = new TokenLines.Place(0, 0);
        long count = height > 1 && input.width(0) == 1 ? input.count(first) : -1;
        for (int from = 1; from < height && count > 1 && height <= FEW_LINES; from++) {
            for (int to = from + 1; to <= height; to++) {
                TokenLines shorter = input.copy().set(first, count - 1);
                shorter.lines().subList(from, to).clear();
                if (search.keeps(shorter.text())) {
                    return;
                }
            }
        }
    }

    /**
     * Looks for a first failure when the input is too large for the reference to answer. It tries short windows of each
     * sequence, and then longer windows for as long as the reference answers.
     */
    static void tryWindows(Reduction search, TokenLines input) throws IOException {
        for (Sequence sequence : SequenceFinder.in(input)) {
            if (search.best().isEmpty() && sequence.size() > 2 && isPlausible(search, sequence)) {
                int answered = 0;
                for (int length = 2; length < sequence.size() && search.best().isEmpty(); length *= 4) {
                    // All windows of a length are tried once they are few enough.
                    boolean all = sequence.size() / length <= MAX_WINDOWS;
                    if (!tryWindows(search, sequence, length, all ? length : sequence.size() / SAMPLED_WINDOWS)) {
                        break;
                    }
                    answered = all ? 0 : length;
                }
                if (answered > 0) {
                    tryWindows(search, sequence, answered, answered);
                }
            }
        }
    }

    /** Tries windows of one length, and tells whether the reference answered them all. */
    private static boolean tryWindows(Reduction search, Sequence sequence, int length, int step) throws IOException {
        for (int from = 0; from < sequence.size() && search.best().isEmpty(); from += step) {
            // Windows overlap, so that any two adjacent elements share a window.
            String window = sequence.window(from, from + length + length / 8 + 1);
            if (search.isLegal(window) && search.offer(window) == CandidateJudge.Answer.UNKNOWN) {
                return false;
            }
            if (length == SHORT_WINDOW && search.best().isEmpty()) {
                search.keeps(withSmallValues(window));
            }
        }
        return true;
    }

    /** Maps a window's large values into a small range, so that it has duplicates as the whole input does. */
    private static String withSmallValues(String window) {
        TokenLines tokens = TokenLines.of(window).copy();
        for (int line = 1; line < tokens.lines().size(); line++) {
            tokens.mapNumbers(
                    line,
                    0,
                    Integer.MAX_VALUE,
                    value -> Math.abs(value) > 2 * SHORT_WINDOW ? 1 + Math.floorMod(value, SHORT_WINDOW / 2) : value);
        }
        return tokens.text();
    }

    private static long sum(TokenLines tokens) {
        return tokens.places().stream()
                .mapToLong(tokens::count)
                .filter(value -> value > 0)
                .sum();
    }

    /**
     * Tells whether any of a few cuts of a sequence is legal. Most guesses are wrong, and this rejects them cheaply.
     */
    private static boolean isPlausible(Reduction search, Sequence sequence) throws IOException {
        int size = sequence.size();
        return size <= 4
                || search.isLegal(sequence.window(0, 3))
                || search.isLegal(sequence.window(size / 2, size))
                || search.isLegal(sequence.window(0, size - 1))
                || search.isLegal(sequence.window(1, size));
    }

    private static boolean deleteElements(Reduction search, Sequence sequence) throws IOException {
        int[] kept = IntStream.range(0, sequence.size()).toArray();
        // Keeping every element may help too, since the sequence may renumber values.
        boolean helped = search.keeps(sequence.text(kept));
        for (int length = (kept.length + 1) / 2; length >= 1; length = Math.min(length / 2, (kept.length + 1) / 2)) {
            for (int to = kept.length; to > 0; to = Math.min(to - length, kept.length)) {
                int[] fewer = IntStream.concat(
                                Arrays.stream(kept, 0, Math.max(0, to - length)), Arrays.stream(kept, to, kept.length))
                        .toArray();
                if (search.keeps(sequence.text(fewer))) {
                    kept = fewer;
                    helped = true;
                }
            }
        }
        return helped;
    }
}
