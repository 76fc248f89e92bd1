package dev.solverkit.core.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solverkit.core.Text;
import dev.solverkit.core.check.Difference;
import dev.solverkit.exec.data.Content;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PushbackInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Cuts an {@link Excerpt} from a text of any size, in constant memory. A small text is shown whole. */
final class Excerpts {
    static final int MAX_WIDTH = 100;

    private static final int MAX_WHOLE_LINES = 25;

    /** How many lines of a longer text are shown. */
    private static final int LINES = 5;

    /** Enough bytes for a line of any script. */
    private static final int MAX_LINE_BYTES = 4 * MAX_WIDTH;

    private static final Difference.Place NOWHERE = new Difference.Place(0, 0, 0);

    private Excerpts() {}

    /** Tells whether an excerpt of a text leaves nothing out. */
    static boolean showsAll(Content text) throws IOException {
        return hasFewLines(text) && text.text().lines().allMatch(line -> line.length() <= MAX_WIDTH);
    }

    static Excerpt start(String label, Content text) throws IOException {
        return around(Optional.empty(), label, text);
    }

    /** Takes the lines around a place and marks that place, or else takes the first lines. */
    static Excerpt around(Optional<Difference.Place> difference, String label, Content text) throws IOException {
        Difference.Place place = difference.orElse(NOWHERE);
        boolean isWhole = hasFewLines(text);
        long first = isWhole ? 1 : Math.max(1, place.line() - LINES / 2);
        List<String> lines = new ArrayList<>(first > 1 ? List.of("... line " + first + ":") : List.of());
        List<Excerpt.Mark> marks = new ArrayList<>();
        try (PushbackInputStream in = new PushbackInputStream(new BufferedInputStream(text.open()))) {
            for (long number = 1; hasMore(in) && (isWhole || number < first + LINES); number++) {
                long skipped = number == place.line() ? Math.max(0, place.column() - MAX_LINE_BYTES) : 0;
                byte[] line = readLine(in, skipped);
                if (number == place.line()) {
                    addMarked(line, (int) (place.column() - skipped), place.length(), lines, marks);
                } else if (number >= first) {
                    lines.add(Text.clip(new String(line, UTF_8), MAX_WIDTH));
                }
            }
            if (hasMore(in)) {
                lines.add("...");
            }
        }
        return new Excerpt(label, lines.isEmpty() ? List.of("(nothing)") : lines, marks);
    }

    /** Adds a line with its mark. If the mark is far to the right, the line starts a few tokens before it. */
    private static void addMarked(byte[] line, int column, int length, List<String> lines, List<Excerpt.Mark> marks) {
        int start = Math.min(column, line.length);
        int end = Math.min(start + length, line.length);
        // Within a long token, the bytes that differ may be only a part of a character.
        while (start > 0 && start < line.length && isContinuation(line[start])) {
            start--;
        }
        while (end < line.length && isContinuation(line[end])) {
            end++;
        }
        String before = new String(line, 0, start, UTF_8);
        String marked = new String(line, start, end - start, UTF_8);
        String after = new String(line, end, line.length - end, UTF_8);
        if (before.length() > MAX_WIDTH / 2 && (before + marked + after).length() > MAX_WIDTH) {
            before = "..." + before.substring(before.length() - MAX_WIDTH / 2).replaceFirst("^\\S*(?= )", "");
        }
        marks.add(new Excerpt.Mark(lines.size(), before.length(), before.length() + marked.length()));
        lines.add(before
                + marked
                + Text.clip(after, Math.max(MAX_WIDTH / 4, MAX_WIDTH - before.length() - marked.length())));
    }

    /** Reads a whole line, and returns a part of it. A CR is kept, since it may be the difference. */
    private static byte[] readLine(PushbackInputStream in, long skipped) throws IOException {
        ByteArrayOutputStream kept = new ByteArrayOutputStream();
        for (long column = 0; ; column++) {
            int next = in.read();
            if (next >= 0 && next != '\n' && column >= skipped && kept.size() < 2 * MAX_LINE_BYTES) {
                kept.write(next);
            }
            if (next < 0 || next == '\n' || (next == '\r' && peek(in) != '\n')) {
                return kept.toByteArray();
            }
        }
    }

    private static boolean hasFewLines(Content text) throws IOException {
        return text.size() <= MAX_WHOLE_LINES * MAX_LINE_BYTES
                && text.text().lines().count() <= MAX_WHOLE_LINES;
    }

    private static boolean hasMore(PushbackInputStream in) throws IOException {
        return peek(in) >= 0;
    }

    private static int peek(PushbackInputStream in) throws IOException {
        int next = in.read();
        if (next >= 0) {
            in.unread(next);
        }
        return next;
    }

    private static boolean isContinuation(byte part) {
        return (part & 0xC0) == 0x80;
    }
}
