package dev.solverkit.patterns.search;

import dev.solverkit.patterns.evidence.Budget;
import dev.solverkit.patterns.evidence.Referee;
import dev.solverkit.patterns.rule.Expression;
import dev.solverkit.patterns.rule.Operator;
import java.util.LinkedHashSet;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What a search for a formula is after: numbers, or one of two words. It offers whatever fits the samples. */
abstract sealed class Goal permits NumberGoal, WordGoal {
    /** One way of putting terms together may offer so many. If these are false, the samples are too weak. */
    static final int MAX_OFFERS = 100;

    final Samples samples;
    final TermBank bank;
    final Budget budget;
    final long[] answers;

    private final Referee referee;
    private final NavigableMap<Integer, Set<Integer>> refutersByCost = new TreeMap<>();

    Goal(Samples samples, TermBank bank, Budget budget, Referee referee) {
        this.samples = samples;
        this.bank = bank;
        this.budget = budget;
        this.referee = referee;
        answers = samples.answers();
    }

    /** Offers the rules that can be put together from the bank, which has just got the terms of a cost. */
    abstract void finish(int cost);

    /** Tells quickly whether an expression that the bank has no room for may be a rule, or the core of one. Any thread may ask. */
    abstract boolean isPromising(Operator operator, long[] left, long[] right);

    /** Offers what can be made of one expression. */
    abstract void complete(Expression expression, long[] values);

    final double costToBeat() {
        return referee.costToBeat();
    }

    final void offer(Expression rule) {
        referee.offer(rule, budget::spend)
                .ifPresent(input -> refutersByCost
                        .computeIfAbsent(rule.cost(), cost -> new LinkedHashSet<>())
                        .add(input));
    }

    /** Returns inputs that refute a rule which fits the samples, those of the simplest rules first. */
    final Stream<Integer> refuters() {
        return refutersByCost.values().stream().flatMap(Set::stream).distinct();
    }

    /** Tells whether a set of samples has all those of another. */
    static boolean covers(long set, long other) {
        return (other & ~set) == 0;
    }
}
