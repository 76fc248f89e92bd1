package dev.solverkit.harden.code;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A place where a source reads or checks an integer, and states its bounds.
 *
 * @param name the source's name for the number, if it has one
 * @param value the expression whose value is the number, or a list of numbers
 */
public record BoundedRead(int line, Optional<String> name, Span min, Span max, Span value) {
    /**
     * The offsets of an expression in the source.
     *
     * @param step what to add to an exclusive bound to make it inclusive
     */
    record Span(int start, int end, int step) {
        static Span of(TokenizedSource code, int from, int to, int step) {
            return new Span(code.token(from).start(), code.token(to - 1).end(), step);
        }
    }

    /**
     * The index of the lower bound among the arguments, for the reads of testlib, of Kattis's and BAPC's headers, and
     * of a solver's {@code Input}.
     */
    private static final Map<String, Integer> CALLS = Map.ofEntries(
            Map.entry("readInt", 0),
            Map.entry("readInteger", 0),
            Map.entry("readLong", 0),
            Map.entry("Int", 0),
            Map.entry("readInts", 1),
            Map.entry("readIntegers", 1),
            Map.entry("readLongs", 1),
            Map.entry("SpacedInts", 1),
            Map.entry("read_integer", 1),
            Map.entry("read_integers", 2),
            Map.entry("nextInt", 1),
            Map.entry("nextLong", 1));

    public static List<BoundedRead> in(TokenizedSource code) {
        return IntStream.range(0, code.size())
                .filter(at -> !code.token(at).inMacro())
                .mapToObj(at -> code.syntax() == Syntax.PYTHON ? assertion(code, at) : call(code, at))
                .flatMap(Optional::stream)
                .toList();
    }

    private static Optional<BoundedRead> call(TokenizedSource code, int at) {
        Integer lower = CALLS.get(code.word(at));
        if (lower == null
                || !code.word(at + 1).equals("(")
                || (code.is(at - 1, Token.Kind.WORD) && !code.word(at - 1).equals("return"))) {
            return Optional.empty();
        }
        int close = code.partner(at + 1);
        List<Span> arguments = new ArrayList<>();
        for (int next = at + 2; next < close && code.expressionEnd(next) > next; next = code.expressionEnd(next) + 1) {
            arguments.add(Span.of(code, next, code.expressionEnd(next), 0));
        }
        if (arguments.size() < lower + 2) {
            return Optional.empty();
        }
        int first = code.word(at - 1).matches("\\.|->|::") && at >= 2 ? at - 2 : at;
        Optional<String> name = arguments.stream()
                .map(argument -> code.text().substring(argument.start(), argument.end()))
                .filter(text -> text.matches("\".+\""))
                .findFirst()
                .map(quoted -> quoted.substring(1, quoted.length() - 1))
                .or(() -> assignedTo(code, first));
        return Optional.of(new BoundedRead(
                code.token(at).line(),
                name,
                arguments.get(lower),
                arguments.get(lower + 1),
                Span.of(code, first, close + 1, 0)));
    }

    private static Optional<String> assignedTo(TokenizedSource code, int value) {
        if (value < 2 || !code.word(value - 1).equals("=")) {
            return Optional.empty();
        }
        int first = value - 2;
        while (code.word(first).equals("]") && code.partner(first) > 0) {
            first = code.partner(first) - 1;
        }
        return Optional.of(code.text(first, value - 1));
    }

    /** Recognises Python's {@code assert 1 <= n <= 100}. */
    private static Optional<BoundedRead> assertion(TokenizedSource code, int at) {
        if (!code.word(at).equals("assert")) {
            return Optional.empty();
        }
        int from = code.word(at + 1).equals("(")
                        && code.word(code.partner(at + 1) + 1).matches("[,\n]")
                ? at + 2
                : at + 1;
        int end = code.expressionEnd(from);
        List<Integer> signs = IntStream.range(from, end)
                .filter(next -> code.word(next).matches("<=?") && code.parent(next) == code.parent(from))
                .boxed()
                .toList();
        if (signs.size() != 2 || code.has(from, end, Set.of("and", "or", "not", "if"))) {
            return Optional.empty();
        }
        int low = signs.get(0);
        int high = signs.get(1);
        return Optional.of(new BoundedRead(
                code.token(at).line(),
                Optional.of(code.text(low + 1, high)),
                Span.of(code, from, low, code.word(low).equals("<") ? 1 : 0),
                Span.of(code, high + 1, end, code.word(high).equals("<") ? -1 : 0),
                Span.of(code, low + 1, high, 0)));
    }
}
