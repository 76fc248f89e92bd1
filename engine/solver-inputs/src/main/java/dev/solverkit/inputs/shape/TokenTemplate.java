package dev.solverkit.inputs.shape;

import static java.util.stream.Collectors.joining;

import dev.solverkit.inputs.reads.ReadValues;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A token of several pieces that keep their places, such as {@code 12:30}, {@code e4} or {@code 3/4}. Each piece is a number, some
 * letters or punctuation. All such tokens have the measure 0.
 */
record TokenTemplate(List<Piece> pieces) implements TokenType {
    private static final Pattern PIECE = Pattern.compile("\\d+|[a-zA-Z]+|[^\\da-zA-Z]+");
    private static final int MAX_DIGITS = 17;
    private static final int MAX_PIECES = 12;
    private static final List<String> FILES = List.of("a", "b", "c", "d", "e", "f", "g", "h");
    private static final int LAST_HOUR = 23;
    private static final int LAST_MINUTE = 59;

    sealed interface Piece {}

    /** A whole number, padded with zeros to a width. */
    record Digits(long min, long max, int width) implements Piece {
        String text(long value) {
            return "0".repeat(Math.max(0, width - String.valueOf(value).length())) + value;
        }
    }

    /** Letters or punctuation, which is one of a few texts. */
    record Choice(List<String> texts) implements Piece {}

    /** Returns the template of some tokens, if they have the same kinds of piece and one of those is a number. */
    static Optional<TokenTemplate> of(List<String> tokens) {
        List<List<String>> split = tokens.stream().map(TokenTemplate::split).toList();
        int count = split.get(0).size();
        if (count < 2 || count > MAX_PIECES || split.stream().anyMatch(own -> own.size() != count)) {
            return Optional.empty();
        }
        List<Piece> pieces = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            int place = index;
            List<String> texts = split.stream()
                    .map(own -> own.get(place))
                    .distinct()
                    .sorted()
                    .toList();
            if (texts.stream().allMatch(TokenTemplate::isNumber)) {
                LongSummaryStatistics values =
                        texts.stream().mapToLong(Long::parseLong).summaryStatistics();
                boolean isPadded = texts.stream().anyMatch(text -> text.matches("0.+"))
                        || (count > 2 && texts.stream().allMatch(text -> text.length() == 2));
                pieces.add(new Digits(
                        values.getMin(),
                        values.getMax(),
                        isPadded ? texts.stream().mapToInt(String::length).min().orElseThrow() : 1));
            } else if (texts.stream().noneMatch(text -> text.matches("\\d+"))) {
                pieces.add(new Choice(texts));
            } else {
                return Optional.empty();
            }
        }
        return Optional.of(new TokenTemplate(pieces))
                .filter(any -> pieces.stream().anyMatch(Digits.class::isInstance));
    }

    @Override
    public long measure(Scope token) {
        List<String> own = split(token.token());
        return own.size() == pieces.size()
                        && IntStream.range(0, own.size())
                                .allMatch(at -> pieces.get(at) instanceof Digits digits
                                        ? isNumber(own.get(at))
                                                && digits.text(Long.parseLong(own.get(at)))
                                                        .equals(own.get(at))
                                        : !isNumber(own.get(at)))
                ? 0
                : Scope.NO_NUMBER;
    }

    /** Tells whether each piece of a token that has this template is within what the template has. */
    boolean covers(String token) {
        List<String> own = split(token);
        return IntStream.range(0, own.size())
                .allMatch(at -> pieces.get(at) instanceof Digits digits
                        ? Long.parseLong(own.get(at)) >= digits.min() && Long.parseLong(own.get(at)) <= digits.max()
                        : ((Choice) pieces.get(at)).texts().contains(own.get(at)));
    }

    /** Returns a template with all chess squares or all times of day, or else with a few more numbers. */
    TokenTemplate widened() {
        if (pieces.size() == 2
                && pieces.get(0) instanceof Choice files
                && FILES.containsAll(files.texts())
                && pieces.get(1) instanceof Digits ranks
                && ranks.min() > 0
                && ranks.max() <= FILES.size()) {
            return new TokenTemplate(List.of(new Choice(FILES), new Digits(1, FILES.size(), 1)));
        }
        boolean isClock = pieces.size() > 2 && pieces.get(1).equals(new Choice(List.of(":")));
        return new TokenTemplate(IntStream.range(0, pieces.size())
                .mapToObj(at -> pieces.get(at) instanceof Digits digits
                        ? new Digits(
                                Math.min(digits.min(), isClock ? 0 : 1),
                                Math.max(digits.max(), !isClock ? digits.max() + 1 : at == 0 ? LAST_HOUR : LAST_MINUTE),
                                digits.width())
                        : pieces.get(at))
                .toList());
    }

    String draw(ReadValues reads) {
        return pieces.stream()
                .map(piece -> piece instanceof Digits digits
                        ? digits.text(reads.any(digits.min(), digits.max()))
                        : ((Choice) piece).texts().get((int)
                                reads.any(0, ((Choice) piece).texts().size() - 1L)))
                .collect(joining());
    }

    /** Returns a text such as "[00 to 23]:[00 to 59]". */
    String describe() {
        return pieces.stream()
                .map(piece -> piece instanceof Digits digits
                        ? "[" + digits.text(digits.min()) + " to " + digits.text(digits.max()) + "]"
                        : ((Choice) piece).texts().size() == 1
                                ? ((Choice) piece).texts().get(0)
                                : "[" + String.join(" or ", ((Choice) piece).texts()) + "]")
                .collect(joining());
    }

    private static boolean isNumber(String text) {
        return text.length() <= MAX_DIGITS && text.matches("\\d+");
    }

    private static List<String> split(String token) {
        return PIECE.matcher(token).results().map(MatchResult::group).toList();
    }
}
