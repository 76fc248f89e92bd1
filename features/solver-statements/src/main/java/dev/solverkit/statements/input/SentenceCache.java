package dev.solverkit.statements.input;

import dev.solverkit.statements.markup.NumberWords;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** Remembers the work on a sentence that does not depend on the layout, since all the drafts have nearly the same sentences. */
final class SentenceCache {
    private final Map<String, String> rewordings = new HashMap<>();
    private final Map<String, Map<Pattern, Boolean>> matches = new HashMap<>();

    /** Returns a text in the wordings that the readers of rules know. */
    String reworded(String text) {
        return rewordings.computeIfAbsent(
                text, first -> Synonyms.replaced(Alphabets.withQuotes(NumberWords.asDigits(text))));
    }

    boolean hasMatch(String text, Pattern pattern) {
        return matches.computeIfAbsent(text, first -> new HashMap<>())
                .computeIfAbsent(pattern, first -> pattern.matcher(text).find());
    }
}
