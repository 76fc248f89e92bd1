package dev.solverkit.inputs.ctd;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An existing input that a script checks. Each of its bytes is one character. */
final class CheckedInput implements ScriptInput {
    private static final Pattern WHOLE = Pattern.compile("-?\\d++");
    private static final Pattern FIXED = Pattern.compile("-?(\\d++)(?:\\.(\\d*+))?()");
    private static final Pattern DECIMAL = Pattern.compile("-?(\\d++)(?:\\.(\\d*+))?((?:[eE][+-]?\\d*+)?)");
    private static final Pattern EXPONENT = Pattern.compile("|[eE][+-]?(?:0|[1-9]\\d{0,8})");
    private static final int SHOWN = 20;

    private final String input;
    private final Matcher wholes;
    private int at;

    /** The offset of the last read, for error messages. */
    private int start;

    CheckedInput(String input) {
        this.input = input;
        wholes = WHOLE.matcher(input);
    }

    @Override
    public void text(String expected) {
        start = at;
        if (!input.startsWith(expected, at)) {
            throw expected(
                    expected.equals(" ") ? "a space" : expected.equals("\n") ? "a line break" : quoted(expected));
        }
        at += expected.length();
    }

    @Override
    public BigInteger whole(int site, BigInteger min, BigInteger max) {
        start = at;
        if (!wholes.region(at, input.length()).lookingAt()) {
            throw expected("a whole number");
        }
        String digits = wholes.group();
        if (digits.startsWith("-0") || (digits.startsWith("0") && digits.length() > 1)) {
            throw expected("a whole number without a leading zero");
        }
        at = wholes.end();
        return within(
                digits.length() < 19 ? BigInteger.valueOf(Long.parseLong(digits)) : new BigInteger(digits), min, max);
    }

    @Override
    public BigDecimal decimal(int site, BigDecimal min, BigDecimal max, Notation notation) {
        start = at;
        Matcher number = (notation.isFixed() ? FIXED : DECIMAL).matcher(input).region(at, input.length());
        if (!number.lookingAt()
                || "".equals(number.group(2))
                || !EXPONENT.matcher(number.group(3)).matches()) {
            throw expected("a decimal number");
        }
        String before = number.group(1);
        int decimals = number.group(2) == null ? 0 : number.group(2).length();
        boolean hasExponent = !number.group(3).isEmpty();
        if (before.startsWith("0") && before.length() > 1) {
            throw expected("a number without a leading zero");
        } else if (notation.isScientific() && !hasExponent) {
            throw expected("a number with an exponent");
        } else if (notation.isCounted()
                && hasExponent
                && (before.equals("0") || before.length() > 1 || decimals == 0)) {
            throw expected("one digit from 1 to 9 and a point before the exponent");
        } else if (notation.isCounted()
                && (decimals < notation.fewestDecimals() || decimals > notation.mostDecimals())) {
            throw expected(notation.fewestDecimals() + " to " + notation.mostDecimals() + " decimals");
        }
        at = number.end();
        return within(new BigDecimal(number.group()), min, max);
    }

    @Override
    public String match(int site, ExtendedRegex regex) {
        start = at;
        int length = regex.longestMatch(input, at);
        if (length < 0) {
            throw expected("a match of " + quoted(regex.text()));
        }
        at += length;
        return input.substring(start, at);
    }

    @Override
    public boolean nextIsOneOf(String characters) {
        return !isAtEnd() && characters.indexOf(input.charAt(at)) >= 0;
    }

    @Override
    public boolean isAtEnd() {
        return at == input.length();
    }

    @Override
    public void end() {
        start = at;
        if (!isAtEnd()) {
            throw expected("the end of the input");
        }
    }

    @Override
    public OptionalLong line() {
        return OptionalLong.of(1
                + input.chars()
                        .limit(start)
                        .filter(character -> character == '\n')
                        .count());
    }

    private <T extends Comparable<T>> T within(T value, T min, T max) {
        if (value.compareTo(min) < 0 || value.compareTo(max) > 0) {
            throw expected("a number from " + clipped(min.toString()) + " to " + clipped(max.toString()));
        }
        return value;
    }

    private CtdFault expected(String what) {
        String rest = input.substring(start, Math.min(input.length(), start + SHOWN + 1));
        return CtdFault.ofInput("expected " + what + ", but found "
                + (rest.isEmpty()
                        ? "the end of the input"
                        : rest.startsWith("\u00EF\u00BB\u00BF")
                                ? "a byte order mark"
                                : rest.startsWith("\n")
                                        ? "a line break"
                                        : quoted(rest.replaceFirst("(?s)(?<=.)[ \n].*", ""))));
    }

    private static String quoted(String text) {
        return '"' + clipped(text).replace("\r", "\\r").replace("\n", "\\n") + '"';
    }

    private static String clipped(String text) {
        return text.length() > 2 * SHOWN ? text.substring(0, 2 * SHOWN) + "..." : text;
    }
}
