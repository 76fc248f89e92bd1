package dev.solverkit.inputs.shape;

import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The kind of token that a field holds. Each kind maps a token to one number, its measure, to which {@link Bounds}
 * apply.
 */
sealed interface TokenType {
    TokenType WHOLE = new Whole();
    TokenType EMPTY_LINE = new Enumerated(List.of(""));

    /** Returns the token's measure, or {@link Scope#NO_NUMBER} if the token is not of this type. */
    long measure(Scope token);

    /** A whole number, measured by its value. */
    record Whole() implements TokenType {
        @Override
        public long measure(Scope token) {
            return token.number();
        }
    }

    /** A number with up to {@code digits} decimals, measured in units of the last decimal. */
    record Decimal(int digits) implements TokenType {
        private static final Pattern PLAIN = Pattern.compile("-?(?:0|[1-9]\\d{0,17})(?:\\.(\\d{1,17}))?");

        @Override
        public long measure(Scope token) {
            if (decimalsOf(token.token()) < 0) {
                return Scope.NO_NUMBER;
            }
            BigDecimal units = new BigDecimal(token.token()).movePointRight(digits);
            return units.scale() > 0 || units.precision() > 18 ? Scope.NO_NUMBER : units.longValue();
        }

        String token(long measure) {
            return BigDecimal.valueOf(measure, digits).toPlainString();
        }

        /** Returns the number of digits after the point, or -1 if the token is not a plain decimal number. */
        static int decimalsOf(String token) {
            Matcher number = PLAIN.matcher(token);
            return !number.matches()
                    ? -1
                    : number.group(1) == null ? 0 : number.group(1).length();
        }
    }

    /**
     * A string, measured by its length.
     *
     * @param letters the alphabet, starting with the letters that occur in the tests
     * @param usual how many of the letters occur in the tests
     * @param initials the letters that may come first, which for a long number exclude 0
     * @param uniqueLetters the letters that occur exactly once in each grid or string, such as the S that marks a start
     */
    record Word(String letters, int usual, String initials, String uniqueLetters) implements TokenType {
        @Override
        public long measure(Scope token) {
            String text = token.token();
            return !text.isEmpty()
                            && (text.length() == 1 || (initials + uniqueLetters).indexOf(text.charAt(0)) >= 0)
                            && text.chars()
                                    .allMatch(letter ->
                                            letters.indexOf(letter) >= 0 || uniqueLetters.indexOf(letter) >= 0)
                    ? text.length()
                    : Scope.NO_NUMBER;
        }
    }

    /** One of a few fixed words, measured by its index among them. */
    record Enumerated(List<String> words) implements TokenType {
        static Enumerated of(List<Scope> column) {
            return new Enumerated(
                    column.stream().map(Scope::token).distinct().sorted().toList());
        }

        @Override
        public long measure(Scope token) {
            return words.contains(token.token()) ? words.indexOf(token.token()) : Scope.NO_NUMBER;
        }
    }
}
