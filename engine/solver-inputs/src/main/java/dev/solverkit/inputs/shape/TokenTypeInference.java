package dev.solverkit.inputs.shape;

import static java.util.stream.Collectors.joining;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Infers the {@link TokenType} of a field from its tokens in the tests. */
final class TokenTypeInference {
    private static final int MAX_FIXED_WORDS = 12;

    private TokenTypeInference() {}

    /**
     * Infers a field's type from its tokens.
     *
     * @param groups the same tokens, as {@link Columns#groups} splits them
     * @param isAlone whether the field is the only one on its line
     */
    static TokenType infer(List<Scope> column, List<List<Scope>> groups, boolean isAlone) {
        boolean hasLength = isLengthGiven(column, 1) || (hasManyLengths(column) && isLengthGiven(column, 2));
        if (column.stream().allMatch(token -> token.number() != Scope.NO_NUMBER)) {
            if (!areDigitStrings(column, hasLength, isAlone)) {
                return TokenType.WHOLE;
            }
        } else if (column.stream().allMatch(token -> TokenType.Decimal.decimalsOf(token.token()) >= 0)) {
            TokenType.Decimal decimal = new TokenType.Decimal(
                    tokens(column).mapToInt(TokenType.Decimal::decimalsOf).max().orElseThrow());
            if (decimal.digits() > 0 && column.stream().allMatch(token -> decimal.measure(token) != Scope.NO_NUMBER)) {
                return decimal;
            }
        }
        long different = tokens(column).distinct().count();
        boolean areFewWords = (longest(column) > 1 || different == 1)
                && !hasLength
                && different <= MAX_FIXED_WORDS
                && 2 * different <= column.size();
        // Letters are drawn one char at a time, which would break a surrogate pair or an escaped byte.
        boolean hasSurrogates =
                tokens(column).flatMapToInt(String::chars).anyMatch(letter -> Character.isSurrogate((char) letter));
        return areFewWords || hasSurrogates || shareAFormat(column)
                ? TokenType.Enumerated.of(column)
                : word(column, groups, hasLength);
    }

    /** Tells whether tokens that could be numbers are more likely strings: bits such as 1011, or digits of a stated length. */
    private static boolean areDigitStrings(List<Scope> column, boolean hasLength, boolean isAlone) {
        boolean areBits = tokens(column).allMatch(token -> token.matches("[01]+"))
                && tokens(column).anyMatch(token -> token.matches("1.*1.*") && token.length() > 3);
        return (hasLength && hasManyLengths(column)) || (isAlone && (areBits || (hasLength && longest(column) > 2)));
    }

    /** Tells whether tokens such as 12:30 or e4 share a structure that random letters would break. */
    private static boolean shareAFormat(List<Scope> column) {
        Stream<String> formats = tokens(column)
                .map(token ->
                        token.replaceAll("\\d+", "0").replaceAll("\\p{L}+", "a").replace('-', '+'));
        return column.size() > 1
                && formats.distinct().count() == 1
                && tokens(column).allMatch(token -> token.matches(".*\\d.*") && !token.matches("-?\\d+"));
    }

    private static int longest(List<Scope> column) {
        return tokens(column).mapToInt(String::length).max().orElseThrow();
    }

    private static Stream<String> tokens(List<Scope> column) {
        return column.stream().map(Scope::token);
    }

    /** Tells whether the lengths of tokens vary so much, or so often, that no number would give them all by chance. */
    static boolean hasManyLengths(List<Scope> column) {
        long lengths =
                column.stream().map(token -> token.token().length()).distinct().count();
        return lengths > 2 || (lengths == 2 && column.size() >= 12);
    }

    /** Tells whether the length of each token is a multiple of one earlier number. */
    private static boolean isLengthGiven(List<Scope> column, int factor) {
        return column.get(0).visible().stream()
                .anyMatch(field -> field >= 0
                        && column.stream()
                                .allMatch(token -> token.of(field).number() >= 0
                                        && factor * token.of(field).number()
                                                == token.token().length()));
    }

    private static TokenType.Word word(List<Scope> column, List<List<Scope>> groups, boolean hasLength) {
        String all =
                lettersOf(column.stream().flatMapToInt(token -> token.token().chars()));
        String uniqueLetters = lettersOf(all.chars()
                .filter(letter -> all.length() <= 8 && (groups.size() > 2 || !Character.isLowerCase(letter)))
                .filter(letter -> groups.stream()
                        .allMatch(group -> group.stream()
                                        .flatMapToInt(token -> token.token().chars())
                                        .filter(own -> own == letter)
                                        .count()
                                == 1))
                .filter(letter -> groups.size() > 1 || Character.isUpperCase(letter)));
        String kept = uniqueLetters.length() < all.length() && hasLength ? uniqueLetters : "";
        String letters = lettersOf(all.chars().filter(letter -> kept.indexOf(letter) < 0));
        boolean isNumber = letters.matches("0\\d{2,}")
                && column.stream().noneMatch(token -> token.token().matches("0.+"));
        String widest = letters
                + (column.stream().mapToLong(token -> token.token().length()).sum() < 8L * letters.length()
                        ? restOfAlphabets(letters)
                        : "");
        return new TokenType.Word(widest, letters.length(), isNumber ? widest.substring(1) : widest, kept);
    }

    /** Returns the missing letters of each alphabet (a-z, A-Z, 0-9) of which at least six were seen. */
    private static String restOfAlphabets(String seen) {
        return lettersOf(Stream.of("az", "AZ", "09")
                .filter(ends -> seen.chars()
                                .filter(letter -> letter >= ends.charAt(0) && letter <= ends.charAt(1))
                                .count()
                        >= 6)
                .flatMapToInt(ends -> IntStream.rangeClosed(ends.charAt(0), ends.charAt(1)))
                .filter(letter -> seen.indexOf(letter) < 0));
    }

    private static String lettersOf(IntStream letters) {
        BitSet set = new BitSet();
        letters.forEach(set::set);
        return set.stream().mapToObj(Character::toString).collect(joining());
    }
}
