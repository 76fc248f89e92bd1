package dev.solverkit.harden.code;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Changes the numbers in a source: a small number is off by one, an array size or an infinity is too small, and a
 * tolerance is too large.
 */
final class Constants {
    private static final Pattern NUMBER =
            Pattern.compile("(?i)(0x\\p{XDigit}+|0|[1-9]\\d*|\\d+(?:\\.\\d+)?e-?\\d{1,2})([ul]*)");
    private static final BigInteger LARGE = BigInteger.valueOf(1000);
    private static final BigInteger HUGE = BigInteger.TEN.pow(12);

    private Constants() {}

    static List<Change> at(TokenizedSource code, int at) {
        Matcher parts = NUMBER.matcher(code.word(at).replaceAll("['_]", ""));
        boolean isExitCode =
                code.word(at - 1).equals("return") && code.syntax().hasPreprocessor() && isInMain(code, at);
        return code.is(at, Token.Kind.NUMBER) && parts.matches() && !isExitCode
                ? others(parts.group(1).toLowerCase(Locale.ROOT)).stream()
                        .map(other -> Change.of(code, at, at + 1, other + parts.group(2)))
                        .toList()
                : List.of();
    }

    private static List<String> others(String number) {
        boolean isHex = number.startsWith("0x");
        if (!isHex && number.contains("e")) {
            int exponent = Integer.parseInt(number.substring(number.indexOf('e') + 1));
            return exponent < -3
                    ? List.of("1e-3")
                    : exponent < 3
                            ? List.of()
                            : List.of(number.substring(0, number.indexOf('e') + 1) + Math.min(9, exponent - 1));
        }
        BigInteger value = isHex ? new BigInteger(number.substring(2), 16) : new BigInteger(number);
        if (value.compareTo(LARGE) >= 0) {
            return List.of(
                    value.compareTo(HUGE) >= 0
                            ? "1000000000"
                            : value.divide(BigInteger.TEN).toString());
        }
        int small = value.intValue();
        return small == 0 ? List.of("1") : List.of(String.valueOf(small - 1), String.valueOf(small + 1));
    }

    private static boolean isInMain(TokenizedSource code, int at) {
        int body = at;
        while (code.parent(body) >= 0) {
            body = code.parent(body);
        }
        return body > 0 && code.word(code.partner(body - 1) - 1).equals("main");
    }
}
