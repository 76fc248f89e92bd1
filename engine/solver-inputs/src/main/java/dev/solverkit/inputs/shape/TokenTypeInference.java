package dev.solverkit.inputs.shape;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Infers the {@link TokenType} of a field from its tokens in the tests. */
final class TokenTypeInference {
    private static final int MAX_FIXED_WORDS = 12;

    private static final int MAX_STATED_WORDS = 60;

    private TokenTypeInference() {}

    /**
     * Infers a field's type from its tokens.
     *
     * @param groups the same tokens, as {@link Columns#groups} splits them
     * @param isAlone whether the field is the only one on its line
     * @param sourceWords the strings and characters that the reference's source has in quotes
     */
    static TokenType infer(List<Scope> column, List<List<Scope>> groups, boolean isAlone, Set<String> sourceWords) {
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
        List<String> different = tokens(column).distinct().sorted().toList();
        Optional<TokenTemplate> template = hasLength ? Optional.empty() : TokenTemplate.of(different);
        // Letters are drawn one char at a time, which would break a surrogate pair or an escaped byte.
        boolean hasSurrogates =
                tokens(column).flatMapToInt(String::chars).anyMatch(letter -> Character.isSurrogate((char) letter));
        if (template.isPresent()) {
            return template.get();
        } else if (hasSurrogates || (!hasLength && areFixedWords(different, column.size(), sourceWords))) {
            return new TokenType.Enumerated(different, similarWords(different, sourceWords));
        }
        return word(column, groups, hasLength, sourceWords);
    }

    /** Adds the type that a statement gives a field, if it gives one. Returns false if a sample contradicts that type. */
    static boolean addStated(
            int id, String name, StatedLayout.Texts texts, Columns columns, Map<Integer, TokenType> types) {
        List<Scope> column = columns.of(id);
        List<String> words = texts.words().get(name);
        String letters = texts.letters().get(name);
        if (words == null && letters == null) {
            return true;
        } else if (column.isEmpty()
                || columns.all(Part.Loop.class).stream()
                        .anyMatch(loop -> loop.count().fields().contains(id))) {
            return false;
        } else if (words != null) {
            // A long list, such as all the times of a day, is shown and drawn piece by piece.
            types.put(
                    id,
                    TokenTemplate.of(words)
                            .filter(any -> words.size() > MAX_STATED_WORDS)
                            .map(TokenType.class::cast)
                            .orElse(new TokenType.Enumerated(words)));
            return tokens(column).allMatch(words::contains);
        }
        TokenType.Word seen = word(column, columns.groups(id), isLengthGiven(column, 1), Set.of());
        String stated = requireNonNull(letters);
        String free =
                lettersOf(stated.chars().filter(letter -> seen.uniqueLetters().indexOf(letter) < 0));
        boolean forbidsLeadingZero = texts.withoutLeadingZero().contains(name);
        String initials = forbidsLeadingZero ? free.replace("0", "") : free;
        types.put(
                id,
                initials.isEmpty()
                        ? seen
                        : new TokenType.Word(
                                free, initials, seen.uniqueLetters(), new TokenType.Others<>("", DoubtWeights.NEVER)));
        return tokens(column).flatMapToInt(String::chars).allMatch(letter -> stated.indexOf(letter) >= 0)
                && !(forbidsLeadingZero && tokens(column).anyMatch(token -> token.matches("0.+")));
    }

    /** Tells words such as Monday from strings that the problem may fill with any letters. */
    private static boolean areFixedWords(List<String> different, int tokens, Set<String> sourceWords) {
        boolean areLong = different.stream().anyMatch(word -> word.length() > 1);
        long quoted = different.stream()
                .filter(word -> word.length() > 1 && sourceWords.contains(word))
                .count();
        boolean areRepeated = (areLong || different.size() == 1)
                && 2 * different.size() <= tokens
                && different.size() <= MAX_FIXED_WORDS;
        boolean areNames = different.stream().allMatch(word -> word.matches("[A-Z][a-z]{2,}"));
        boolean hasNumbersAndWords = different.stream().anyMatch(word -> word.matches("-?\\d+"))
                && different.stream().anyMatch(word -> word.matches("\\D+"));
        return different.contains("")
                || hasNumbersAndWords
                || 2 * quoted >= different.size()
                || areRepeated
                || areNames;
    }

    /** Returns the source's other words that look like those of the samples, if the source has some of the samples' words too. */
    private static List<String> similarWords(List<String> words, Set<String> sourceWords) {
        Set<String> looks = words.stream().map(TokenTypeInference::lookOf).collect(toSet());
        return Collections.disjoint(words, sourceWords)
                ? List.of()
                : sourceWords.stream()
                        .filter(word -> !words.contains(word) && looks.contains(lookOf(word)))
                        .sorted()
                        .toList();
    }

