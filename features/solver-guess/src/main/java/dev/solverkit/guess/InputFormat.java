package dev.solverkit.guess;

import dev.solverkit.patterns.arrays.Signature;
import dev.solverkit.patterns.rule.Count;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How the inputs of a problem are laid out: numbers, arrays and strings, in the order in which they are read. */
record InputFormat(List<Field> fields) {
    private static final Pattern NUMBER = Pattern.compile("0|-?[1-9]\\d{0,18}");

    /** So many numbers may stand before an array in its line. */
    private static final int MAX_LEADING = 2;

    enum Kind {
        NUMBER,
        ARRAY,
        LETTERS,
        DIGITS,

        /** A word that is the same in all inputs. */
        WORD
    }

    /**
     * One thing that is read.
     *
     * @param length the number that says how long an array or a string is, if one does. An array without it goes on to the end
     * @param width how many arrays take turns, as the columns of some lines do
     * @param word the text of a {@link Kind#WORD}
     */
    record Field(Kind kind, Optional<Length> length, int width, String word) {
        Field(Kind kind, Optional<Length> length, int width) {
            this(kind, length, width, "");
        }
    }

    /** One of the numbers before, by its index among them, times a factor and with something added. */
    record Length(int number, int factor, int added) {
        long of(List<Long> numbers) {
            return factor * numbers.get(number) + added;
        }
    }

    /** Returns the one that all of some inputs have. Their lines show where an array ends. */
    static Optional<InputFormat> of(List<String> inputs) {
        List<List<List<String>>> all = inputs.stream()
                .map(input -> input.strip().lines().map(InputFormat::tokens).toList())
                .toList();
        Survey survey = new Survey(all);
        int shortest = all.stream().mapToInt(List::size).min().orElseThrow();
        boolean hasColumns = all.stream().anyMatch(lines -> lines.size() != shortest);
        for (int line = 0; line <= shortest; line++) {
            if (hasColumns ? survey.addColumns(line) : line == shortest) {
                return Optional.of(new InputFormat(survey.fields));
            } else if (line == shortest || !survey.addLine(line, !hasColumns && line == shortest - 1)) {
                break;
            }
        }
        return Optional.empty();
    }

    /** Tells whether it is a 64-bit number as a program would print it. */
    static boolean isNumber(String token) {
        return NUMBER.matcher(token).matches() && Count.fits(new BigInteger(token));
    }

    static List<String> tokens(String text) {
        return text.isBlank() ? List.of() : List.of(text.strip().split("\\s+"));
    }

    /** Returns none for an input that is laid out in another way. */
    Optional<Signature.Instance> read(String input, String answer) {
        Deque<String> tokens = new ArrayDeque<>(tokens(input));
        List<Long> numbers = new ArrayList<>();
        List<List<Long>> sequences = new ArrayList<>();
        for (Field field : fields) {
            long count = field.kind() != Kind.ARRAY
                    ? 1
                    : field.length()
                            .map(length -> length.of(numbers) * field.width())
                            .orElse((long) tokens.size());
            List<String> own = Stream.generate(tokens::poll)
                    .limit(Math.max(0, count))
                    .takeWhile(Objects::nonNull)
                    .toList();
            boolean isText = field.kind() == Kind.LETTERS || field.kind() == Kind.DIGITS;
            if (field.kind() == Kind.WORD
                    ? !own.equals(List.of(field.word()))
                    : own.size() != count || !(isText || own.stream().allMatch(InputFormat::isNumber))) {
                return Optional.empty();
            } else if (isText) {
                sequences.add(own.get(0)
                        .chars()
                        .mapToObj(letter -> (long) letter - (field.kind() == Kind.DIGITS ? '0' : 0))
                        .toList());
            } else if (field.kind() == Kind.NUMBER) {
                numbers.add(Long.valueOf(own.get(0)));
            } else {
                IntStream.range(0, field.width())
                        .forEach(column ->
                                sequences.add(IntStream.iterate(column, at -> at < own.size(), at -> at + field.width())
                                        .mapToObj(at -> Long.valueOf(own.get(at)))
                                        .toList()));
            }
        }
        return Optional.of(new Signature.Instance(numbers, sequences, answer)).filter(any -> tokens.isEmpty());
    }

    /** Returns the arrays of an input, without its strings. */
    List<List<Long>> arraysOf(Signature.Instance instance) {
        List<Kind> kinds = fields.stream()
                .filter(field -> field.kind() != Kind.NUMBER)
                .flatMap(field -> Collections.nCopies(field.width(), field.kind()).stream())
                .toList();
        return IntStream.range(0, kinds.size())
                .filter(index -> kinds.get(index) == Kind.ARRAY)
                .mapToObj(instance.sequences()::get)
                .toList();
    }

    /** Returns where the elements of its arrays stand among the tokens of an input, and if asked, also the numbers that are no lengths. */
    List<Integer> placesOfValues(Signature.Instance instance, boolean withNumbers) {
        List<Integer> places = new ArrayList<>();
        int token = 0;
        int sequence = 0;
        int number = 0;
        for (Field field : fields) {
            int tokens = field.kind() == Kind.ARRAY
                    ? field.width() * instance.sequences().get(sequence).size()
                    : 1;
            boolean isFree = field.kind() == Kind.NUMBER && !lengths().contains(number++);
            places.addAll(
                    field.kind() == Kind.ARRAY || (isFree && withNumbers)
                            ? IntStream.range(token, token + tokens).boxed().toList()
                            : List.of());
            token += tokens;
            sequence += field.kind() == Kind.NUMBER ? 0 : field.width();
        }
        return places;
    }

