package dev.solverkit.inputs.bounds;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The tokens of some bounds, and a position among them. */
final class Tokens {
    static final Set<String> SIGNS = Set.of("<=", "<", ">=", ">", "=", "!=");

    private static final int MAX_TOKENS = 2000;
    /** The x_1 of a statement has the name x1. */
    private static final Pattern SUBSCRIPT = Pattern.compile("\\b([a-zA-Z]+)_([a-zA-Z\\d]+)");

    /** Printable ASCII with no space, double quote or backslash. */
    private static final Pattern QUOTED = Pattern.compile("(?<!\\d)([\"'])([!#-\\[\\]-~]+?)\\1");

    private final List<String> tokens;
    /** The texts that stood in quotes. Among the tokens, each is replaced by "quoted" and its index in this list. */
    private final List<String> texts = new ArrayList<>();

    private int position;

    /** Takes the names of the input's fields. */
    Tokens(String text, Set<String> names) {
        String coded = QUOTED.matcher(text).replaceAll(quoted -> {
            texts.add(quoted.group(2));
            return " quoted " + (texts.size() - 1) + " ";
        });
        String joined = SUBSCRIPT
                .matcher(coded)
                .replaceAll(name -> names.contains(name.group(1) + name.group(2)) ? "$1$2" : "$0");
        tokens = Notation.tokens(joined).stream()
                .flatMap(token -> asNames(token, names))
                .toList();
        if (tokens.size() > MAX_TOKENS) {
            throw new BoundsException("they have more than " + MAX_TOKENS + " symbols");
        }
    }

    /** Returns an empty string at the end. */
    String peek() {
        return peek(0);
    }

    /** Returns the token at a distance from the next one, or an empty string if there is none. */
    String peek(int distance) {
        int index = position + distance;
        return index >= 0 && index < tokens.size() ? tokens.get(index) : "";
    }

    boolean skip(String... choices) {
        boolean isNext = List.of(choices).contains(peek());
        position += isNext ? 1 : 0;
        return isNext;
    }

    /** Skips a closing sign, which has to follow a formula, and returns the formula. */
    Formula before(String closing, Formula inner) {
        if (!skip(closing)) {
            throw unexpected(closing);
        }
        return inner;
    }

    String quotedText() {
        int index = skip("quoted") && peek().matches("\\d{1,4}") ? Integer.parseInt(peek()) : texts.size();
        if (index >= texts.size()) {
            throw unexpected("a text in quotes, with no space");
        }
        position++;
        return texts.get(index);
    }

    BoundsException unexpected(String expected) {
        String before = String.join(" ", tokens.subList(Math.max(0, position - 4), position));
        return new BoundsException("expected " + expected + (before.isEmpty() ? "" : " after \"" + before + "\"")
                + ", but found " + (peek().isEmpty() ? "the end" : "\"" + peek() + "\""));
    }

    String take() {
        return tokens.get(position++);
    }

    void advance(int count) {
        position += count;
    }

    /** Splits a product with no sign, such as NM, into its names, and drops the index of a name such as Ai. Other words get lower case. */
    private static Stream<String> asNames(String token, Set<String> names) {
        Optional<String> whole = nameOf(token, names);
        if (whole.isEmpty() && token.length() == 2) {
            List<Optional<String>> letters = Stream.of(
                            token.replaceFirst("(?<=^[a-zA-Z])[ij]$", "").split(""))
                    .map(letter -> nameOf(letter, names))
                    .toList();
            if (letters.stream().allMatch(Optional::isPresent)) {
                return letters.stream().flatMap(Optional::stream);
            }
        }
        return Stream.of(whole.orElse(token.toLowerCase(Locale.ROOT)));
    }

    private static Optional<String> nameOf(String word, Set<String> names) {
        return names.contains(word)
                ? Optional.of(word)
                : names.stream().filter(word::equalsIgnoreCase).findFirst();
    }
}