    /** Gives Monday and Friday the same text, and another to YES, to add and to the letter A. */
    private static String lookOf(String word) {
        return word.replaceAll("[a-z]{2,}", "aa")
                .replaceAll("[A-Z]{2,}", "AA")
                .replaceAll("[a-z]", "a")
                .replaceAll("[A-Z]", "A")
                .replaceAll("\\d+", "0");
    }

    /** Tells whether tokens that could be numbers are more likely strings: bits such as 1011, or digits of a stated length. */
    private static boolean areDigitStrings(List<Scope> column, boolean hasLength, boolean isAlone) {
        boolean areBits = tokens(column).allMatch(token -> token.matches("[01]+"))
                && tokens(column).anyMatch(token -> token.matches("1.*1.*") && token.length() > 3);
        return (hasLength && hasManyLengths(column)) || (isAlone && (areBits || (hasLength && longest(column) > 2)));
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

    private static TokenType.Word word(
            List<Scope> column, List<List<Scope>> groups, boolean hasLength, Set<String> sourceWords) {
        String all =
                lettersOf(column.stream().flatMapToInt(token -> token.token().chars()));
        String uniqueLetters = lettersOf(all.chars()
                .filter(letter -> (all.length() <= 8 || !Character.isLetterOrDigit(letter))
                        && (groups.size() > 2 || !Character.isLowerCase(letter)))
                .filter(letter -> groups.stream()
                        .allMatch(group -> group.stream()
                                        .flatMapToInt(token -> token.token().chars())
                                        .filter(own -> own == letter)
                                        .count()
                                == 1))
                .filter(letter -> groups.size() > 1 || Character.isUpperCase(letter)));
        // A mark such as the colon of 2A:13 occurs once in a string of any length.
        String marks =
                column.size() == groups.size() && column.size() > 1 ? uniqueLetters.replaceAll("\\P{Punct}", "") : "";
        String kept = uniqueLetters.length() == all.length() ? "" : hasLength ? uniqueLetters : marks;
        String letters = lettersOf(all.chars().filter(letter -> kept.indexOf(letter) < 0));
        String first = lettersOf(tokens(column).mapToInt(token -> token.charAt(0)));
        String rest =
                lettersOf(tokens(column).flatMapToInt(token -> token.chars().skip(1)));
        TokenType.Others<String> others =
                otherLetters(all, tokens(column).mapToLong(String::length).sum(), sourceWords);
        if (first.matches("[A-Z]+") && rest.matches("[a-z]+")) {
            return new TokenType.Word(rest, first, "", others);
        }
        boolean isNumber = letters.matches("0\\d{2,}") && tokens(column).noneMatch(token -> token.matches("0.+"));
        return new TokenType.Word(letters, isNumber ? letters.substring(1) : letters, kept, others);
    }

    /**
     * Returns the letters that the source compares with, such as the D beside L, R and U. Without such letters, returns the rest of each
     * alphabet that the samples use. That is doubtful if the samples repeat a few letters many times.
     */
    private static TokenType.Others<String> otherLetters(String seen, long total, Set<String> sourceWords) {
        String rest = lettersOf(Stream.of("az", "AZ", "09")
                .map(ends -> lettersOf(IntStream.rangeClosed(ends.charAt(0), ends.charAt(1))))
                .filter(alphabet -> alphabet.chars().anyMatch(letter -> seen.indexOf(letter) >= 0))
                .flatMapToInt(String::chars)
                .filter(letter -> seen.indexOf(letter) < 0));
        IntPredicate isQuoted = letter -> sourceWords.contains(Character.toString(letter));
        // A source that quotes a or 0 more often computes with them.
        long quoted = seen.chars()
                .filter(isQuoted)
                .filter(letter -> "aAzZ09".indexOf(letter) < 0)
                .count();
        if (quoted > 0 && 2 * seen.chars().filter(isQuoted).count() > seen.length()) {
            return new TokenType.Others<>(lettersOf(rest.chars().filter(isQuoted)), DoubtWeights.QUOTED_IN_SOURCE);
        }
        return new TokenType.Others<>(rest, DoubtWeights.ofOtherLetters(seen, total));
    }

    private static String lettersOf(IntStream letters) {
        BitSet set = new BitSet();
        letters.forEach(set::set);
        return set.stream().mapToObj(Character::toString).collect(joining());
    }
}
