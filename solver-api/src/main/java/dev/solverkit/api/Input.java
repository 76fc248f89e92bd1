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
 * <p>Any white space separates tokens, no-break spaces too. A byte order mark and the kind of line end change nothing.
 * A token or a line may hold 64 MB. Every fault in the text is an {@link InputException} that names the line; give
 * values a name and a range, and it names those too. An {@code Input} is for one thread.
 */
public final class Input {
    private static final int MAX_LENGTH = 64 << 20;
    private static final int MAX_QUOTED = 40;
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    /** Stands for bytes that are not UTF-8, so that the fault comes at their line. Unicode keeps it out of text. */
    private static final char MALFORMED = '\uFFFF';

    private static final Pattern DECIMAL = Pattern.compile("[+-]?+(\\d++\\.?+\\d*+|\\.\\d++)([eE][+-]?+\\d++)?+");

    /** Makes up the numbers that a solver reads. That is how SolverKit gets inputs from a solver with no generator. */
    public interface Drawn {
        /** Returns a number from min to max. */
        long next(String name, long min, long max);

        /** Is told that the solver expects no more. */
        void end();
    }

    private final Lookahead text;
    private @Nullable Drawn drawn;
    private long line = 1;
    private long lineOfLastValue = 1;
    private boolean afterToken;

    /** How many characters ahead are known to be space, so that hasNext() passes over blank lines only once. */
    private int spaceAhead;

    /** How many tests follow the one that is being read. */
    int testsLeft;

    int testNumber = 1;

    private Input(Lookahead text) {
        this.text = text;
    }

    /** Reads the given text, as in a unit test. */
    public static Input of(String text) {
        return new Input(new Lookahead(text));
    }

    /** Reads the stream as far as is needed, and does not close it. */
    public static Input of(InputStream bytes) {
        return new Input(new Lookahead(new InputStreamReader(
                bytes,
                UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE).replaceWith("" + MALFORMED))));
    }

    /** Has a whole number for each read of one, and no other text. */
    public static Input drawing(Drawn numbers) {
        Input input = of("");
        input.drawn = numbers;
        return input;
    }

    /** Reads any {@code int}. */
    public int nextInt() {
        return nextInt("the value", Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    /** Reads an {@code int} from min to max, both included. The name is for the message if there is none. */
    public int nextInt(String name, int min, int max) {
        return (int) nextLong(name, min, max);
    }

    /** Reads any {@code long}. */
    public long nextLong() {
        return nextLong("the value", Long.MIN_VALUE, Long.MAX_VALUE);
    }

    /** Reads a {@code long} from min to max, both included. The name is for the message if there is none. */
    public long nextLong(String name, long min, long max) {
        if (drawn != null) {
            return drawn.next(name, min, max);
        }
        int length = findToken();
        int first = text.peek(0);
        int signs = first == '-' || first == '+' ? 1 : 0;
        boolean legal = length > signs;
        // Summed as a negative number, since that range is the larger one.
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
     * Reads a line as it is, blank or not, without its line end.
     *
     * <p>After a token it reads the rest of that line, or the next line if only space is left. So there is no need,
     * as there is with {@code Scanner}, for an extra call after {@code nextInt()}.
     */
    public String nextLine() {
        if (!hasNextLine()) {
            throw reject("expected another line, but the input has ended");
        }
        lineOfLastValue = line;
        afterToken = false;
        int length = 0;
        for (int next = text.peek(0); next != END && !isLineEnd(next); next = text.peek(++length)) {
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

    /** Tells whether a token is left. It takes nothing from the input, not even a blank line. */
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

    /** Rejects the input if a token is left and no further test is due. Without this call, unread input is no fault. */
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
        int length = 0;
        for (int next = text.peek(0); next != END && !isSpace(next); next = text.peek(++length)) {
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
