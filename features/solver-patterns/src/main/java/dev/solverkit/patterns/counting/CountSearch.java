package dev.solverkit.patterns.counting;

import dev.solverkit.patterns.rule.Count;
import dev.solverkit.patterns.rule.Expression;
import dev.solverkit.patterns.rule.Operator;
import dev.solverkit.patterns.rule.Residues;
import dev.solverkit.patterns.selection.Dataset;
import dev.solverkit.patterns.selection.Readability;
import dev.solverkit.patterns.selection.RuleSelector;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Searches for a counting formula: a product of up to four factorials, binomials and powers, or a sum of up to three
 * shorter products, with small rational coefficients.
 *
 * <p>It works modulo a prime on a few inputs, and meets in the middle: the last part of a formula is looked up by its
 * values in a {@link ProductBank}. For a sum, it removes from each product its component along the answers. Two
 * products that are then proportional are the terms.
 */
public final class CountSearch {
    private static final int POINTS = 8;
    private static final int MIN_POINTS = 6;
    private static final int MAX_PRODUCTS = 150_000;
    private static final int STEPS_PER_PRODUCT = 1000;

    /**
     * In a sum of three, one term is among the THIRDS cheapest products, and the others among the cheapest
     * 1/PART_FOR_THREE of all.
     */
    private static final int THIRDS = 40;

    private static final int PART_FOR_THREE = 12;
    private static final int MAX_OFFERS = 60;

    private final Dataset data;
    private final RuleSelector selector;
    private final Residues residues;
    private final Count counting;
    private final List<Integer> inputs;

    private CountSearch(Dataset data, RuleSelector selector, Residues residues, List<Integer> inputs) {
        this.data = data;
        this.selector = selector;
        this.residues = residues;
        this.inputs = inputs;
        counting = new Count(Expression.of(1), residues.prime);
    }

    /** Offers the formulas that it finds to the selector, for each modulus that the answers may have. */
    public static void run(Dataset data, RuleSelector selector, long steps) {
        for (long modulus : data.moduli()) {
            Residues residues = Residues.of(modulus);
            List<Integer> inputs = pick(data, residues);
            if (inputs.size() >= MIN_POINTS
                    && selector.best()
                            .filter(found -> !Readability.isRecurrence(found.rule()))
                            .isEmpty()) {
                new CountSearch(data, selector, residues, inputs)
                        .run((int) Math.min(MAX_PRODUCTS, steps / STEPS_PER_PRODUCT));
            }
        }
    }

    /**
     * Picks inputs with distinct non-zero answers. It prefers those with no value near 0, where many formulas coincide.
     */
    private static List<Integer> pick(Dataset data, Residues residues) {
        Set<Long> known = new HashSet<>(Set.of(0L));
        List<Integer> all = new ArrayList<>(
                IntStream.range(data.tinyCount(), data.trainingSize()).boxed().toList());
        Collections.shuffle(all, new Random(1));
        return all.stream()
                .sorted(Comparator.comparingLong(input -> -data.statedVariables().stream()
                        .mapToLong(variable -> Math.min(4, variable.at(data.point(input))))
                        .min()
                        .orElse(0)))
                .filter(input -> known.add(residues.reduce(data.answer(input))))
                .limit(POINTS)
                .toList();
    }

    private void run(int capacity) {
        ProductBank bank = new ProductBank(
                data.statedVariables(), inputs.stream().map(data::point).toList(), residues, capacity);
        ScaledVector answers = ScaledVector.of(
                inputs.stream()
                        .mapToLong(input -> residues.reduce(data.answer(input)))
                        .toArray(),
                residues);
        List<Product> all = bank.products();
        List<List<Product>> sums = new ArrayList<>();
        for (Product product : all) {
            for (Product factor : List.of(product, product.inverse())) {
                bank.find(answers.times(factor.inverses(), residues))
                        .ifPresent(rest -> sums.add(List.of(rest.times(factor, residues))));
            }
        }
        offer(sums);
        List<ScaledVector> rests = all.stream()
                .map(product -> product.values().without(answers, residues))
                .toList();
        offer(pairs(all, rests, List.of()));
        int shorter = all.size() / PART_FOR_THREE;
        for (int third = 0;
                third < Math.min(THIRDS, shorter) && all.get(third).cost() + 2 < selector.costToBeat();
                third++) {
            ScaledVector along = rests.get(third);
            offer(pairs(
                    all,
                    rests.stream()
                            .limit(shorter)
                            .map(rest -> rest.without(along, residues))
                            .toList(),
                    List.of(all.get(third))));
        }
    }

    /** Returns the pairs of products whose vectors are proportional, each pair followed by {@code others}. */
    private static List<List<Product>> pairs(List<Product> products, List<ScaledVector> vectors, List<Product> others) {
        Map<ScaledVector, Product> first = new HashMap<>();
        List<List<Product>> pairs = new ArrayList<>();
        for (int index = 0; index < vectors.size(); index++) {
            Product cheaper =
                    vectors.get(index).isZero() ? null : first.putIfAbsent(vectors.get(index), products.get(index));
            if (cheaper != null) {
                pairs.add(Stream.concat(Stream.of(products.get(index), cheaper), others.stream())
                        .toList());
            }
        }
        return pairs;
    }

    private void offer(List<List<Product>> sums) {
        ToIntFunction<List<Product>> cost =
                parts -> parts.stream().mapToInt(part -> part.cost() + 1).sum();
        sums.stream()
                .sorted(Comparator.comparingInt(cost))
                .limit(MAX_OFFERS)
                .filter(parts -> cost.applyAsInt(parts) < selector.costToBeat())
                .flatMap(parts -> simplest(parts).stream())
                .forEach(formula -> data.moduli().forEach(modulus -> selector.offer(new Count(formula, modulus))));
    }

    /** Returns the cheapest way to write a sum of products, choosing the spelling of one term at a time. */
    private Optional<Expression> simplest(List<Product> products) {
        List<Expression> parts = new ArrayList<>(
                products.stream().map(product -> product.spellings().get(0)).toList());
        Optional<Expression> best = withFactors(parts);
        for (int index = 0; index < parts.size() && best.isPresent(); index++) {
            for (Expression spelling : products.get(index).spellings()) {
                Expression before = parts.set(index, spelling);
                Optional<Expression> other = withFactors(parts);
                if (other.isPresent() && other.get().cost() < best.orElseThrow().cost()) {
                    best = other;
                } else {
                    parts.set(index, before);
                }
            }
        }
        return best;
    }

    /** Returns the linear combination of the parts that gives the answers, if its coefficients are small fractions. */
    private Optional<Expression> withFactors(List<Expression> parts) {
        List<long[]> rows = inputs.stream()
                .map(input -> LongStream.concat(
                                parts.stream()
                                        .mapToLong(part -> counting.with(part).at(data.point(input))),
                                LongStream.of(data.answer(input)))
                        .map(residues::reduce)
                        .toArray())
                .toList();
        return residues.solve(rows).flatMap(residues::wholeNumbers).map(factors -> {
            Expression sum = Expression.sum(factors, parts);
            long divisor = factors.get(parts.size());
            return divisor == 1 ? sum : Expression.of(Operator.DIVIDE_EXACTLY, sum, Expression.of(divisor));
        });
    }
}
