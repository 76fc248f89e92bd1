package dev.solverkit.inputs.shrink;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Guesses the {@link Sequence}s of an input: runs of lines, tokens or letters, and the numbers that count them. It
 * knows no format, so it returns many guesses. {@code SequenceFinderTest} names an input that each kind of guess
 * serves.
 */
final class SequenceFinder {
    /** In a line with more tokens than this, only the first token can be a count. */
    private static final int MAX_HEADER = 6;

    /**
     * In an input with more lines than this, counts are sought only in the first two lines and where the width changes.
     */
    private static final int FEW_LINES = 40;

    private static final int MAX_HEADERS = 40;

    private final TokenLines input;
    private final int height;
    private final List<Sequence> found = new ArrayList<>();

    private SequenceFinder(TokenLines input) {
        this.input = input;
        height = input.lines().size();
    }

    /** Returns the counted sequences and then the uncounted ones, each group with the longest first. */
    static List<Sequence> in(TokenLines input) {
        SequenceFinder finder = new SequenceFinder(input);
        List<TokenLines.Place> counts = finder.counts();
        for (TokenLines.Place count : counts) {
            finder.addLines(count, counts);
            finder.addTokens(count);
            finder.addLetters(count);
        }
        List<Sequence> counted = finder.take();
        finder.addUncounted();
        return Stream.concat(counted.stream(), finder.take().stream()).toList();
    }

    private List<Sequence> take() {
        List<Sequence> sorted = found.stream()
                .filter(sequence -> sequence.size() > 0)
                .sorted(Comparator.comparingInt(sequence -> -sequence.size()))
                .toList();
        found.clear();
        return sorted;
    }

    private List<TokenLines.Place> counts() {
        List<TokenLines.Place> counts = new ArrayList<>();
        for (int line = 0; line < height && counts.size() < MAX_HEADERS; line++) {
            int width = input.width(line);
            boolean standsOut =
                    line < 2 || width != input.width(line - 1) && line + 1 < height && width != input.width(line + 1);
            for (int column = 0;
                    column < (width <= MAX_HEADER ? width : 1) && (standsOut || height <= FEW_LINES && width == 1);
                    column++) {
                TokenLines.Place place = new TokenLines.Place(line, column);
                if (input.count(place) > 0 && input.count(place) < Integer.MAX_VALUE) {
                    counts.add(place);
                }
            }
        }
        return counts;
    }

    /**
     * Adds the runs of lines that a number may count. A run starts just after the count, one line later, after another
     * counted run, or so that it ends the input. For a tree it has one line fewer than the count.
     */
    private void addLines(TokenLines.Place count, List<TokenLines.Place> counts) {
        int value = (int) input.count(count);
        int after = count.line() + 1;
        for (int size = value; size >= Math.max(1, value - 1); size--) {
            Set<Integer> starts = new LinkedHashSet<>(List.of(after, after + 1, height - size));
            counts.stream()
                    .filter(other -> other.line() == count.line() && !other.equals(count))
                    .forEach(other -> starts.add(after + (int) Math.min(height, input.count(other))));
            for (int start : starts) {
                if (start >= after && size <= height - start && (start + size == height || isUniform(start, size))) {
                    found.add(counted(lines(start, size, 1), count));
                    for (TokenLines.Place vertices : counts) {
                        if (vertices.line() < start && count.line() - vertices.line() <= 1) {
                            found.addAll(EdgeList.of(input, start, size, count, vertices));
                        }
                    }
                }
            }
        }
        // Tests, or other elements that each take several lines.
        if ((height - after) % value == 0 && (height - after) / value > 1) {
            found.add(counted(lines(after, value, (height - after) / value), count));
        }
    }

    /**
     * Adds the arrays that a number may count: the rest of its own line, or later lines of that width, singly or
     * together.
     */
    private void addTokens(TokenLines.Place count) {
        int value = (int) input.count(count);
        if (input.width(count.line()) - count.column() - 1 == value) {
            addArray(count, List.of(count.line()), count.column() + 1, value);
        }
        for (int size = value; size >= Math.max(1, value - 1); size--) {
            int width = size;
            List<Integer> all = IntStream.range(count.line() + 1, height)
                    .filter(line -> input.width(line) == width)
                    .boxed()
                    .toList();
            for (List<Integer> lines : prefixes(all)) {
                addArray(count, lines, 0, size);
            }
        }
    }

