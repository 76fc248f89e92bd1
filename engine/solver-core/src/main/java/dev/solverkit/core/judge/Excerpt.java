package dev.solverkit.core.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solverkit.core.Internal;
import dev.solverkit.core.Supported;
import dev.solverkit.core.Text;
import dev.solverkit.exec.data.Content;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;

/** A few short lines of a text, under a label. */
@Supported
public record Excerpt(String label, List<String> lines) {
    /** The label of an excerpt that lists paths on this machine, which a report for other people leaves out. */
    @Internal
    public static final String FILES = "files";

    @Internal
    public static final String INPUT = "input";

    @Internal
    public static final String EXPECTED = "expected";

    private static final int MAX_LINES = 5;
    private static final int MAX_WIDTH = 100;

    /** Takes text that is short already, such as a stack trace. */
    public static Excerpt of(String label, String text) {
        return new Excerpt(
                label, text.lines().map(line -> Text.clip(line, 3 * MAX_WIDTH)).toList());
    }

    /** Takes the lines around the given one, in constant memory. */
    static Excerpt around(long line, String label, Content content) throws IOException {
        return around(line, label, content, false);
    }

    /** Tells whether an excerpt of a text leaves nothing out. */
    static boolean showsAll(Content content) throws IOException {
        return content.size() <= (long) MAX_LINES * (MAX_WIDTH + 2)
                && content.text().lines().count() <= MAX_LINES
                && content.text().lines().allMatch(line -> line.length() <= MAX_WIDTH);
    }

    /** Takes the lines around the given line, and optionally marks that line with {@code >}. */
    static Excerpt around(long line, String label, Content content, boolean marks) throws IOException {
        long first = Math.max(1, line - MAX_LINES / 2);
        List<String> lines = new ArrayList<>(first > 1 ? List.of("... line " + first + ":") : List.of());
        try (Reader in = new BufferedReader(new InputStreamReader(content.open(), UTF_8))) {
            StringBuilder text = new StringBuilder();
            long number = 1;
            int next = in.read();
            while (next >= 0 && number < first + MAX_LINES) {
                int character = next;
                next = in.read();
                boolean isBreak = character == '\n' || character == '\r';
                // A CR is kept, since it may be the difference.
                if (character != '\n' && text.length() <= MAX_WIDTH) {
                    text.append((char) character);
                }
                if (next < 0 || (isBreak && !(character == '\r' && next == '\n'))) {
                    if (number++ >= first) {
                        lines.add((!marks ? "" : number - 1 == line ? "> " : "  ")
                                + Text.clip(text.toString(), MAX_WIDTH));
                    }
                    text.setLength(0);
                }
            }
            if (next >= 0) {
                lines.add("...");
            }
        }
        return new Excerpt(label, lines.isEmpty() ? List.of("(nothing)") : lines);
    }
}
