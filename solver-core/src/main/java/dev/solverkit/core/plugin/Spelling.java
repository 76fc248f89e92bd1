package dev.solverkit.core.plugin;

import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Guesses what a mistyped word meant. */
public final class Spelling {
    private Spelling() {}

    /** Returns the word that takes the fewest edits, unless most of it would have to change. */
    public static Optional<String> nearest(String typed, Set<String> words) {
        return words.stream()
                .filter(word ->
                        word.contains(typed) || 2 * edits(typed, word) <= Math.max(typed.length(), word.length()) + 1)
                .min(Comparator.comparingInt(word -> edits(typed, word)));
    }

    private static int edits(String from, String to) {
        return LevenshteinDistance.getDefaultInstance()
                .apply(from.toLowerCase(Locale.ROOT), to.toLowerCase(Locale.ROOT));
    }
}
