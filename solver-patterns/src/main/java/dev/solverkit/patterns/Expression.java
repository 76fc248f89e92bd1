package dev.solverkit.patterns;

import java.util.List;

/** A rule, or a part of one. */
sealed interface Expression
        permits Expression.Variable,
                Expression.Constant,
                Expression.Word,
                Expression.Apply,
                Periodic,
                Recurrence,
                Membership {
    /** Returns its value, or {@link Operator#UNDEFINED}. */
    long at(long[] point);

    /** Returns how much there is to it. One unit is about three bits. */
    int cost();

    record Variable(int index) implements Expression {
        @Override
        public long at(long[] point) {
            return point[index];
        }

        @Override
        public int cost() {
            return 1;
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

    /** An answer that is not computed with. */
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
        Expression operand(int index) {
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
            // A person takes these for one thought.
            cost = operands[0].cost();
        } else if (operator.isComparison() && !(operands[1] instanceof Constant)) {
            // A person compares like with like: a count of bits with another, say, and not with a remainder.
            cost += countsBits(operands[0]) == countsBits(operands[1]) ? 1 : 7;
        }
        return new Apply(operator, List.of(operands), cost);
    }

    /** Returns a times the expression plus b, without what is 1 or 0. */
    static Expression linear(long a, Expression expression, long b) {
        Expression scaled = Math.abs(a) == 1 ? expression : of(Operator.MULTIPLY, of(Math.abs(a)), expression);
        if (a < 0) {
            return of(Operator.SUBTRACT, of(b), scaled);
        }
        return b == 0 ? scaled : of(b > 0 ? Operator.ADD : Operator.SUBTRACT, scaled, of(Math.abs(b)));
    }

    private static boolean isResidue(Expression left, Expression right) {
        return right instanceof Constant
                && left instanceof Apply apply
                && apply.operator() == Operator.REMAINDER
                && apply.operand(1) instanceof Constant;
    }

    private static boolean countsBits(Expression expression) {
        return expression instanceof Apply apply
                && (apply.operator() == Operator.BIT_COUNT
                        || apply.operator() == Operator.LOG2
                        || apply.operands().stream().anyMatch(Expression::countsBits));
    }
}
