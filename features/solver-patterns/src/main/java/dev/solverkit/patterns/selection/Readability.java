package dev.solverkit.patterns.selection;

import dev.solverkit.patterns.rule.Count;
import dev.solverkit.patterns.rule.Expression;
import dev.solverkit.patterns.rule.Operator;
import dev.solverkit.patterns.rule.Periodic;
import dev.solverkit.patterns.rule.PolynomialRecurrence;
import dev.solverkit.patterns.rule.Recurrence;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Ranks rules that all fit the data, so that the one which a person would write wins. A rank is the rule's cost plus
 * penalties for constructs that are harder to read than their size suggests. {@code ReadabilityTest} names a pair of
 * rules that each penalty separates.
 */
public final class Readability {
    private static final int INPUTS_LOOKED_AT = 200;

    /** A short period ranks at most about this, so it beats any formula that costs more. */
    private static final double COST_OF_A_PERIOD = 6.5;

    private static final double RECURRENCE_PENALTY = 6;
    private static final double TRICK_PENALTY = 10;

    private Readability() {}

    public static boolean isRecurrence(Expression rule) {
        Expression inner = rule instanceof Count count ? count.formula : rule;
        return inner instanceof Recurrence || inner instanceof PolynomialRecurrence;
    }

    /**
     * Returns the rank of a rule, where lower is better.
     *
     * @param cost the cost of the rule together with its exceptions
     */
    static double rank(Expression rule, double cost, List<Integer> exceptions, Dataset data) {
        if (rule instanceof Periodic periodic && data.isNumeric()) {
            return Math.min(cost + 2, COST_OF_A_PERIOD + periodic.values().size() / 16.0);
        }
        if (isRecurrence(rule)) {
            return cost + RECURRENCE_PENALTY;
        }
        // An exception beyond the tiny inputs more likely belongs to a pattern that the rule has missed.
        return cost
                + penalty(rule, data)
                + 4
                        * exceptions.stream()
                                .filter(input -> input >= data.tinyCount())
                                .count();
    }

    private static double penalty(Expression expression, Dataset data) {
        if (expression instanceof Count count) {
            return penalty(count.formula, data);
        }
        if (!(expression instanceof Expression.Apply apply)) {
            // All else being equal, smaller numbers are simpler.
            return expression instanceof Expression.Constant constant
                    ? Math.min(100, Math.abs((double) constant.value())) / 1000
                    : 0;
        }
        Expression first = apply.operand(0);
        double own = switch (apply.operator()) {
            // "a - b == 0", "(a ^ b) == 0" and "a / b == 0" compare two sides in disguise, and cost as much.
            case EQUAL ->
                !apply.operand(1).equals(Expression.of(0))
                        ? 0
                        : is(first, Operator.SUBTRACT) ? 1 : isXorOfTwo(first) || is(first, Operator.DIVIDE) ? 2 : 0;
            case AT_MOST, AT_LEAST, LESS -> 0.1;
            case IF ->
                apply.operand(1) instanceof Expression.Apply branch
                                && branch.operator().isComparison()
                        ? 2
                        : 0;
            // Languages differ in how they divide negative numbers.
            case DIVIDE -> isEverNegative(first, data) ? 4 : 0;
            case REMAINDER -> (isEverNegative(first, data) ? 1 : 0) + (isShifted(first) ? 2 : 0);
            case MULTIPLY, SUBTRACT -> isEverNegative(apply.operand(1), data) ? 1 : 0;
            case BINOMIAL -> (first.cost() + apply.operand(1).cost()) / 10.0;
            default -> 0;
        };
        own += isTrick(apply) ? TRICK_PENALTY : 0;
        if (apply.operator().isComparison()) {
            List<Integer> variables = first.variables().toList();
            own += 2 * (variables.size() - Set.copyOf(variables).size());
        }
        return own
                + apply.operands().stream()
                        .mapToDouble(operand -> penalty(operand, data))
                        .sum();
    }

    private static boolean is(Expression expression, Operator operator) {
        return expression instanceof Expression.Apply apply && apply.operator() == operator;
    }

    /**
     * Tells whether an expression is shorter than the natural rule but obscure, such as a remainder by an array's sum.
     */
    private static boolean isTrick(Expression.Apply apply) {
        Expression last = apply.operand(apply.operands().size() - 1);
        boolean hasConstant = apply.operands().stream().anyMatch(Expression.Constant.class::isInstance);
        return switch (apply.operator()) {
            case DIVIDE, REMAINDER -> isComputed(last) || isClamped(apply.operand(0));
            case MIN, MAX ->
                hasConstant
                        && apply.operands().stream()
                                .anyMatch(operand -> isComputed(operand) || is(operand, Operator.REMAINDER));
            default ->
                apply.operator().isComparison()
                        && !hasConstant
                        && apply.operands().stream().anyMatch(Readability::looksAtDivisors);
        };
    }

    private static boolean isComputed(Expression expression) {
        return expression instanceof Expression.Variable variable
                ? variable.cost() > 1
                : expression instanceof Expression.Apply apply
                        && apply.operands().stream().anyMatch(Readability::isComputed);
    }

    private static boolean isClamped(Expression expression) {
        return (is(expression, Operator.MIN) || is(expression, Operator.MAX))
                && ((Expression.Apply) expression).operands().stream().anyMatch(Expression.Constant.class::isInstance);
    }

    private static boolean looksAtDivisors(Expression expression) {
        return expression instanceof Expression.Apply apply
                && (Operator.ON_DIVISORS.contains(apply.operator())
                        || apply.operands().stream().anyMatch(Readability::looksAtDivisors));
    }

    private static boolean isXorOfTwo(Expression expression) {
        return is(expression, Operator.XOR)
                && ((Expression.Apply) expression).operands().stream().noneMatch(operand -> is(operand, Operator.XOR));
    }

    private static boolean isShifted(Expression expression) {
        return (is(expression, Operator.ADD) || is(expression, Operator.SUBTRACT))
                && ((Expression.Apply) expression).operands().stream().anyMatch(Expression.Constant.class::isInstance);
    }

    private static boolean isEverNegative(Expression expression, Dataset data) {
        return IntStream.range(data.tinyCount(), Math.min(data.size(), INPUTS_LOOKED_AT))
                .anyMatch(input -> expression.at(data.point(input)) < 0);
    }
}
