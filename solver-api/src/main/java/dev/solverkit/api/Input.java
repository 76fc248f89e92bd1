package dev.solverkit.api;

import static dev.solverkit.api.Lookahead.END;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.CodingErrorAction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads tokens, numbers and lines from UTF-8 text, as a stream.
 *
 * <p>Any white space separates tokens, including no-break spaces. A byte order mark is ignored, and any kind of line
 * end is accepted. A token or a line may hold 64 MB. Malformed text causes an {@link InputException} that names the
 * line. If a value is read with a name and a range, the message includes those too. Not thread-safe.
 */
public final class Input {
    private static final int MAX_LENGTH = 64 << 20;
    private static final int MAX_QUOTED = 40;
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    /**
     * Replaces bytes that are not UTF-8, so that the error is reported at their line. Unicode reserves it as a
     * non-character.
     */
    private static final char MALFORMED = '\uFFFF';

    private static final Pattern DECIMAL = Pattern.compile("[+-]?+(\\d++\\.?+\\d*+|\\.\\d++)([eE][+-]?+\\d++)?+");

    /**
     * Supplies the numbers that a solver reads. SolverKit uses it to generate inputs for a solver that has no
     * generator.
     */
    public interface Drawn {
        /** Returns a number from min to max. */
        long next(String name, long min, long max);

        /** Called when the solver expects the end of the input. */
        void end();
    }

    private final Lookahead text;
    private @Nullable Drawn drawn;
    private long line = 1;
    private long lineOfLastValue = 1;
    private boolean afterToken;

    /**
     * The number of characters ahead that are known to be white space, so that hasNext() scans blank lines only once.
     */
    private int spaceAhead;

    /** The number of tests after the current one. */
    int testsLeft;

    int testNumber = 1;

    private Input(Lookahead text) {
        this.text = text;
    }

    /** Reads the given text, as in a unit test. */
    public static Input of(String text) {
        return new Input(new Lookahead(text));
    }

