package dev.solverkit.patterns.evidence;

import dev.solverkit.patterns.rule.Count;
import dev.solverkit.patterns.rule.Expression;
import dev.solverkit.patterns.rule.Operator;
import dev.solverkit.patterns.rule.Periodic;
import dev.solverkit.patterns.rule.PolynomialRecurrence;
import dev.solverkit.patterns.rule.Recurrence;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** How much harder a rule is to read than its size says. Of two that both fit, it picks the one that a person would write. */
public final class Obscurity {
    private static final int INPUTS_LOOKED_AT = 200;

    /** A person takes a period for simpler than any formula that costs more. */
    private static final double COST_OF_A_PERIOD = 6.5;

    private static final double PREFERENCE_FOR_CLOSED_FORMS = 6;
    private static final double TRICK = 10;

    private Obscurity() {}

    public static boolean isRecurrence(Expression rule) {
        Expression inner = rule instanceof Count count ? count.formula : rule;
        return inner instanceof Recurrence || inner instanceof PolynomialRecurrence;
    }

    /** Returns a rule's cost as a person would rank it, given that with its exceptions. */
    static double rank(Expression rule, double cost, List<Integer> exceptions, Data data) {
        if (rule instanceof Periodic periodic && data.isNumeric()) {
            return Math.min(cost + 2, COST_OF_A_PERIOD + periodic.values().size() / 16.0);
        }
        if (isRecurrence(rule)) {
            return cost + PREFERENCE_FOR_CLOSED_FORMS;
        }
        // A late exception is more likely the start of something.
        return cost
                + of(rule, data)
                + 4 * exceptions.stream().filter(input -> input >= data.tiny()).count();
    }

    private static double of(Expression expression, Data data) {
        if (expression instanceof Count count) {
            return of(count.formula, data);
        }
        if (!(expression instanceof Expression.Apply apply)) {
            // All else being equal, smaller numbers are simpler.
            return expression instanceof Expression.Constant constant
                    ? Math.min(100, Math.abs((double) constant.value())) / 1000
                    : 0;
        }
        Expression first = apply.operand(0);
        double own = switch (apply.operator()) {
            // It is a comparison of two sides, and costs as much.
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
            // Languages do not agree on how negative numbers divide.
            case DIVIDE -> isEverNegative(first, data) ? 4 : 0;
            case REMAINDER -> (isEverNegative(first, data) ? 1 : 0) + (isShifted(first) ? 2 : 0);
            case MULTIPLY, SUBTRACT -> isEverNegative(apply.operand(1), data) ? 1 : 0;
            case BINOMIAL -> (first.cost() + apply.operand(1).cost()) / 10.0;
            default -> 0;
        };
        own += isTrick(apply) ? TRICK : 0;
        if (apply.operator().isComparison()) {
            List<Integer> variables = first.variables().toList();
            own += 2 * (variables.size() - Set.copyOf(variables).size());
        }
        return own
                + apply.operands().stream()
                        .mapToDouble(operand -> of(operand, data))
                        .sum();
    }

    private static boolean is(Expression expression, Operator operator) {
        return expression instanceof Expression.Apply apply && apply.operator() == operator;
    }

    /** These may be shorter than what they stand for, but only a puzzler would write them. */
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
                        && apply.operands().stream().anyMatch(Obscurity::looksAtDivisors);
        };
    }

    private static boolean isComputed(Expression expression) {
        return expression instanceof Expression.Variable variable
                ? variable.cost() > 1
                : expression instanceof Expression.Apply apply
                        && apply.operands().stream().anyMatch(Obscurity::isComputed);
    }

    private static boolean isClamped(Expression expression) {
        return (is(expression, Operator.MIN) || is(expression, Operator.MAX))
                && ((Expression.Apply) expression).operands().stream().anyMatch(Expression.Constant.class::isInstance);
    }

    private static boolean looksAtDivisors(Expression expression) {
        return expression instanceof Expression.Apply apply
                && (Operator.ON_DIVISORS.contains(apply.operator())
                        || apply.operands().stream().anyMatch(Obscurity::looksAtDivisors));
    }

    private static boolean isXorOfTwo(Expression expression) {
        return is(expression, Operator.XOR)
                && ((Expression.Apply) expression).operands().stream().noneMatch(operand -> is(operand, Operator.XOR));
    }

    private static boolean isShifted(Expression expression) {
        return (is(expression, Operator.ADD) || is(expression, Operator.SUBTRACT))
                && ((Expression.Apply) expression).operands().stream().anyMatch(Expression.Constant.class::isInstance);
    }

    private static boolean isEverNegative(Expression expression, Data data) {
        return IntStream.range(data.tiny(), Math.min(data.size(), INPUTS_LOOKED_AT))
                .anyMatch(input -> expression.at(data.point(input)) < 0);
    }
}