    /** Lengths are named from n on, other numbers from k, arrays from a and strings from s. */
    Signature signature() {
        Set<Integer> lengths = lengths();
        Map<String, Integer> used = new HashMap<>();
        UnaryOperator<String> next = letters -> {
            int index = used.merge(letters, 1, Integer::sum) - 1;
            return letters.charAt(index % letters.length())
                    + (index < letters.length() ? "" : String.valueOf(1 + index / letters.length()));
        };
        boolean hasOnlyNumbers =
                fields.stream().allMatch(field -> field.kind() == Kind.NUMBER || field.kind() == Kind.WORD);
        List<String> numbers = new ArrayList<>();
        List<Signature.Sequence> sequences = new ArrayList<>();
        for (Field field : fields) {
            if (field.kind() == Kind.NUMBER) {
                numbers.add(next.apply(hasOnlyNumbers ? "nmkpqr" : lengths.contains(numbers.size()) ? "nm" : "kpqr"));
            } else {
                IntStream.range(0, field.width())
                        .forEach(column -> sequences.add(new Signature.Sequence(
                                next.apply(field.kind() == Kind.ARRAY ? "abcd" : "su"), field.kind() == Kind.LETTERS)));
            }
        }
        return new Signature(numbers, sequences);
    }

    private Set<Integer> lengths() {
        return fields.stream()
                .flatMap(field -> field.length().stream())
                .map(Length::number)
                .collect(Collectors.toSet());
    }

    /** Goes through the lines of all inputs side by side. */
    private static final class Survey {
        private final List<List<List<String>>> inputs;
        private final List<Field> fields = new ArrayList<>();

        /** The values that each number has in all the inputs. */
        private final List<List<Long>> numbers = new ArrayList<>();

        Survey(List<List<List<String>>> inputs) {
            this.inputs = inputs;
        }

        /** Tells whether it could be read. */
        boolean addLine(int index, boolean isLast) {
            List<List<String>> lines =
                    inputs.stream().map(input -> input.get(index)).toList();
            int fewest = lines.stream().mapToInt(List::size).min().orElseThrow();
            boolean isFixed = lines.stream().allMatch(line -> line.size() == fewest);
            if (isFixed && (fewest <= MAX_LEADING || lengthOf(lines, List::size).isEmpty())) {
                IntStream.range(0, fewest)
                        .forEach(at -> addToken(
                                lines.stream().map(line -> line.get(at)).toList()));
                return true;
            }
            int leading = 0;
            // A count may stand before its array.
            while (lengthOf(lines, List::size, leading).isEmpty()
                    && leading < Math.min(fewest, MAX_LEADING)
                    && areNumbers(lines.stream().flatMap(List::stream))) {
                int at = leading++;
                addToken(lines.stream().map(line -> line.get(at)).toList());
            }
            Optional<Length> length = lengthOf(lines, List::size, leading);
            if (length.isEmpty()) {
                fields.subList(fields.size() - leading, fields.size()).clear();
            }
            fields.add(new Field(Kind.ARRAY, length, 1));
            return (length.isPresent() || isLast) && areNumbers(lines.stream().flatMap(List::stream));
        }

        /** Tells whether all lines from one on are the rows of some arrays. */
        boolean addColumns(int from) {
            List<List<String>> rows =
                    inputs.stream().flatMap(input -> input.stream().skip(from)).toList();
            Optional<Length> length = lengthOf(inputs, List::size, from).filter(found -> found.added() <= 0);
            boolean fits = length.isPresent()
                    && rows.stream()
                            .allMatch(row ->
                                    !row.isEmpty() && row.size() == rows.get(0).size() && areNumbers(row.stream()));
            return fits && fields.add(new Field(Kind.ARRAY, length, rows.get(0).size()));
        }

        private void addToken(List<String> tokens) {
            Optional<Length> length = lengthOf(tokens, String::length)
                    .filter(found -> found.added() == 0
                            && tokens.stream().map(String::length).distinct().count() > 1);
            if (length.isEmpty() && areNumbers(tokens.stream())) {
                fields.add(new Field(Kind.NUMBER, Optional.empty(), 1));
                numbers.add(tokens.stream().map(Long::valueOf).toList());
            } else if (Set.copyOf(tokens).size() == 1) {
                fields.add(new Field(Kind.WORD, Optional.empty(), 0, tokens.get(0)));
            } else {
                fields.add(new Field(
                        tokens.stream().allMatch(token -> token.matches("\\d+")) ? Kind.DIGITS : Kind.LETTERS,
                        length,
                        1));
            }
        }

        private <T> Optional<Length> lengthOf(List<T> parts, ToIntFunction<T> size) {
            return lengthOf(parts, size, 0);
        }

        /** Returns the number that says in each input how large its part is, less something. */
        private <T> Optional<Length> lengthOf(List<T> parts, ToIntFunction<T> size, int less) {
            return Stream.of(new Length(0, 1, 0), new Length(0, 1, -1), new Length(0, 2, 0), new Length(0, 1, 1))
                    .flatMap(form -> IntStream.range(0, numbers.size())
                            .mapToObj(number -> new Length(number, form.factor(), form.added())))
                    .filter(length -> IntStream.range(0, parts.size())
                            .allMatch(input -> size.applyAsInt(parts.get(input)) - less
                                    == length.factor()
                                                    * numbers.get(length.number())
                                                            .get(input)
                                            + length.added()))
                    .findFirst();
        }

        private static boolean areNumbers(Stream<String> tokens) {
            return tokens.allMatch(InputFormat::isNumber);
        }
    }
}
