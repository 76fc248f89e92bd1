package dev.solverkit.inputs.shape;

import dev.solverkit.inputs.shrink.TokenLines;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Turns the outline of a {@link Shape} into a {@link FlatLayout}. A loop whose count is the same in all tests is
 * unrolled, and a loop over rows of numbers becomes a table. Any other loop, such as one over the rows of a matrix of
 * varying width, has no flat form. Each {@code add} method tells whether its part has one.
 */
final class LayoutFlattener {
    /** A line that always has this many numbers or fewer holds separate values, such as {@code l r}, and no array. */
    private static final int MAX_SEPARATE_VALUES = 2;

    private static final int MAX_DIGITS = 18;

    private final Shape shape;
    private final List<FlatLayout.Item> items = new ArrayList<>();

    /** For each field that has become a scalar, its index among the scalars. */
    private final Map<Integer, Integer> scalarOfField = new HashMap<>();

    private int scalars;

    private LayoutFlattener(Shape shape) {
        this.shape = shape;
    }

    static Optional<FlatLayout> flatten(Shape shape) {
        Scope constants = Scope.EMPTY;
        for (Map.Entry<Integer, Long> constant : shape.layout().constants().entrySet()) {
            constants = constants.with(constant.getKey(), constant.getValue());
        }
        LayoutFlattener flattener = new LayoutFlattener(shape);
        if (!shape.layout().lists().isEmpty() || !flattener.addAll(shape.outline(), constants)) {
            return Optional.empty();
        }
        List<FlatLayout.Item> items = flattener.items;
        shape.layout().terminator().stream()
                .flatMap(line -> Stream.of(line.split(" ")))
                .forEach(word -> items.add(new FlatLayout.Keyword(word)));
        boolean readsPastEnd = items.stream()
                .limit(items.size() - 1L)
                .anyMatch(item ->
                        item instanceof FlatLayout.Table table && table.length().isEmpty());
        return readsPastEnd ? Optional.empty() : Optional.of(new FlatLayout(List.copyOf(items)));
    }

    private boolean addAll(List<Part> parts, Scope constants) {
        return parts.stream().allMatch(part -> add(part, constants));
    }

    private boolean add(Part part, Scope constants) {
        if (part instanceof Part.Loop loop) {
            return addLoop(loop, constants, false);
        } else if (part instanceof Part.Line line) {
            line.fields().forEach(id -> addToken(id, constants));
            return line.array().isEmpty() || addLoop(line.array().get(), constants, true);
        }
        Part.TaggedLine tagged = (Part.TaggedLine) part;
        Collection<Part.Line> lines = tagged.lines().values();
        addToken(tagged.field(), constants);
        return lines.stream().map(line -> line.fields().size()).distinct().count() == 1
                && add(lines.iterator().next(), constants);
    }

    private boolean addLoop(Part.Loop loop, Scope constants, boolean isWithinLine) {
        long count = loop.count().in(constants);
        if (count == 0) {
            return true;
        }
        boolean isFixed = count != Scope.NO_NUMBER;
        Optional<Integer> width = commonWidth(loop.body(), constants);
        Optional<FlatLayout.Length> length = length(loop.count(), loop.body().size());
        if (width.isPresent() && (!isFixed || (isWithinLine && count > MAX_SEPARATE_VALUES && length.isPresent()))) {
            items.add(new FlatLayout.Table(length, width.get()));
            return length.isPresent() || width.get() == 1;
        }
        return isFixed
                && LongStream.range(0, count).allMatch(round -> addAll(loop.body(), constants.with(~loop.id(), round)));
    }

    private void addToken(int id, Scope constants) {
        TokenType type = shape.field(id).type();
        Bounds bounds = shape.field(id).bounds();
        Optional<Amount> length =
                bounds.isExact() ? Optional.of(bounds.atLeast().get(0)) : Optional.empty();
        long fixedLength = length.map(amount -> amount.in(constants)).orElse(Scope.NO_NUMBER);
        // Numbers from 100 to 999 after a constant 3 only look like strings of that length.
        boolean isShortNumber = fixedLength > 0
                && fixedLength <= MAX_DIGITS
                && holdsDigits(type)
                && type instanceof TokenType.Word word
                && !word.initials().contains("0");
        if (holdsNumbers(type) || isShortNumber) {
            scalarOfField.put(id, scalars++);
            items.add(new FlatLayout.Scalar());
        } else if (type instanceof TokenType.Enumerated enumerated
                && enumerated.words().size() == 1) {
            if (!type.equals(TokenType.EMPTY_LINE)) {
                items.add(new FlatLayout.Keyword(enumerated.words().get(0)));
            }
        } else {
            items.add(new FlatLayout.Text(
                    holdsDigits(type),
                    length.filter(any -> fixedLength == Scope.NO_NUMBER).flatMap(amount -> length(amount, 1))));
        }
    }

    /** Returns a multiple of a count as a length, if the count is linear in one scalar. */
    private Optional<FlatLayout.Length> length(Amount count, int multiple) {
        if (count.form() != Amount.Form.VALUE && count.form() != Amount.Form.TWICE) {
            return Optional.empty();
        }
        int factor = count.form() == Amount.Form.TWICE ? 2 : 1;
        return Optional.ofNullable(scalarOfField.get(count.field()))
                .map(scalar -> new FlatLayout.Length(scalar, multiple * factor, multiple * count.offset()));
    }

    /** Returns the number of tokens in each of some lines, if it is the same for all and the tokens are numbers. */
    private Optional<Integer> commonWidth(Collection<? extends Part> lines, Scope constants) {
        List<Optional<Integer>> widths =
                lines.stream().map(line -> width(line, constants)).distinct().toList();
        return widths.size() == 1 ? widths.get(0) : Optional.empty();
    }

    private Optional<Integer> width(Part part, Scope constants) {
        if (part instanceof Part.TaggedLine tagged && mayHoldNumbers(tagged.field())) {
            return commonWidth(tagged.lines().values(), constants).map(rest -> rest + 1);
        } else if (part instanceof Part.Line line && line.fields().stream().allMatch(this::mayHoldNumbers)) {
            long elements = line.array()
                    .map(array ->
                            mayHoldNumbers(array.row().get(0)) ? array.count().in(constants) : Scope.NO_NUMBER)
                    .orElse(0L);
            return elements < 0 ? Optional.empty() : Optional.of(line.fields().size() + (int) elements);
        }
        return Optional.empty();
    }

    /** Elements such as 101 and 1100 are taken for strings of bits. Without a leading zero they are numbers as well. */
    private boolean mayHoldNumbers(int id) {
        TokenType type = shape.field(id).type();
        return holdsNumbers(type) || holdsDigits(type);
    }

    private static boolean holdsNumbers(TokenType type) {
        return type instanceof TokenType.Enumerated enumerated
                ? enumerated.words().stream()
                        .allMatch(word -> TokenLines.number(word).isPresent())
                : type.equals(TokenType.WHOLE);
    }

    private static boolean holdsDigits(TokenType type) {
        return type instanceof TokenType.Enumerated enumerated
                ? String.join("", enumerated.words()).matches("\\d+")
                : type instanceof TokenType.Word word
                        && (word.initials() + word.letters() + word.uniqueLetters()).matches("\\d+");
    }
}
