package dev.solverkit.patterns.arrays;

import dev.solverkit.patterns.arrays.ArrayFeature.Summary;
import dev.solverkit.patterns.arrays.ArrayFeature.View;
import dev.solverkit.patterns.rule.Expression;
import dev.solverkit.patterns.rule.Operator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * The features that vary among some inputs. Of several features that agree on all the inputs, only the cheapest is
 * kept. The variables of a rule are the input's numbers, followed by these features.
 */
public final class FeatureSet {
    private static final List<List<View>> ORDERS = List.of(
            List.of(),
            List.of(View.SORTED),
            List.of(View.DIFFS),
            List.of(View.STEPS),
            List.of(View.SORTED, View.DIFFS),
            List.of(View.SORTED, View.STEPS));
    private static final List<List<View>> PLACES =
            List.of(List.of(), List.of(View.EVEN_PLACES), List.of(View.ODD_PLACES), List.of(View.FROM_END));
    private static final Set<Summary> OF_NUMBERS =
            EnumSet.of(Summary.SUM, Summary.XOR, Summary.GCD, Summary.MIN, Summary.MAX);
    private static final Set<Summary> OF_CONDITIONS = EnumSet.of(Summary.COUNT, Summary.INDEX_OF);

    /**
     * These summaries would compute with character codes. Such a rule can fit a small alphabet by chance, and then fail
     * on a larger.
     */
    private static final Set<Summary> ON_CODES = EnumSet.of(
            Summary.FIRST, Summary.LAST, Summary.MIN, Summary.MAX, Summary.SUM, Summary.XOR, Summary.GCD, Summary.MEX);

    private static final Expression ELEMENT = new Expression.Variable(0);
    private static final int MAX_LETTERS = 26;

    private final Signature signature;
    public final List<ArrayFeature> features = new ArrayList<>();

    public FeatureSet(Signature signature, List<Signature.Instance> instances) {
        this.signature = signature;
        List<List<long[]>> arrays = instances.stream().map(FeatureSet::arraysOf).toList();
        Set<List<Long>> known = new HashSet<>();
        for (int index = 0; index < signature.numbers().size(); index++) {
            int number = index;
            known.add(instances.stream()
                    .map(instance -> instance.numbers().get(number))
                    .toList());
        }
        List<ArrayFeature> all = IntStream.range(0, signature.sequences().size())
                .boxed()
                .flatMap(sequence -> candidates(sequence, instances))
                .sorted(Comparator.comparingInt(ArrayFeature::cost))
                .toList();
        List<List<Long>> columns = all.parallelStream()
                .map(feature -> IntStream.range(0, instances.size())
                        .mapToObj(at ->
                                feature.of(arrays.get(at), instances.get(at).numbers()))
                        .toList())
                .toList();
        for (int index = 0; index < all.size(); index++) {
            List<Long> values = columns.get(index);
            if (!values.contains(Operator.UNDEFINED) && Set.copyOf(values).size() > 1 && known.add(values)) {
                features.add(all.get(index));
            }
        }
    }

    public List<String> names() {
        return Stream.concat(signature.numbers().stream(), features.stream().map(feature -> feature.words(signature)))
                .toList();
    }

    public List<Expression.Variable> variables() {
        int numbers = signature.numbers().size();
        return IntStream.range(0, numbers + features.size())
                .mapToObj(index -> new Expression.Variable(
                        index,
                        index < numbers ? 1 : features.get(index - numbers).cost()))
                .toList();
    }

    public long[] valuesOf(Signature.Instance instance) {
        List<long[]> arrays = arraysOf(instance);
        return LongStream.concat(
                        instance.numbers().stream().mapToLong(Long::longValue),
                        features.stream().mapToLong(feature -> feature.of(arrays, instance.numbers())))
                .toArray();
    }

