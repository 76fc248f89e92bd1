package dev.solverkit.core.check;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solverkit.core.Text;
import java.io.IOException;
import java.io.InputStream;
import java.util.SplittableRandom;

/**
 * Reads bytes as tokens, in constant memory: a long token comes in pieces. White space that matters is a token of one
 * byte. A byte order mark at the start is passed over.
 */
final class Tokens {
    private static final int MAX_PIECE = 2048;
    private static final int SHOWN = 40;

    private final InputStream in;
    private final Spacing spacing;
    private final byte[] buffer = new byte[4096];
    private int position;
    private int end;
    private long nextLine = 1;

    /** The number of bytes before the buffer, and before the line that is being read. */
    private long bufferStart;

    private long lineStart;

    private final byte[] piece = new byte[MAX_PIECE];
    private int length;
    private long line = 1;
    private long column;

    /** The number of tokens in the line so far. */
    private long tokens;

    private boolean continuation;
    private boolean cut;

    Tokens(InputStream in, Spacing spacing) throws IOException {
        this.in = in;
        this.spacing = spacing;
        end = in.readNBytes(buffer, 0, 3);
        position = new String(buffer, 0, end, UTF_8).equals("\uFEFF") ? end : 0;
    }

    /** Moves to the next token or piece, and tells whether there is one. */
    boolean next() throws IOException {
        column += length;
        length = 0;
        continuation = cut;
        while (isSpace(peek())) {
            long columnOfSpace = bufferStart + position - lineStart;
            int space = buffer[position++];
            if (space == '\r' && spacing != Spacing.EXACT) {
                if (peek() == '\n') {
                    position++;
                }
                space = '\n';
            }
            long lineOfSpace = nextLine;
            if (space == '\n') {
                nextLine++;
                lineStart = bufferStart + position;
            }
            if (spacing.keeps(space)) {
                moveTo(lineOfSpace, columnOfSpace);
                piece[length++] = (byte) space;
                return true;
            }
        }
        while (length < MAX_PIECE && peek() >= 0 && !isSpace(peek())) {
            piece[length++] = buffer[position++];
        }
        cut = peek() >= 0 && !isSpace(peek());
        if (length > 0) {
            moveTo(nextLine, bufferStart + position - length - lineStart);
            tokens += continuation ? 0 : 1;
        }
        return length > 0;
    }

    long line() {
        return line;
    }

    /** Returns which token of its line this is, from 1. White space stands where the next token would. */
    long numberInLine() {
        return length == 0 || isSpace() ? tokens + 1 : tokens;
    }

    /** Returns the place of this token. In a long token, it is the place of the byte with the index. */
    Difference.Place place(int index) {
        return length <= SHOWN && !continuation
                ? new Difference.Place(line, column, endsLine() ? 0 : length)
                : new Difference.Place(line, column + index, Math.min(1, length - index));
    }

    /** Returns a hash of the token, mixed so well that hashes can be added. */
    long hash() {
        long hash = 0;
        for (int at = 0; at < length; at++) {
            hash = new SplittableRandom(hash + piece[at]).nextLong();
        }
        return hash;
    }

    /** Returns the index at which the two pieces differ, or -1. Ignoring case applies only to A to Z. */
    int mismatch(Tokens other, boolean ignoreCase) {
        int common = Math.min(length, other.length);
        for (int at = 0; at < common; at++) {
            if (piece[at] != other.piece[at] && !(ignoreCase && lower(piece[at]) == lower(other.piece[at]))) {
                return at;
            }
        }
        return length == other.length && cut == other.cut ? -1 : common;
    }

    /** Returns the token as a finite decimal number, or NaN. */
    double number() {
        String text = new String(piece, 0, length, ISO_8859_1);
        double value = !cut && !continuation && Text.isDecimal(text) ? Double.parseDouble(text) : Double.NaN;
        return Double.isFinite(value) ? value : Double.NaN;
    }

    /** Describes the token for a message. Of a long token, only the part around the index is shown. */
    String describe(int index) {
        if (endsLine()) {
            return length == 0 ? "the end of the output" : "the end of the line";
        }
        int from = length <= SHOWN ? 0 : Math.max(0, index - SHOWN / 2);
        int to = Math.min(length, from + SHOWN);
        return (from > 0 || continuation ? "\"..." : "\"")
                + new String(piece, from, to - from, UTF_8)
                + (to < length || cut ? "...\"" : "\"");
    }

    boolean hasPoint() {
        return new String(piece, 0, length, ISO_8859_1).contains(".");
    }

    boolean endsLine() {
        return length == 0 || piece[0] == '\n';
    }

    boolean isSpace() {
        return length > 0 && isSpace(piece[0]);
    }

    /** Skips white space from this token on, and tells whether the text ends there. */
    boolean onlySpaceIsLeft() throws IOException {
        while (isSpace()) {
            next();
        }
        return length == 0;
    }

    private void moveTo(long newLine, long newColumn) {
        tokens = newLine == line ? tokens : 0;
        line = newLine;
        column = newColumn;
    }

    private int peek() throws IOException {
        if (position == end) {
            bufferStart += end;
            position = 0;
            end = Math.max(0, in.read(buffer));
        }
        return position < end ? buffer[position] & 0xFF : -1;
    }

    private static boolean isSpace(int oneByte) {
        return oneByte == ' ' || (oneByte >= '\t' && oneByte <= '\r');
    }

    private static int lower(byte letter) {
        return letter >= 'A' && letter <= 'Z' ? letter + ('a' - 'A') : letter;
    }
}
