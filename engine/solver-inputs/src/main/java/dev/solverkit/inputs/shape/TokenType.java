package dev.solverkit.inputs.shape;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What kind of token a field holds. Each has one number as its measure, which is what bounds apply to. */
sealed interface TokenType {
    TokenType WHOLE = new Whole();
    TokenType EMPTY_LINE = new Listed(List.of(""));

    /** Returns {@link Scope#NO_NUMBER} for a token of another kind. */
    long measure(Scope token);

    /** A whole number. */
    record Whole() implements TokenType {
        @Override
        public long measure(Scope token) {
            return token.number();
        }
    }

    /** A number with up to so many decimals, measured in units of the last. */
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
     * @param usual how many of the letters, from the first, the tests have had
     * @param initials the letters with which it may start, since a long number has no leading zero
     * @param once the letters that a grid or a string has exactly once, such as its start
     */
    record Word(String letters, int usual, String initials, String once) implements TokenType {
        @Override
        public long measure(Scope token) {
            String text = token.token();
            return !text.isEmpty()
                            && (text.length() == 1 || (initials + once).indexOf(text.charAt(0)) >= 0)
                            && text.chars()
                                    .allMatch(letter -> letters.indexOf(letter) >= 0 || once.indexOf(letter) >= 0)
                    ? text.length()
                    : Scope.NO_NUMBER;
        }
    }

    /** One of a few words, measured by its position among them. */
    record Listed(List<String> words) implements TokenType {
        static Listed of(List<Scope> column) {
            return new Listed(
                    column.stream().map(Scope::token).distinct().sorted().toList());
        }

        @Override
        public long measure(Scope token) {
            return words.contains(token.token()) ? words.indexOf(token.token()) : Scope.NO_NUMBER;
        }
    }

    /**
     * Tells from its tokens what a field is.
     *
     * @param groups the same tokens, by the run of their loop
     * @param isAlone whether it is the only field of its line
     */
    static TokenType of(List<Scope> column, List<List<Scope>> groups, boolean isAlone) {
        int longest =
                column.stream().mapToInt(token -> token.token().length()).max().orElseThrow();
        boolean hasLength = column.get(0).visible().stream()
                .anyMatch(field -> field >= 0
                        && column.stream()
                                .allMatch(token -> token.of(field).number()
                                        == token.token().length()));
        if (column.stream().allMatch(token -> token.number() != Scope.NO_NUMBER)) {
            boolean areBits = column.stream().allMatch(token -> token.token().matches("[01]+"))
                    && column.stream()
                            .anyMatch(token -> token.token().matches("1.*1.*")
                                    && token.token().length() > 3);
            if (!isAlone || !(areBits || (hasLength && longest > 2))) {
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
        // Such as a time or a square on a board, which random characters would not be.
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
        boolean isListed = isFormatted
                || ((longest > 1 || different == 1) && !hasLength && different <= 12 && 2 * different <= column.size())
                || column.stream()
                        .anyMatch(token ->
                                token.token().chars().anyMatch(letter -> Character.isSurrogate((char) letter)));
        return isListed ? Listed.of(column) : word(column, groups, hasLength);
    }

    private static Word word(List<Scope> column, List<List<Scope>> groups, boolean hasLength) {
        String all =
                lettersOf(column.stream().flatMapToInt(token -> token.token().chars()));
        String once = lettersOf(all.chars()
                .filter(letter -> all.length() <= 8 && (groups.size() > 2 || !Character.isLowerCase(letter)))
                .filter(letter -> groups.stream()
                        .allMatch(group -> group.stream()
                                        .flatMapToInt(token -> token.token().chars())
                                        .filter(own -> own == letter)
                                        .count()
                                == 1))
                .filter(letter -> groups.size() > 1 || Character.isUpperCase(letter)));
        String kept = once.length() < all.length() && hasLength ? once : "";
        String letters = lettersOf(all.chars().filter(letter -> kept.indexOf(letter) < 0));
        boolean isNumber = letters.matches("0\\d{2,}")
                && column.stream().noneMatch(token -> token.token().matches("0.+"));
        String widest = letters
                + (column.stream().mapToLong(token -> token.token().length()).sum() < 8L * letters.length()
                        ? restOfAlphabets(letters)
                        : "");
        return new Word(widest, letters.length(), isNumber ? widest.substring(1) : widest, kept);
    }

    /** Six letters of one alphabet stand for all of it. */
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
