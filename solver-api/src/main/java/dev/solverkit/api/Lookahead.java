package dev.solverkit.api;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** A stream of characters with unlimited look-ahead. It buffers only what has been peeked at and not yet consumed. */
final class Lookahead {
    static final int END = -1;

    /** If the buffer is at least this long when memory runs out, the input is blamed and not the solver. */
    private static final int LONG_TEXT = 1 << 20;

    private final StringBuilder window;
    private final char[] chunk;
    private @Nullable Reader reader;
    private int start;

    Lookahead(String text) {
        window = new StringBuilder(text);
        chunk = new char[0];
    }

    Lookahead(Reader reader) {
        this.reader = reader;
        window = new StringBuilder();
        chunk = new char[8192];
    }

    /** Returns the character {@code ahead} places after the current one, or {@link #END}. */
    int peek(int ahead) {
        return start + ahead < window.length() || fill(ahead) ? window.charAt(start + ahead) : END;
    }

    /** Counts the ASCII characters from {@code least} up that come next, as far as they are buffered. It is faster than peeking. */
    int countAscii(char least) {
        int at = start;
        while (at < window.length() && window.charAt(at) >= least && window.charAt(at) < 0x80) {
            at++;
        }
        return at - start;
    }

    void skip(int count) {
        start += count;
    }

    String take(int count) {
        start += count;
        return window.substring(start - count, start);
    }

    private boolean fill(int ahead) {
        try {
            while (reader != null && start + ahead >= window.length()) {
                window.delete(0, start);
                start = 0;
                int count = reader.read(chunk);
                if (count < 0) {
                    reader = null;
                } else {
                    window.append(chunk, 0, count);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (OutOfMemoryError e) {
            if (window.length() < LONG_TEXT) {
                throw e;
            }
            throw new TooLargeException("a token or a line of the input is too long for the memory that Java has");
        }
        return start + ahead < window.length();
    }
}
