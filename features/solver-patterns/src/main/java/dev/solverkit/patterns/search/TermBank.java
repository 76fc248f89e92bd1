package dev.solverkit.patterns.search;

import dev.solverkit.patterns.rule.Expression;
import dev.solverkit.patterns.rule.Operator;
import dev.solverkit.patterns.selection.Budget;
import dev.solverkit.patterns.selection.Dataset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The expressions built so far, by cost. Of those with the same values on the samples, only the first is kept. */
final class TermBank {
    /** This many terms take about 200 MB. */
    private static final int MAX_TERMS = 400_000;

    static final int LARGEST_CONSTANT = 10;

    /** Number-theoretic functions are applied only to expressions of at most this cost, as in real problems. */
    private static final int MAX_FACTORED_COST = 3;

    /** The steps charged for making a term, in addition to one for each of its values. */
    private static final int STEPS_PER_TERM = 24;

    /** An expression and its values on the samples. Terms are equal if their values are. */
    static final class Term {
        final Expression expression;
        final long[] values;
        final boolean isConstant;
        private final boolean hasNegatives;
        private final int hash;

        private Term(Expression expression, long[] values) {
            this.expression = expression;
            this.values = values;
            boolean same = true;
            boolean negative = false;
            for (long value : values) {
                same &= value == values[0];
                negative |= value < 0 && value != Operator.UNDEFINED;
            }
            isConstant = same;
            hasNegatives = negative;
            hash = Long.hashCode(hashOf(values, Samples.first(values.length)));
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Term term && Arrays.equals(values, term.values);
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }

    /**
     * A batch of expressions: one operator and left operand, with each of {@code rights}. A unary operator has one
     * dummy right operand.
     */
    record Row(Operator operator, Term left, List<Term> rights) {
        Expression with(Term right) {
            return operator.arity == 1
                    ? Expression.of(operator, left.expression)
                    : Expression.of(operator, left.expression, right.expression);
        }
    }

    private final Samples samples;
    private final List<Expression.Variable> variables;
    private final boolean isTable;
    private final Budget budget;
    private final int capacity;
    private final Set<Term> known = new HashSet<>();
    private final List<Term> terms = new ArrayList<>();
    private final List<List<Term>> byCost = new ArrayList<>(List.of(List.of()));
    private boolean full;

    TermBank(Samples samples, Dataset data, Budget budget) {
        this.samples = samples;
        variables = data.variables();
        isTable = data.isTable();
        this.budget = budget;
        capacity = (int) Math.min(MAX_TERMS, budget.left() / 2000);
    }

    /** Returns a hash of the values at a bit set of samples. */
    static long hashOf(long[] values, long samples) {
        long hash = 0;
        for (long left = samples; left != 0; left &= left - 1) {
            hash = (Long.rotateLeft(hash, 23) + values[Long.numberOfTrailingZeros(left)]) * 0x9E3779B97F4A7C15L;
        }
        return hash;
    }

    /** Returns all terms, the cheapest first. */
    List<Term> terms() {
        return terms;
    }

    List<Term> ofCost(int cost) {
        return cost > 0 && cost < byCost.size() ? byCost.get(cost) : List.of();
    }

    /** Tells whether there was no room for all the terms of the last cost. */
    boolean isFull() {
        return full;
    }

    /** Adds the terms of the next cost, as far as there is room. */
    void grow() {
        int cost = byCost.size();
        int from = terms.size();
        Stream.concat(
                        variables.stream(),
                        LongStream.rangeClosed(0, LARGEST_CONSTANT).mapToObj(Expression::of))
                .filter(leaf -> leaf.cost() == cost)
                .forEach(leaf -> add(new Term(leaf, samples.valuesOf(leaf))));
        for (Row row : rows(cost)) {
            full = terms.size() >= capacity || budget.left() <= 0;
            if (full) {
                break;
            }
            budget.spend((long) row.rights().size() * (samples.size() + STEPS_PER_TERM));
            row.rights().forEach(right -> add(row, right));
        }
        byCost.add(List.copyOf(terms.subList(from, terms.size())));
    }

    /** Returns the ways to build an expression of a cost from the terms in the bank. */
    List<Row> rows(int cost) {
        List<Row> rows = new ArrayList<>();
        for (Operator operator : isTable ? Operator.SEARCHED : Operator.PLAIN) {
            int both = cost - operator.cost;
            for (int ofLeft = both; ofLeft > 0; ofLeft--) {
                int ofRight = both - ofLeft;
                List<Term> lefts = ofCost(ofLeft);
                boolean possible = operator.arity == 1
                        ? ofRight == 0
                        : !ofCost(ofRight).isEmpty() && (ofRight <= ofLeft || !operator.isCommutative());
                for (int index = 0; possible && index < lefts.size(); index++) {
                    Term left = lefts.get(index);
                    if (left.hasNegatives
                            || (operator != Operator.FLOOR_MOD
                                    && operator != Operator.FLOOR_DIV
                                    && operator != Operator.ABS)) {
                        boolean mirrored = operator.isCommutative() && ofLeft == ofRight;
                        rows.add(new Row(
                                operator,
                                left,
                                operator.arity == 1
                                        ? List.of(left)
                                        : mirrored ? lefts.subList(index, lefts.size()) : ofCost(ofRight)));
                    }
                }
            }
        }
        for (Operator operator : isTable ? Operator.ON_DIVISORS : List.<Operator>of()) {
            for (Term term :
                    cost - operator.cost <= MAX_FACTORED_COST ? ofCost(cost - operator.cost) : List.<Term>of()) {
                rows.add(new Row(operator, term, List.of(term)));
            }
        }
        return rows;
    }

    private void add(Row row, Term right) {
        long[] values = new long[samples.size()];
        for (int sample = 0; sample < values.length; sample++) {
            values[sample] = row.operator().apply(row.left().values[sample], right.values[sample]);
            if (values[sample] == Operator.UNDEFINED && sample < samples.ordinary()) {
                return;
            }
        }
        Term term = new Term(row.with(right), values);
        // A constant expression is redundant: it is better written as a number.
        if (!term.isConstant) {
            add(term);
        }
    }

    private void add(Term term) {
        if (known.add(term)) {
            terms.add(term);
        }
    }
}
