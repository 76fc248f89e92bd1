package dev.solverkit.patterns.rule;

import java.util.List;
import java.util.stream.Stream;

/** A rule, or a part of one. */
public sealed interface Expression
        permits Expression.Variable,
                Expression.Constant,
                Expression.Word,
                Expression.Apply,
                Periodic,
                Recurrence,
                PolynomialRecurrence,
                Membership,
                Count {
    /**
     * Returns the value for an input, or {@link Operator#UNDEFINED}.
     *
     * @param point the value of each variable
     */
    long at(long[] point);

    /** Returns the description length, in units of about three bits. A cheaper expression is a simpler one. */
    int cost();

    /** A variable. It costs 1 if the input states it, and more if it is a feature computed from an array. */
    record Variable(int index, int cost) implements Expression {
        public Variable(int index) {
            this(index, 1);
        }

        @Override
        public long at(long[] point) {
            return point[index];
        }
    }

    record Constant(long value) implements Expression {
        static int costOf(long value) {
            long size = Math.abs(value);
            return size <= 2 ? 1 : size <= 10 ? 2 : 1 + (Long.SIZE + 2 - Long.numberOfLeadingZeros(size)) / 3;
        }

        @Override
        public long at(long[] point) {
            return value;
        }

        @Override
        public int cost() {
            return costOf(value);
        }
    }

    /** An answer that is treated as a label. Its code only identifies it. */
    record Word(long code, String text) implements Expression {
        @Override
        public long at(long[] point) {
            return code;
        }

        @Override
        public int cost() {
            return 0;
        }
    }

    record Apply(Operator operator, List<Expression> operands, int cost) implements Expression {
        public Expression operand(int index) {
            return operands.get(index);
        }

        @Override
        public long at(long[] point) {
            long first = operand(0).at(point);
            if (first == Operator.UNDEFINED) {
                return first;
            }
            return switch (operator) {
                case IF -> operand(first != 0 ? 1 : 2).at(point);
                case AND -> first != 0 ? operand(1).at(point) : 0;
                case OR -> first != 0 ? 1 : operand(1).at(point);
                default ->
                    operator.apply(first, operator.arity == 1 ? 0 : operand(1).at(point));
            };
        }
    }

    static Expression of(long constant) {
        return new Constant(constant);
    }

    static Expression of(Operator operator, Expression... operands) {
        int cost = operator.cost;
        for (Expression operand : operands) {
            cost += operand.cost();
        }
        if (operator == Operator.IF && operands[1] instanceof Word) {
            cost -= operator.cost;
        } else if (operator == Operator.EQUAL && (operands[1].equals(of(0)) || isResidue(operands[0], operands[1]))) {
            // A reader takes "x == 0" and "x % m == r" as a single idea, so the comparison is free.
            cost = operands[0].cost();
        } else if (operator.isComparison() && !(operands[1] instanceof Constant)) {
            // People compare like with like: a count of bits with another count of bits, not with a remainder.
            cost += countsBits(operands[0]) == countsBits(operands[1]) ? 1 : 7;
        }
        return new Apply(operator, List.of(operands), cost);
    }

    /** Returns {@code a * expression + b}, leaving out a factor of 1 and a summand of 0. */
    static Expression linear(long a, Expression expression, long b) {
        Expression scaled = Math.abs(a) == 1 ? expression : of(Operator.MULTIPLY, of(Math.abs(a)), expression);
        if (a < 0) {
            return of(Operator.SUBTRACT, of(b), scaled);
        }
        return b == 0 ? scaled : of(b > 0 ? Operator.ADD : Operator.SUBTRACT, scaled, of(Math.abs(b)));
    }

    /** Returns the sum of {@code factors[i] * parts[i]}, with the positive terms first. */
    static Expression sum(List<Long> factors, List<Expression> parts) {
        Expression sum = null;
        for (boolean isAdded : List.of(true, false)) {
            for (int index = 0; index < parts.size(); index++) {
                long factor = factors.get(index);
                if (factor != 0 && factor > 0 == isAdded) {
                    Expression part = times(sum == null ? factor : Math.abs(factor), parts.get(index));
                    sum = sum == null ? part : of(isAdded ? Operator.ADD : Operator.SUBTRACT, sum, part);
                }
            }
        }
        return sum == null ? of(0) : sum;
    }

    /** Returns {@code factor * expression}. For an exact quotient, the factor goes into the numerator. */
    static Expression times(long factor, Expression expression) {
        if (factor == 1 || expression.equals(of(1))) {
            return factor == 1 ? expression : of(factor);
        }
        return expression instanceof Apply quotient && quotient.operator() == Operator.DIVIDE_EXACTLY
                ? of(Operator.DIVIDE_EXACTLY, times(factor, quotient.operand(0)), quotient.operand(1))
                : of(Operator.MULTIPLY, of(factor), expression);
    }

    /** Returns the index of each occurrence of a variable, from left to right. */
    default Stream<Integer> variables() {
        return this instanceof Apply apply
                ? apply.operands().stream().flatMap(Expression::variables)
                : this instanceof Variable variable ? Stream.of(variable.index()) : Stream.empty();
    }

    private static boolean isResidue(Expression left, Expression right) {
        return right instanceof Constant
                && left instanceof Apply apply
                && apply.operator() == Operator.REMAINDER
                && apply.operand(1) instanceof Constant;
    }

    private static boolean countsBits(Expression expression) {
        if (!(expression instanceof Apply apply)) {
            return false;
        }
        boolean found = apply.operator() == Operator.BIT_COUNT || apply.operator() == Operator.LOG2;
        for (int index = 0; !found && index < apply.operands().size(); index++) {
            found = countsBits(apply.operand(index));
        }
        return found;
    }
}
