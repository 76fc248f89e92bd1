package dev.solverkit.core;

import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Guesses what a mistyped word meant. */
public final class Spelling {
    private Spelling() {}

    /** Returns the word with the smallest edit distance, or none if more than about half of it would have to change. */
    public static Optional<String> nearest(String typed, Set<String> words) {
        return words.stream()
                .filter(word ->
                        word.contains(typed) || 2 * edits(typed, word) <= Math.max(typed.length(), word.length()) + 1)
                .min(Comparator.comparingInt(word -> edits(typed, word)));
    }

    private static int edits(String from, String to) {
        String one = from.toLowerCase(Locale.ROOT);
        String other = to.toLowerCase(Locale.ROOT);
        int[] row = IntStream.rangeClosed(0, other.length()).toArray();
        for (int i = 0; i < one.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 0; j < other.length(); j++) {
                int replacing = diagonal + (one.charAt(i) == other.charAt(j) ? 0 : 1);
                diagonal = row[j + 1];
                row[j + 1] = Math.min(replacing, 1 + Math.min(row[j], row[j + 1]));
            }
        }
        return row[other.length()];
    }
}
