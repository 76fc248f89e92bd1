package dev.solverkit.patterns.arrays;

import dev.solverkit.patterns.rule.Expression;
import dev.solverkit.patterns.rule.Notation;
import dev.solverkit.patterns.rule.Operator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A number computed from one array in three steps: apply some views, optionally map each element, and summarise. An
 * example is {@code xor(x % 3 for x in sorted(a))}.
 *
 * @param sequence the index of the array
 * @param each the mapping, in which variable 0 is the element and the other variables are the input's numbers
 */
public record ArrayFeature(int sequence, List<View> views, Optional<Expression> each, Summary summary) {
    /** The name of an element. */
    public static final String ELEMENT = "x";

    /** A rearrangement or selection of an array's elements. {@code method} names its method in {@link ArrayMath}. */
    @SuppressWarnings("ImmutableEnumChecker")
    public enum View {
        SORTED("sorted", "sorted(%s)", 1, ArrayMath::sorted),
        DIFFS("diffs", "diffs(%s)", 2, ArrayMath::diffs),
        STEPS("steps", "steps(%s)", 2, ArrayMath::steps),
        EVEN_PLACES("evenPlaces", "%s[0::2]", 1, ArrayMath::evenPlaces),
        ODD_PLACES("oddPlaces", "%s[1::2]", 1, ArrayMath::oddPlaces),
        FROM_END("evenPlacesFromEnd", "%s[-1::-2]", 2, ArrayMath::evenPlacesFromEnd);

        public final String method;
        private final String words;
        private final int cost;
        private final UnaryOperator<long[]> function;

        View(String method, String words, int cost, UnaryOperator<long[]> function) {
            this.method = method;
            this.words = words;
            this.cost = cost;
            this.function = function;
        }
    }

    /** A function from an array to a number. {@code method} names its method in {@link ArrayMath}. */
    @SuppressWarnings("ImmutableEnumChecker")
    public enum Summary {
        LENGTH("len", 1, ArrayMath::len),
        FIRST("first", 2, ArrayMath::first),
        LAST("last", 2, ArrayMath::last),
        MIN("min", 2, ArrayMath::min),
        MAX("max", 2, ArrayMath::max),
        SUM("sum", 2, ArrayMath::sum),
        XOR("xor", 2, ArrayMath::xor),
        GCD("gcd", 3, ArrayMath::gcd),
        COUNT("count", 2, ArrayMath::count),
        INDEX_OF("indexOf", 2, ArrayMath::indexOf),
        DISTINCT("distinct", 3, ArrayMath::distinct),
        RUNS("runs", 3, ArrayMath::runs),
        INVERSIONS("inversions", 4, ArrayMath::inversions),
        IS_SORTED("isSorted", 3, ArrayMath::isSorted),
        IS_PALINDROME("isPalindrome", 3, ArrayMath::isPalindrome),
        HAS_EQUAL_ENDS("hasEqualEnds", 3, ArrayMath::hasEqualEnds),
        LONGEST_RUN("longestRun", 4, ArrayMath::longestRun),
        MOST_OFTEN("mostOften", 4, ArrayMath::mostOften),
        COUNT_OF_MIN("countOfMin", 4, ArrayMath::countOfMin),
        COUNT_OF_MAX("countOfMax", 4, ArrayMath::countOfMax),
        MEX("mex", 4, ArrayMath::mex),
        INDEX_OF_MIN("indexOfMin", 7, ArrayMath::indexOfMin),
        INDEX_OF_MAX("indexOfMax", 7, ArrayMath::indexOfMax);

        public final String method;
        private final int cost;
        private final ToLongFunction<long[]> function;

        Summary(String method, int cost, ToLongFunction<long[]> function) {
            this.method = method;
            this.cost = cost;
            this.function = function;
        }
    }

    /** Returns the cost of the feature. An xor of mapped elements costs extra, since it is often just a parity. */
    int cost() {
        return summary.cost
                + views.stream().mapToInt(view -> view.cost).sum()
                + each.map(change -> Math.max(1, change.cost() - 1) + (summary == Summary.XOR ? 2 : 0))
                        .orElse(0);
    }

    /**
     * Evaluates the feature. Returns {@link Operator#UNDEFINED} if a mapped element is undefined or a sum overflows.
     */
    long of(List<long[]> sequences, List<Long> numbers) {
        long[] point = new long[1 + numbers.size()];
        for (int index = 0; index < numbers.size(); index++) {
            point[1 + index] = numbers.get(index);
        }
        try {
            long[] array = sequences.get(sequence);
            for (View view : views) {
                array = view.function.apply(array);
            }
            long[] changed = new long[array.length];
            for (int at = 0; at < array.length; at++) {
                point[0] = array[at];
                changed[at] = each.isEmpty() ? array[at] : each.get().at(point);
                if (changed[at] == Operator.UNDEFINED) {
                    return Operator.UNDEFINED;
                }
            }
            return summary.function.applyAsLong(changed);
        } catch (ArithmeticException e) {
            return Operator.UNDEFINED;
        }
    }

    /** Returns the feature in a notation close to Python's. */
    String words(Signature signature) {
        String array = signature.sequences().get(sequence).name();
        for (View view : views) {
            array = view.words.formatted(array);
        }
        Notation notation = new Notation(
                Stream.concat(Stream.of(ELEMENT), signature.numbers().stream()).toList());
        return switch (summary) {
            case FIRST -> array + "[0]";
            case LAST -> array + "[-1]";
            default ->
                summary.method + "("
                        + each.map(change -> notation.text(change) + " for " + ELEMENT + " in ")
                                .orElse("") + array + ")";
        };
    }
}
