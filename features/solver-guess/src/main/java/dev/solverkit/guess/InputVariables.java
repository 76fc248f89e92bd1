package dev.solverkit.guess;

import dev.solverkit.inputs.shape.FlatLayout;
import dev.solverkit.inputs.shape.Shape;
import dev.solverkit.patterns.arrays.Signature;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Presents the items of a layout as the named numbers and sequences that a rule is written in. */
record InputVariables(FlatLayout layout) {
    /** Returns empty unless all the inputs have one layout of numbers, arrays and strings. */
    static Optional<InputVariables> of(Collection<String> inputs) {
        return Shape.ofGenerated(inputs)
                .flatMap(Shape::flatLayout)
                .filter(layout ->
                        inputs.stream().allMatch(input -> layout.split(input).isPresent()))
                .map(InputVariables::new);
    }

    /** Names the variables: lengths n and m, other numbers from k, arrays from a, and strings s and u. */
    Signature signature() {
        Map<String, Integer> used = new HashMap<>();
        UnaryOperator<String> nextName = letters -> {
            int index = used.merge(letters, 1, Integer::sum) - 1;
            return letters.charAt(index % letters.length())
                    + (index < letters.length() ? "" : String.valueOf(1 + index / letters.length()));
        };
        boolean hasOnlyNumbers = layout.items().stream()
                .allMatch(item -> item instanceof FlatLayout.Scalar || item instanceof FlatLayout.Keyword);
        List<String> numbers = new ArrayList<>();
        List<Signature.Sequence> sequences = new ArrayList<>();
        for (FlatLayout.Item item : layout.items()) {
            if (item instanceof FlatLayout.Scalar) {
                numbers.add(
                        nextName.apply(hasOnlyNumbers ? "nmkpqr" : layout.isLength(numbers.size()) ? "nm" : "kpqr"));
            } else if (item instanceof FlatLayout.Text text) {
                sequences.add(new Signature.Sequence(nextName.apply("su"), !text.isDigits()));
            } else if (item instanceof FlatLayout.Table table) {
                for (int column = 0; column < table.width(); column++) {
                    sequences.add(new Signature.Sequence(nextName.apply("abcd"), false));
                }
            }
        }
        return new Signature(numbers, sequences);
    }

    /** Returns the values of the variables in an input, or empty if the input has another layout. */
    Optional<Signature.Instance> read(String input, String answer) {
        return layout.split(input).map(tokens -> {
            List<Long> numbers = new ArrayList<>();
            List<List<Long>> sequences = new ArrayList<>();
            for (int index = 0; index < tokens.size(); index++) {
                FlatLayout.Item item = layout.items().get(index);
                List<String> own = tokens.get(index);
                if (item instanceof FlatLayout.Scalar) {
                    numbers.add(Long.valueOf(own.get(0)));
                } else if (item instanceof FlatLayout.Text text) {
                    long zero = text.isDigits() ? '0' : 0;
                    sequences.add(
                            own.get(0).chars().mapToObj(letter -> letter - zero).toList());
                } else if (item instanceof FlatLayout.Table table) {
                    sequences.addAll(columns(own, table.width()));
                }
            }
            return new Signature.Instance(numbers, sequences, answer);
        });
    }

    /** Returns the arrays of an input that has this layout. Strings are left out. */
    List<List<Long>> arraysOf(String input) {
        List<List<String>> tokens = layout.split(input).orElseThrow();
        List<List<Long>> arrays = new ArrayList<>();
        for (int index = 0; index < tokens.size(); index++) {
            if (layout.items().get(index) instanceof FlatLayout.Table table) {
                arrays.addAll(columns(tokens.get(index), table.width()));
            }
        }
        return arrays;
    }

    /**
     * Returns the positions, among the tokens of an input, of the values that can change without changing its layout.
     *
     * @param withScalars whether to include the single numbers that are not lengths, besides the elements of arrays
     */
    List<Integer> valuePositions(String input, boolean withScalars) {
        List<List<String>> tokens = layout.split(input).orElseThrow();
        List<Integer> positions = new ArrayList<>();
        for (int index = 0, start = 0, scalar = 0; index < tokens.size(); index++) {
            FlatLayout.Item item = layout.items().get(index);
            int end = start + tokens.get(index).size();
            boolean isFreeScalar = item instanceof FlatLayout.Scalar && !layout.isLength(scalar++);
            if (item instanceof FlatLayout.Table || (isFreeScalar && withScalars)) {
                IntStream.range(start, end).forEach(positions::add);
            }
            start = end;
        }
        return positions;
    }

    private static List<List<Long>> columns(List<String> tokens, int width) {
        return IntStream.range(0, width)
                .mapToObj(column -> IntStream.iterate(column, at -> at < tokens.size(), at -> at + width)
                        .mapToObj(at -> Long.valueOf(tokens.get(at)))
                        .toList())
                .toList();
    }
}
