package dev.solverkit.patterns.search;

import dev.solverkit.patterns.evidence.Budget;
import dev.solverkit.patterns.rule.Expression;
import dev.solverkit.patterns.rule.Operator;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** The comparisons of the cheaper terms, with one for each set of samples on which any holds. */
final class Comparisons {
    private static final int MAX_COST = 9;

    /** Only so many of the cheapest are tried as the condition of an if-then-else. */
    private static final int MAX_CHOOSERS = 400;

    /** An expression, and the samples on which it holds or is right. */
    record Marked(Expression expression, long samples) {}

    private final TermBank bank;
    private final Budget budget;
    private final Map<Long, Marked> bySamples = new LinkedHashMap<>();
    private List<Marked> all = List.of();

    Comparisons(TermBank bank, Budget budget) {
        this.bank = bank;
        this.budget = budget;
    }

    /** Returns them, the cheapest first. */
    List<Marked> all() {
        return all;
    }

    /** Adds those that the bank's terms of a cost bring. */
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
    }

    /**
     * Passes on the cheapest if-then-else for each of the cheapest conditions.
     *
     * @param branches with the samples on which each is right, the cheapest first
     */
    void choose(List<Marked> branches, long demanded, double costToBeat, Consumer<Expression> rules) {
        long[] right = branches.stream()
                .takeWhile(branch -> branch.expression().cost() < costToBeat)
                .mapToLong(Marked::samples)
                .toArray();
        for (Marked chooser : all.subList(0, Math.min(all.size(), MAX_CHOOSERS))) {
            double left = costToBeat - chooser.expression().cost() - Operator.IF.cost;
            Optional<Expression> then = first(branches, right, demanded & chooser.samples(), left);
            then.flatMap(found -> first(branches, right, demanded & ~chooser.samples(), left - found.cost()))
                    .filter(otherwise -> !otherwise.equals(then.get()))
                    .ifPresent(otherwise ->
                            rules.accept(Expression.of(Operator.IF, chooser.expression(), then.get(), otherwise)));
        }
    }

    private Optional<Expression> first(List<Marked> branches, long[] right, long needed, double costToBeat) {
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
        Marked known = bySamples.get(samples);
        // No comparison is cheaper than its left side.
        if (samples != 0 && (known == null || known.expression().cost() > left.cost())) {
            Expression condition = Expression.of(comparison, left, right);
            if (known == null || condition.cost() < known.expression().cost()) {
                bySamples.put(samples, new Marked(condition, samples));
            }
        }
    }
}
