package dev.solverkit.patterns.search;

import dev.solverkit.patterns.rule.Expression;
import dev.solverkit.patterns.rule.Operator;
import dev.solverkit.patterns.selection.Budget;
import dev.solverkit.patterns.selection.RuleSelector;
import java.util.LinkedHashSet;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * What a {@link FormulaSearch} looks for: an expression for numeric answers, or a condition for two words. A goal
 * combines terms into rules, and offers each rule that fits the samples to the selector.
 */
abstract sealed class Goal permits NumberGoal, ConditionGoal {
    /**
     * The most rules that one way of combining terms may offer. If so many fit the samples and fail, the samples are
     * too weak.
     */
    static final int MAX_OFFERS = 100;

    final Samples samples;
    final TermBank bank;
    final Budget budget;
    final long[] answers;

    private final RuleSelector selector;
    private final NavigableMap<Integer, Set<Integer>> counterexamplesByCost = new TreeMap<>();

    Goal(Samples samples, TermBank bank, Budget budget, RuleSelector selector) {
        this.samples = samples;
        this.bank = bank;
        this.budget = budget;
        this.selector = selector;
        answers = samples.answers();
    }

    /** Offers the rules that can be built now that the bank has the terms of a new cost. */
    abstract void finish(int cost);

    /** Tells quickly whether {@code left operator right} could be a rule, or the core of one. Thread-safe. */
    abstract boolean isPromising(Operator operator, long[] left, long[] right);

    /** Offers the rules that consist of one expression and a last step with a constant. */
    abstract void complete(Expression expression, long[] values);

    final double costToBeat() {
        return selector.costToBeat();
    }

    final void offer(Expression rule) {
        selector.offer(rule, budget::spend)
                .ifPresent(input -> counterexamplesByCost
                        .computeIfAbsent(rule.cost(), cost -> new LinkedHashSet<>())
                        .add(input));
    }

    /** Returns inputs that refuted rules which fit the samples, starting with those of the simplest rules. */
    final Stream<Integer> counterexamples() {
        return counterexamplesByCost.values().stream().flatMap(Set::stream).distinct();
    }

    /** Tells whether a bit set of samples contains another. */
    static boolean covers(long set, long other) {
        return (other & ~set) == 0;
    }
}