    private Stream<ArrayFeature> candidates(int sequence, List<Signature.Instance> instances) {
        boolean hasLetters = signature.sequences().get(sequence).hasLetters();
        List<ArrayFeature> all = new ArrayList<>();
        for (Summary summary : Summary.values()) {
            if (!OF_CONDITIONS.contains(summary) && !(hasLetters && ON_CODES.contains(summary))) {
                all.add(new ArrayFeature(sequence, List.of(), Optional.empty(), summary));
            }
        }
        List<List<View>> simple =
                Stream.concat(PLACES.stream(), Stream.of(List.of(View.DIFFS))).toList();
        if (hasLetters) {
            add(all, sequence, PLACES, letters(sequence, instances), OF_CONDITIONS);
        } else {
            ORDERS.forEach(order -> PLACES.forEach(places -> OF_NUMBERS.forEach(summary -> all.add(new ArrayFeature(
                    sequence, Stream.concat(order.stream(), places.stream()).toList(), Optional.empty(), summary)))));
            List<Expression> numbers = IntStream.rangeClosed(
                            1, signature.numbers().size())
                    .<Expression>mapToObj(Expression.Variable::new)
                    .toList();
            add(all, sequence, simple, conditions(numbers), OF_CONDITIONS);
            add(all, sequence, simple, changes(numbers), EnumSet.of(Summary.SUM, Summary.XOR));
            add(
                    all,
                    sequence,
                    List.of(List.of()),
                    changes(numbers),
                    EnumSet.of(Summary.MIN, Summary.MAX, Summary.GCD, Summary.DISTINCT));
        }
        return all.stream();
    }

    private static void add(
            List<ArrayFeature> all,
            int sequence,
            List<List<View>> views,
            List<Expression> changes,
            Set<Summary> summaries) {
        views.forEach(view -> changes.forEach(change ->
                summaries.forEach(summary -> all.add(new ArrayFeature(sequence, view, Optional.of(change), summary)))));
    }

    private static List<Expression> letters(int sequence, List<Signature.Instance> instances) {
        return instances.stream()
                .flatMap(instance -> instance.sequences().get(sequence).stream())
                .distinct()
                .sorted()
                .limit(MAX_LETTERS)
                .map(code -> Expression.of(
                        Operator.EQUAL,
                        ELEMENT,
                        new Expression.Word(code, "'" + Character.toString(code.intValue()) + "'")))
                .toList();
    }

    private static List<Expression> conditions(List<Expression> numbers) {
        List<Expression> all = new ArrayList<>();
        for (Expression other : Stream.concat(LongStream.rangeClosed(0, 2).mapToObj(Expression::of), numbers.stream())
                .toList()) {
            Stream.of(Operator.EQUAL, Operator.AT_LEAST, Operator.AT_MOST, Operator.UNEQUAL)
                    .forEach(operator -> all.add(Expression.of(operator, ELEMENT, other)));
        }
        all.add(Expression.of(Operator.LESS, ELEMENT, Expression.of(0)));
        for (long[] residue : new long[][] {{2, 0}, {2, 1}, {3, 0}, {3, 1}, {3, 2}}) {
            all.add(Expression.of(
                    Operator.EQUAL,
                    Expression.of(Operator.REMAINDER, ELEMENT, Expression.of(residue[0])),
                    Expression.of(residue[1])));
        }
        all.add(Expression.of(Operator.EQUAL, Expression.of(Operator.IS_PRIME, ELEMENT), Expression.of(1)));
        return all;
    }

    private static List<Expression> changes(List<Expression> numbers) {
        List<Expression> all = new ArrayList<>();
        for (Expression divisor : Stream.concat(LongStream.rangeClosed(2, 4).mapToObj(Expression::of), numbers.stream())
                .toList()) {
            all.addAll(List.of(
                    Expression.of(Operator.REMAINDER, ELEMENT, divisor),
                    Expression.of(Operator.DIVIDE, ELEMENT, divisor)));
        }
        numbers.forEach(number -> all.add(Expression.of(Operator.REMAINDER, ELEMENT, Expression.linear(1, number, 1))));
        all.addAll(List.of(Expression.linear(1, ELEMENT, -1), Expression.linear(1, ELEMENT, 1)));
        Stream.of(
                        Operator.ABS,
                        Operator.BIT_COUNT,
                        Operator.LOWEST_BIT,
                        Operator.LOG2,
                        Operator.ODD_PART,
                        Operator.PRIME_FACTORS)
                .forEach(operator -> all.add(Expression.of(operator, ELEMENT)));
        return all;
    }

    private static List<long[]> arraysOf(Signature.Instance instance) {
        return instance.sequences().stream()
                .map(list -> list.stream().mapToLong(Long::longValue).toArray())
                .toList();
    }
}
