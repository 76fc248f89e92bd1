package dev.solverkit.inputs.shape;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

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

        private static int decimalsOf(String token) {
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

    /**
     * Infers a field's type from its tokens.
     *
     * @param groups the same tokens, as {@link Columns#groups} splits them
     * @param isAlone whether the field is the only one on its line
     */
    static TokenType of(List<Scope> column, List<List<Scope>> groups, boolean isAlone) {
        int longest =
                column.stream().mapToInt(token -> token.token().length()).max().orElseThrow();
        boolean hasManyLengths = hasManyLengths(column);
        boolean hasLength = isLengthGiven(column, 1) || (hasManyLengths && isLengthGiven(column, 2));
        if (column.stream().allMatch(token -> token.number() != Scope.NO_NUMBER)) {
            boolean areBits = column.stream().allMatch(token -> token.token().matches("[01]+"))
                    && column.stream()
                            .anyMatch(token -> token.token().matches("1.*1.*")
                                    && token.token().length() > 3);

            boolean isString = (hasLength && hasManyLengths) || (isAlone && (areBits || (hasLength && longest > 2)));
            if (!isString) {
                return WHOLE;
            }
        } else if (column.stream().allMatch(token -> Decimal.decimalsOf(token.token()) >= 0)) {
            Decimal decimal = new Decimal(column.stream()
                    .mapToInt(token -> Decimal.decimalsOf(token.token()))
                    .max()
                    .orElseThrow());
            if (decimal.digits() > 0 && column.stream().allMatch(token -> decimal.measure(token) != Scope.NO_NUMBER)) {
                return decimal;
            }
        }
        long different = column.stream().map(Scope::token).distinct().count();
        // Tokens such as 12:30 or e4 have a structure that random letters would break.
        boolean isFormatted = column.size() > 1
                && column.stream()
                                .map(token -> token.token()
                                        .replaceAll("\\d+", "0")
                                        .replaceAll("\\p{L}+", "a")
                                        .replace('-', '+'))
                                .distinct()
                                .count()
                        == 1
                && column.stream()
                        .allMatch(token -> token.token().matches(".*\\d.*")
                                && !token.token().matches("-?\\d+"));
        boolean isEnumerated = isFormatted
                || ((longest > 1 || different == 1) && !hasLength && different <= 12 && 2 * different <= column.size())
                || column.stream()
                        .anyMatch(token ->
                                token.token().chars().anyMatch(letter -> Character.isSurrogate((char) letter)));
        return isEnumerated ? Enumerated.of(column) : word(column, groups, hasLength);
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

    private static Word word(List<Scope> column, List<List<Scope>> groups, boolean hasLength) {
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
        return new Word(widest, letters.length(), isNumber ? widest.substring(1) : widest, kept);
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
