package dev.solverkit.core.judge;

import dev.solverkit.core.Internal;
import dev.solverkit.core.Supported;
import dev.solverkit.core.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * A few short lines of a text, under a label.
 *
 * @param marks where the comparison found the first difference, if that is in this text
 */
@Supported
public record Excerpt(String label, List<String> lines, List<Mark> marks) {
    /** The label of an excerpt that lists paths on this machine, which a report for other people leaves out. */
    @Internal
    public static final String FILES = "files";

    @Internal
    public static final String INPUT = "input";

    @Internal
    public static final String EXPECTED = "expected";

    @Internal
    public static final String DIALOGUE = "dialogue";

    @Internal
    public static final String ERRORS = "stderr";

    /**
     * The characters from {@code start} up to {@code end} of one of the lines. There are none if a token is missing there.
     *
     * @param line an index into the excerpt's lines
     */
    @Supported
    public record Mark(int line, int start, int end) {}

    public Excerpt(String label, List<String> lines) {
        this(label, lines, List.of());
    }

    /** Takes text that is short already, such as a stack trace. */
    public static Excerpt of(String label, String text) {
        return new Excerpt(
                label,
                text.lines()
                        .map(line -> Text.clip(line, 3 * Excerpts.MAX_WIDTH))
                        .toList());
    }

    /** Returns the lines for a terminal, with a line of {@code ^} under each mark. A text that is only one token needs none. */
    List<String> underlined() {
        List<String> shown = new ArrayList<>(lines.stream().map(Text::visible).toList());
        for (Mark mark : marks) {
            String line = lines.get(mark.line);
            String marked = line.substring(mark.start, mark.end);
            if (lines.size() > 1 || !marked.equals(line.strip())) {
                shown.add(
                        mark.line + 1,
                        " ".repeat(width(line.substring(0, mark.start))) + "^".repeat(Math.max(1, width(marked))));
            }
        }
        return shown;
    }

    /** Returns the number of a terminal's columns that a text takes: two for a Chinese, Japanese or Korean letter, and none for an accent. */
    private static int width(String text) {
        String narrow = Text.visible(text)
                .replaceAll("[\\p{IsHan}\\p{IsHangul}\\p{IsHiragana}\\p{IsKatakana}]", "  ")
                .replaceAll("\\p{Mn}", "");
        return narrow.codePointCount(0, narrow.length());
    }
}