    private void addArray(TokenLines.Place count, List<Integer> lines, int from, int size) {
        Sequence array = counted(tokens(lines, from, size), count);
        int first = lines.get(0);
        int base = (int) input.count(count) - size + 1;
        addWithIndexes(array, count, lines.get(lines.size() - 1) + 1);
        found.add(array.then((tokens, kept) -> Renumbering.toRanks(tokens, first, from)));
        found.add(array.then((tokens, kept) ->
                Renumbering.toKeptAncestors(tokens, first, from, input.lines().get(first), base, kept)));
    }

    /** Adds the strings whose length a number may be: a later token, or several tokens as the rows of a grid. */
    private void addLetters(TokenLines.Place count) {
        long value = input.count(count);
        List<TokenLines.Place> words = new ArrayList<>();
        for (int line = count.line(); line < height; line++) {
            for (int column = line == count.line() ? count.column() + 1 : 0;
                    column < input.width(line) && input.width(line) <= 3;
                    column++) {
                if (input.lines().get(line).get(column).length() == value && value > 1) {
                    words.add(new TokenLines.Place(line, column));
                }
            }
        }
        for (List<TokenLines.Place> some : prefixes(words)) {
            addWithIndexes(
                    counted(letters(some), count),
                    count,
                    some.get(some.size() - 1).line() + 1);
        }
    }

    /**
     * Adds a sequence, and variants that also repair positions in later lines, as queries need, or that keep a k on the
     * count's line at most n.
     */
    private void addWithIndexes(Sequence sequence, TokenLines.Place count, int laterLines) {
        found.add(sequence);
        if (input.width(count.line()) > 1) {
            found.add(sequence.then((tokens, kept) ->
                    tokens.mapNumbers(count.line(), 0, MAX_HEADER, value -> Math.min(value, tokens.count(count)))));
        }
        for (int[] columns : laterLines < height ? new int[][] {{0, 2}, {1, 3}, {1, 2}} : new int[0][]) {
            found.add(sequence.then((tokens, kept) -> {
                for (int line = laterLines; line < height; line++) {
                    if (tokens.width(line) > 1) {
                        tokens.mapNumbers(
                                line,
                                columns[0],
                                columns[1],
                                index -> Renumbering.toKeptPosition(index, sequence.size(), kept));
                    }
                }
            }));
        }
    }

    private void addUncounted() {
        found.add(lines(0, height, 1));
        for (int line = 0; line < Math.min(height, FEW_LINES); line++) {
            found.add(tokens(List.of(line), 0, input.width(line)));
            for (int column = 0; column < Math.min(input.width(line), MAX_HEADER); column++) {
                TokenLines.Place place = new TokenLines.Place(line, column);
                if (input.at(place).length() > 1
                        && (height < MAX_HEADER
                                || TokenLines.number(input.at(place)).isEmpty())) {
                    found.add(letters(List.of(place)));
                }
            }
        }
    }

    private Sequence lines(int start, int size, int linesEach) {
        return new Sequence(size, kept -> {
            List<List<String>> lines = new ArrayList<>(input.lines().subList(0, start));
            for (int element : kept) {
                lines.addAll(input.lines().subList(start + element * linesEach, start + (element + 1) * linesEach));
            }
            lines.addAll(input.lines().subList(start + size * linesEach, height));
            return new TokenLines(lines).copy();
        });
    }

    private Sequence tokens(List<Integer> lines, int from, int size) {
        return new Sequence(size, kept -> {
            TokenLines tokens = input.copy();
            for (int line : lines) {
                List<String> elements = tokens.lines().get(line).subList(from, from + size);
                List<String> picked = Sequence.pick(elements, kept);
                elements.clear();
                elements.addAll(picked);
            }
            return tokens;
        });
    }

    private Sequence letters(List<TokenLines.Place> words) {
        return new Sequence(input.at(words.get(0)).length(), kept -> {
            TokenLines tokens = input.copy();
            for (TokenLines.Place word : words) {
                StringBuilder letters = new StringBuilder();
                Arrays.stream(kept)
                        .forEach(index -> letters.append(input.at(word).charAt(index)));
                tokens.set(word, letters);
            }
            return tokens;
        });
    }

    private Sequence counted(Sequence sequence, TokenLines.Place count) {
        return sequence.then((tokens, kept) -> tokens.set(count, input.count(count) - sequence.size() + kept.length));
    }

    private boolean isUniform(int start, int size) {
        return IntStream.range(start, start + size).allMatch(line -> input.width(line) == input.width(start));
    }

    /** Returns the prefixes of length 1 and 2, and the whole list. */
    private static <T> List<List<T>> prefixes(List<T> all) {
        return IntStream.of(1, 2, all.size())
                .filter(size -> size > 0 && size <= all.size())
                .distinct()
                .mapToObj(size -> all.subList(0, size))
                .toList();
    }
}
