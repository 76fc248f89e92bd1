package dev.solverkit.harden.code;

import java.util.Comparator;
import java.util.List;

/** Replaces the characters from {@code start} up to {@code end} with a text. */
public record Edit(int start, int end, String text) {
    static Edit insert(int at, String text) {
        return new Edit(at, at, text);
    }

    /** Applies edits that do not overlap. Insertions at the same offset keep their order. */
    static String apply(String source, List<Edit> edits) {
        StringBuilder result = new StringBuilder();
        int done = 0;
        for (Edit edit :
                edits.stream().sorted(Comparator.comparingInt(Edit::start)).toList()) {
            result.append(source, done, edit.start).append(edit.text);
            done = edit.end;
        }
        return result.append(source, done, source.length()).toString();
    }
}
