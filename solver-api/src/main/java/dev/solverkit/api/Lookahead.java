package dev.solverkit.api;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** A stream of characters with unlimited look-ahead. It buffers only what has been peeked at and not yet consumed. */
final class Lookahead {
    static final int END = -1;

    private static final int CHUNK = 8192;

    /** If the buffer is at least this long when memory runs out, the input is blamed and not the solver. */
    private static final int LONG_TEXT = 1 << 20;

    private char[] window;
    private @Nullable Reader reader;
    private int start;
    private int end;

    Lookahead(String text) {
        window = text.toCharArray();
        end = window.length;
    }

    Lookahead(Reader reader) {
        this.reader = reader;
        window = new char[2 * CHUNK];
    }

    /** Returns the character {@code ahead} places after the current one, or {@link #END}. */
    int peek(int ahead) {
        return start + ahead < end || (reader != null && fill(ahead)) ? window[start + ahead] : END;
    }

    /** Counts the ASCII characters from {@code least} up that come next, as far as they are buffered. It is faster than peeking. */
    int countAscii(char least) {
        int at = start;
        while (at < end && window[at] >= least && window[at] < 0x80) {
            at++;
        }
        return at - start;
    }

    void skip(int count) {
        start += count;
    }

    String take(int count) {
        start += count;
        return new String(window, start - count, count);
    }

    private boolean fill(int ahead) {
        try {
            while (reader != null && start + ahead >= end) {
                makeRoom();
                int count = reader.read(window, end, CHUNK);
                if (count < 0) {
                    reader = null;
                } else {
                    end += count;
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (OutOfMemoryError e) {
            if (window.length < LONG_TEXT) {
                throw e;
            }
            throw new TooLargeException("a token or a line of the input is too long for the memory that Java has");
        }
        return start + ahead < end;
    }

    private void makeRoom() {
        if (end + CHUNK > window.length) {
            int kept = end - start;
            char[] target = kept + CHUNK > window.length ? new char[kept + kept / 2 + CHUNK] : window;
            System.arraycopy(window, start, target, 0, kept);
            window = target;
            start = 0;
            end = kept;
        }
    }
}
