package dev.solverkit.statements.markup;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Writes the numbers two to twelve as digits. The word one stays, since it is seldom a count. */
public final class NumberWords {
    private static final List<String> WORDS =
            List.of("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve");
    private static final Pattern WORD = Pattern.compile("(?i)(?<!\")\\b(?:" + String.join("|", WORDS) + ")\\b");

    private NumberWords() {}

    public static String asDigits(String text) {
        return WORD.matcher(text)
                .replaceAll(
                        word -> String.valueOf(2 + WORDS.indexOf(word.group().toLowerCase(Locale.ROOT))));
    }
}
