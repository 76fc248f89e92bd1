package dev.solverkit.patterns.search;

import dev.solverkit.patterns.rule.Expression;
import dev.solverkit.patterns.rule.Operator;
import dev.solverkit.patterns.selection.Budget;
import dev.solverkit.patterns.selection.RuleSelector;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;
import java.util.function.Supplier;

/** Looks for an expression whose values are the answers. */
final class NumberGoal extends Goal {
    /** The condition of an if-then-else compares terms of at most this cost. */
    private static final int MAX_IF_CONDITION_COST = 4;

    private final Comparisons conditions;
    private final long ordinary;
    private final Map<Long, Comparisons.Masked> branches = new LinkedHashMap<>();

    /** The cheapest term for each hash of values on the ordinary samples. */
    private final Map<Long, TermBank.Term> byValues = new HashMap<>();

    NumberGoal(Samples samples, TermBank bank, Budget budget, RuleSelector selector) {
        super(samples, bank, budget, selector);
        conditions = new Comparisons(bank, budget);
        ordinary = Samples.first(samples.ordinary());
    }

    @Override
    void finish(int cost) {
        for (TermBank.Term term : bank.ofCost(cost)) {
            byValues.putIfAbsent(TermBank.hashOf(term.values, ordinary), term);
            complete(term.expression, term.values);
            long right = 0;
            for (int sample = 0; sample < answers.length; sample++) {
                right |= term.values[sample] == answers[sample] ? 1L << sample : 0;
            }
            branches.putIfAbsent(right, new Comparisons.Masked(term.expression, right));
        }
        budget.spend(4L * answers.length * bank.ofCost(cost).size());
        bank.terms().forEach(this::findPartners);
        if (cost <= MAX_IF_CONDITION_COST) {
            conditions.grow(cost);
        }
        for (long required : samples.requiredSets()) {
            conditions.choose(List.copyOf(branches.values()), required, costToBeat(), this::offer);
        }
    }

    @Override
    boolean isPromising(Operator operator, long[] left, long[] right) {
        for (int sample = 0; sample < samples.ordinary(); sample++) {
            if (operator.apply(left[sample], right[sample]) != answers[sample]) {
                return false;
            }
        }
        return true;
    }

    /** Solves for the constants in a e + b, e % m and e / d. They are computed, so they may have any size. */
    @Override
    void complete(Expression expression, long[] values) {
        int other = 1;
        while (other < samples.ordinary() - 1 && values[other] == values[0]) {
            other++;
        }
        long run = Operator.SUBTRACT.apply(values[other], values[0]);
        long rise = Operator.SUBTRACT.apply(answers[other], answers[0]);
        if (run != 0 && run != Operator.UNDEFINED && rise != 0 && rise % run == 0) {
            long slope = rise / run;
            long offset = Operator.SUBTRACT.apply(answers[0], Operator.MULTIPLY.apply(slope, values[0]));
            offerIf(
                    values,
                    value -> Operator.ADD.apply(Operator.MULTIPLY.apply(slope, value), offset),
                    () -> Expression.linear(slope, expression, offset));
        }
        long modulus = 0;
        int largest = 0;
        for (int sample = 0; sample < samples.ordinary(); sample++) {
            modulus = modulus == 1 ? 1 : Operator.gcd(modulus, values[sample] - answers[sample]);
            largest = answers[sample] > answers[largest] ? sample : largest;
        }
        offerWith(Operator.REMAINDER, modulus, expression, values);
        offerWith(Operator.FLOOR_MOD, modulus, expression, values);
        offerWith(Operator.DIVIDE, Operator.DIVIDE.apply(values[largest], answers[largest]), expression, values);
    }

    private void offerWith(Operator operator, long constant, Expression expression, long[] values) {
        if (constant > 1) {
            offerIf(
                    values,
                    value -> operator.apply(value, constant),
                    () -> Expression.of(operator, expression, Expression.of(constant)));
        }
    }

    private void offerIf(long[] values, LongUnaryOperator step, Supplier<Expression> rule) {
        int sample = 0;
        while (sample < samples.ordinary() && step.applyAsLong(values[sample]) == answers[sample]) {
            sample++;
        }
        if (sample == samples.ordinary()) {
            offer(rule.get());
        }
    }

    /**
     * Completes a term to a sum, a difference, an xor or a product. These are invertible, so the other operand is
     * looked up by its values.
     */
    private void findPartners(TermBank.Term term) {
        if (2 * term.expression.cost() + 1 >= costToBeat() || budget.left() <= 0) {
            return;
        }
        budget.spend(8L * answers.length);
        partner(term, Operator.SUBTRACT::apply)
                .ifPresent(other -> offer(Expression.of(Operator.ADD, other, term.expression)));
        partner(term, Operator.ADD::apply)
                .ifPresent(other -> offer(Expression.of(Operator.SUBTRACT, other, term.expression)));
        partner(term, (answer, own) -> own - answer)
                .ifPresent(other -> offer(Expression.of(Operator.SUBTRACT, term.expression, other)));
        partner(term, Operator.XOR::apply)
                .ifPresent(other -> offer(Expression.of(Operator.XOR, other, term.expression)));
        partner(term, (answer, own) -> own == 0 ? Operator.UNDEFINED : Operator.DIVIDE_EXACTLY.apply(answer, own))
                .ifPresent(other -> offer(Expression.of(Operator.MULTIPLY, other, term.expression)));
    }

    private Optional<Expression> partner(TermBank.Term term, LongBinaryOperator undo) {
        long[] wanted = new long[samples.ordinary()];
        for (int sample = 0; sample < wanted.length; sample++) {
            wanted[sample] = undo.applyAsLong(answers[sample], term.values[sample]);
            if (wanted[sample] == Operator.UNDEFINED) {
                return Optional.empty();
            }
        }
        return Optional.ofNullable(byValues.get(TermBank.hashOf(wanted, ordinary)))
                .map(found -> found.expression);
    }
}