    /** Reads a stream on demand, and does not close it. */
    public static Input of(InputStream bytes) {
        return new Input(new Lookahead(new InputStreamReader(
                bytes,
                UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE).replaceWith("" + MALFORMED))));
    }

    /** Returns an input that takes each whole number from {@code numbers}. For any other read it is empty. */
    public static Input drawing(Drawn numbers) {
        Input input = of("");
        input.drawn = numbers;
        return input;
    }

    /** Reads any {@code int}. */
    public int nextInt() {
        return nextInt("the value", Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    /** Reads an {@code int} from min to max, both included. The name appears in the error message. */
    public int nextInt(String name, int min, int max) {
        return (int) nextLong(name, min, max);
    }

    /** Reads any {@code long}. */
    public long nextLong() {
        return nextLong("the value", Long.MIN_VALUE, Long.MAX_VALUE);
    }

    /** Reads a {@code long} from min to max, both included. The name appears in the error message. */
    public long nextLong(String name, long min, long max) {
        if (drawn != null) {
            return drawn.next(name, min, max);
        }
        int length = findToken();
        int first = text.peek(0);
        int signs = first == '-' || first == '+' ? 1 : 0;
        boolean legal = length > signs;
        // Accumulate as a negative number, since the negative range is the larger one.
        long negated = 0;
        for (int at = signs; legal && at < length; at++) {
            int digit = text.peek(at) - '0';
            legal = digit >= 0 && digit <= 9 && negated >= Long.MIN_VALUE / 10 && negated * 10 - digit <= 0;
            negated = negated * 10 - digit;
        }
        long value = first == '-' ? negated : -negated;
        if (!legal || (first != '-' && value < 0) || value < min || value > max) {
            throw reject(name + " must be a whole number between " + min + " and " + max + found(text.take(length)));
        }
        text.skip(length);
        return value;
    }

    /** Reads a finite decimal number, with or without an exponent. */
    public double nextDouble() {
        String token = text.take(findToken());
        double value = DECIMAL.matcher(token).matches() ? Double.parseDouble(token) : Double.NaN;
        if (!Double.isFinite(value)) {
            throw reject("the value must be a number such as 1.5 or 2e-3" + found(token));
        }
        return value;
    }

    /** Reads up to the next white space. */
    public String nextToken() {
        String token = text.take(findToken());
        if (token.isEmpty()) {
            throw reject("expected another value, but the input has ended");
        }
        return token;
    }

    /**
     * Reads a line verbatim, even a blank one, without its line end.
     *
     * <p>After a token, it reads the rest of that line, or the next line if only white space is left. So unlike {@code
     * Scanner}, it needs no extra call after {@code nextInt()}.
     */
    public String nextLine() {
        if (!hasNextLine()) {
            throw reject("expected another line, but the input has ended");
        }
        lineOfLastValue = line;
        afterToken = false;
        int length = Math.min(MAX_LENGTH, text.countAscii(' '));
        for (int next = text.peek(length); next != END && !isLineEnd(next); next = text.peek(++length)) {
            requireLegal(next, length, "line");
        }
        String content = text.take(length);
        spaceAhead = Math.max(0, spaceAhead - length);
        skipOneSpace();
        return content;
    }

    /** Tells whether {@link #nextLine} has a line to return, even a blank one. */
    public boolean hasNextLine() {
        if (afterToken) {
            int rest = 0;
            while (isSpace(text.peek(rest)) && !isLineEnd(text.peek(rest))) {
                requireLegal(' ', rest++, "line");
            }
            if (text.peek(rest) == END) {
                return false;
            }
            if (isLineEnd(text.peek(rest))) {
                for (int skipped = 0; skipped <= rest; skipped++) {
                    skipOneSpace();
                }
                afterToken = false;
            }
        }
        if (text.peek(0) == BYTE_ORDER_MARK) {
            skipOneSpace();
        }
        return text.peek(0) != END;
    }

    /** Tells whether a token is left. It consumes nothing, not even a blank line. */
    public boolean hasNext() {
        while (isSpace(text.peek(spaceAhead))) {
            requireLegal(' ', spaceAhead++, "run of white space");
        }
        return text.peek(spaceAhead) != END;
    }

    /** Returns which test of a {@link SolverInfo#multiTest} input is being read, from 1, as for "Case #1". */
    public int testNumber() {
        return testNumber;
    }

    /**
     * Rejects the input if a token is left, unless more tests are to follow. Without this call, unread input is
     * ignored.
     */
    public void expectEnd() {
        if (drawn != null) {
            drawn.end();
        }
        int length = testsLeft > 0 ? 0 : findToken();
        if (length > 0) {
            throw reject("expected no more values, but found " + quoted(text.take(length)));
        }
    }

    /**
     * Throws an {@link InputException} for the line of the last value read. It never returns; the return type lets you
     * write {@code throw in.reject(...)} where the compiler has to know that.
     */
    public InputException reject(String message) {
        throw new InputException(this, lineOfLastValue, message);
    }

    /** Moves to the next token and returns its length, which is 0 at the end of the input. */
    private int findToken() {
        while (isSpace(text.peek(0))) {
            skipOneSpace();
        }
        int length = Math.min(MAX_LENGTH, text.countAscii('!'));
        for (int next = text.peek(length); next != END && !isSpace(next); next = text.peek(++length)) {
            requireLegal(next, length, "token");
        }
        if (length > 0) {
            lineOfLastValue = line;
        }
        afterToken = true;
        return length;
    }

    /** Skips one character, or the two of a CRLF. */
    private void skipOneSpace() {
        int next = text.peek(0);
        if (next != END) {
            int length = next == '\r' && text.peek(1) == '\n' ? 2 : 1;
            text.skip(length);
            spaceAhead = Math.max(0, spaceAhead - length);
            line += isLineEnd(next) ? 1 : 0;
        }
    }

    private void requireLegal(int character, int offset, String unit) {
        if (character == MALFORMED) {
            throw new InputException(this, line, "the input is not UTF-8. Save it as UTF-8");
        }
        if (offset >= MAX_LENGTH) {
            throw new InputException(this, line, "a " + unit + " may hold at most 64 MB, but this one is longer");
        }
    }

    private static boolean isLineEnd(int character) {
        return character == '\n' || character == '\r';
    }

    private static boolean isSpace(int character) {
        return character < 0x80
                ? character == ' ' || (character >= '\t' && character <= '\r')
                : Character.isSpaceChar(character) || character == BYTE_ORDER_MARK;
    }

    private static String found(String token) {
        return token.isEmpty() ? ", but is missing" : ", but is " + quoted(token);
    }

    private static String quoted(String token) {
        return '"' + (token.length() > MAX_QUOTED ? token.substring(0, MAX_QUOTED) + "..." : token) + '"';
    }
}
