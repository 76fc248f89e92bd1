package dev.solverkit.inputs.shape;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.math.BigDecimal;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The kind of token that a field holds. Each kind maps a token to one number, its measure, to which {@link Bounds}
 * apply.
 */
sealed interface TokenType
        permits TokenType.Whole, TokenType.Decimal, TokenType.Word, TokenType.Enumerated, TokenTemplate {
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
     * @param letters the letters that the samples have
     * @param initials the letters that may come first, which for a long number exclude 0, and for a name are capitals
     * @param uniqueLetters the letters that occur exactly once in each grid or string, such as the S that marks a start
     * @param others the further letters that the problem may allow
     */
    record Word(String letters, String initials, String uniqueLetters, Others<String> others) implements TokenType {
        @Override
        public long measure(Scope token) {
            return token.token().isEmpty() ? Scope.NO_NUMBER : token.token().length();
        }

        /** Returns the first letter of a string that the samples do not have in such a place. */
        OptionalInt newLetterIn(String text) {
            return IntStream.range(0, text.length())
                    .filter(at -> (at == 0 ? initials : letters).indexOf(text.charAt(at)) < 0
                            && uniqueLetters.indexOf(text.charAt(at)) < 0)
                    // A number that is 0 starts with a 0.
                    .filter(at -> !text.equals("0") || !letters.contains("0"))
                    .map(text::charAt)
                    .findFirst();
        }

        Word withOtherLetters() {
            return new Word(letters + ofSameKinds(letters), initials + ofSameKinds(initials), uniqueLetters, others);
        }

        private String ofSameKinds(String known) {
            Set<Integer> kinds = known.chars().map(Character::getType).boxed().collect(toSet());
            return others.values()
                    .chars()
                    .filter(letter -> kinds.contains(Character.getType(letter)))
                    .mapToObj(Character::toString)
                    .collect(joining());
        }
    }

    /**
     * Letters or words that no sample has.
     *
     * @param doubt how unlikely they are to be legal, on the scale of {@link DoubtWeights}
     */
    record Others<T>(T values, double doubt) {}

    /**
     * One of a few fixed words, measured by its index among them. Each of the other words has the index after the last.
     *
     * @param others the further words that the reference's source has
     */
    record Enumerated(List<String> words, List<String> others) implements TokenType {
        Enumerated(List<String> words) {
            this(words, List.of());
        }

        Enumerated withOtherWords() {
            return new Enumerated(Stream.concat(words.stream(), others.stream()).toList());
        }

        @Override
        public long measure(Scope token) {
            return words.contains(token.token())
                    ? words.indexOf(token.token())
                    : others.contains(token.token()) ? words.size() : Scope.NO_NUMBER;
        }
    }
}
