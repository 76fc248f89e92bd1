package dev.solverkit.patterns.search;

import dev.solverkit.patterns.rule.Expression;
import dev.solverkit.patterns.rule.Operator;
import dev.solverkit.patterns.selection.Budget;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Comparisons between the cheaper terms of a bank. Of those that hold on the same samples, only the cheapest is kept.
 */
final class Comparisons {
    private static final int MAX_COST = 9;

    /** Only this many of the cheapest comparisons are tried as the condition of an if-then-else. */
    private static final int MAX_IF_CONDITIONS = 400;

    /**
     * An expression and a bit set of samples: those on which a condition holds, or on which a branch gives the right
     * answer.
     */
    record Masked(Expression expression, long samples) {}

    private final TermBank bank;
    private final Budget budget;
    private final Map<Long, Masked> bySamples = new LinkedHashMap<>();
    private List<Masked> all = List.of();

    /** The samples of each comparison in {@link #all}, in an array that is fast to scan. */
    private long[] masks = {};

    Comparisons(TermBank bank, Budget budget) {
        this.bank = bank;
        this.budget = budget;
    }

    /** Returns the comparisons, the cheapest first. */
    List<Masked> all() {
        return all;
    }

    /** Adds the comparisons that the bank's terms of a new cost make possible. */
    void grow(int cost) {
        long allowance = budget.left() / 8;
        for (TermBank.Term term : cost <= MAX_COST - 2 ? bank.ofCost(cost) : List.<TermBank.Term>of()) {
            if (!term.isConstant && allowance > 0) {
                allowance -= compareWithConstants(term);
            }
        }
        for (int ofRight = 1; 2 * ofRight <= cost + 1 && cost + 3 <= MAX_COST; ofRight++) {
            for (TermBank.Term left : bank.ofCost(cost + 1 - ofRight)) {
                for (TermBank.Term right :
                        allowance > 0 && !left.isConstant ? bank.ofCost(ofRight) : List.<TermBank.Term>of()) {
                    allowance -= right.isConstant ? 0 : compare(left, right);
                }
            }
        }
        all = bySamples.values().stream()
                .sorted(Comparator.comparingInt(
                        condition -> condition.expression().cost()))
                .toList();
        masks = all.stream().mapToLong(Masked::samples).toArray();
    }

    /**
     * Returns the cheapest comparisons that hold on all of some samples, up to a limit.
     *
     * @param flip 0, or -1 to get the comparisons that fail on all of the samples
     */
    List<Masked> cheapestCovering(long samples, long flip, int limit) {
        List<Masked> found = new ArrayList<>();
        for (int index = 0; index < masks.length; index++) {
            if ((samples & ~(masks[index] ^ flip)) == 0) {
                found.add(all.get(index));
                if (found.size() == limit) {
                    break;
                }
            }
        }
        return found;
    }

    /**
     * For each of the cheapest conditions, passes on the cheapest if-then-else that is right on the required samples.
     *
     * @param branches the candidate branches, the cheapest first, with the samples on which each is right
     */
    void choose(List<Masked> branches, long required, double costToBeat, Consumer<Expression> rules) {
        long[] right = branches.stream()
                .takeWhile(branch -> branch.expression().cost() < costToBeat)
                .mapToLong(Masked::samples)
                .toArray();
        for (Masked condition : all.subList(0, Math.min(all.size(), MAX_IF_CONDITIONS))) {
            double left = costToBeat - condition.expression().cost() - Operator.IF.cost;
            Optional<Expression> then = first(branches, right, required & condition.samples(), left);
            then.flatMap(found -> first(branches, right, required & ~condition.samples(), left - found.cost()))
                    .filter(otherwise -> !otherwise.equals(then.get()))
                    .ifPresent(otherwise ->
                            rules.accept(Expression.of(Operator.IF, condition.expression(), then.get(), otherwise)));
        }
    }

    private Optional<Expression> first(List<Masked> branches, long[] right, long needed, double costToBeat) {
        int index = 0;
        while (index < right.length && !Goal.covers(right[index], needed)) {
            index++;
        }
        budget.spend(index / 8);
        return Optional.of(index)
                .filter(at -> at < right.length)
                .map(at -> branches.get(at).expression())
                .filter(found -> found.cost() < costToBeat);
    }

    private int compareWithConstants(TermBank.Term term) {
        long[] equal = new long[TermBank.LARGEST_CONSTANT + 1];
        long atMost = 0;
        for (int sample = 0; sample < term.values.length; sample++) {
            long value = term.values[sample];
            atMost |= value < 0 ? 1L << sample : 0;
            if (value >= 0 && value < equal.length) {
                equal[(int) value] |= 1L << sample;
            }
        }
        long every = Samples.first(term.values.length);
        int steps = 2 * term.values.length;
        for (int constant = 0; constant < equal.length; constant++) {
            if (equal[constant] != 0) {
                Expression number = Expression.of(constant);
                add(equal[constant], Operator.EQUAL, term.expression, number);
                add(every & ~equal[constant], Operator.UNEQUAL, term.expression, number);
                add(every & ~atMost, Operator.AT_LEAST, term.expression, number);
                atMost |= equal[constant];
                add(atMost, Operator.AT_MOST, term.expression, number);
                steps += 100;
            }
        }
        budget.spend(steps);
        return steps;
    }

    private int compare(TermBank.Term left, TermBank.Term right) {
        long less = 0;
        long equal = 0;
        for (int sample = 0; sample < left.values.length; sample++) {
            less |= left.values[sample] < right.values[sample] ? 1L << sample : 0;
            equal |= left.values[sample] == right.values[sample] ? 1L << sample : 0;
        }
        long every = Samples.first(left.values.length);
        add(equal, Operator.EQUAL, left.expression, right.expression);
        add(every & ~equal, Operator.UNEQUAL, left.expression, right.expression);
        add(less, Operator.LESS, left.expression, right.expression);
        add(less | equal, Operator.AT_MOST, left.expression, right.expression);
        add(every & ~(less | equal), Operator.LESS, right.expression, left.expression);
        add(every & ~less, Operator.AT_MOST, right.expression, left.expression);
        budget.spend(left.values.length + 150L);
        return left.values.length + 150;
    }

    private void add(long samples, Operator comparison, Expression left, Expression right) {
        Masked known = bySamples.get(samples);
        // No comparison is cheaper than its left side.
        if (samples != 0 && (known == null || known.expression().cost() > left.cost())) {
            Expression condition = Expression.of(comparison, left, right);
            if (known == null || condition.cost() < known.expression().cost()) {
                bySamples.put(samples, new Masked(condition, samples));
            }
        }
    }
}
