package dev.solverkit.patterns.search;

import dev.solverkit.patterns.rule.Expression;
import dev.solverkit.patterns.selection.Budget;
import dev.solverkit.patterns.selection.Dataset;
import dev.solverkit.patterns.selection.RuleSelector;
import java.util.List;

/**
 * Bottom-up enumerative search: builds expressions in order of cost until one gives a rule. Expressions are compared on
 * a few {@link Samples} only. When a rule fits the samples but not the data, the counterexample joins the samples and
 * the search restarts, as long as little of the budget is spent.
 */
public final class FormulaSearch {
    /** The greatest cost of a rule that is searched for. */
    public static final int MAX_COST = 24;

    private static final int MIN_SAMPLES = 4;
    private static final int COUNTEREXAMPLES_PER_RESTART = 4;
    private static final double SHARE_FOR_RESTARTS = 0.15;

    /** After a rule is found, this share of the budget goes to looking for a simpler one. */
    private static final double SHARE_FOR_SIMPLER = 0.12;

    /** The number of expressions that are divided among the cores at a time. */
    private static final int BATCH = 1 << 23;

    private final Dataset data;
    private final Budget budget;
    private final RuleSelector selector;
    private final boolean seeksCondition;
    private final Samples samples;

    public FormulaSearch(Dataset data, Budget budget, RuleSelector selector, boolean seeksCondition) {
        this.data = data;
        this.budget = budget;
        this.selector = selector;
        this.seeksCondition = seeksCondition;
        samples = new Samples(data);
    }

    public void run() {
        double start = budget.shareSpent();
        boolean again = samples.ordinary() >= MIN_SAMPLES;
        while (again) {
            again = searchUntilRefuted(start);
        }
    }

    /** Runs one search, and tells whether it stopped because counterexamples were added to the samples. */
    private boolean searchUntilRefuted(double start) {
        TermBank bank = new TermBank(samples, data, budget);
        Goal goal = seeksCondition
                ? new ConditionGoal(samples, bank, budget, selector, data.words())
                : new NumberGoal(samples, bank, budget, selector);
        for (int cost = 1; cost < Math.min(MAX_COST, selector.costToBeat()) && budget.left() > 0; cost++) {
            selector.best().ifPresent(found -> budget.cut(SHARE_FOR_SIMPLER));
            if (!bank.isFull()) {
                bank.grow();
                goal.finish(cost);
            }
            if (bank.isFull()) {
                scan(bank.rows(cost), goal);
            }
            if (budget.shareSpent() - start < SHARE_FOR_RESTARTS && budget.left() > 0) {
                boolean grown = false;
                for (int input : goal.counterexamples()
                        .limit(COUNTEREXAMPLES_PER_RESTART)
                        .toList()) {
                    grown |= samples.add(input);
                }
                if (grown) {
                    return true;
                }
            }
        }
        return false;
    }

    /**
     * Tests the expressions that the bank has no room for, in parallel. Results are taken in order, so they do not
     * depend on the number of cores.
     */
    private void scan(List<TermBank.Row> rows, Goal goal) {
        int stepsEach = seeksCondition ? 3 : 1;
        for (int from = 0, to = 0; from < rows.size() && budget.left() > 0; from = to) {
            long size = 0;
            while (to < rows.size() && size < Math.min(BATCH, budget.left())) {
                size += (rows.get(to++).rights().size() + 4L) * stepsEach;
            }
            budget.spend(size);
            rows.subList(from, to).parallelStream()
                    .<Expression>mapMulti((row, found) -> {
                        for (TermBank.Term right : row.rights()) {
                            if (goal.isPromising(row.operator(), row.left().values, right.values)) {
                                found.accept(row.with(right));
                            }
                        }
                    })
                    .limit(Goal.MAX_OFFERS)
                    .toList()
                    .forEach(expression -> goal.complete(expression, samples.valuesOf(expression)));
            selector.best().ifPresent(found -> budget.cut(SHARE_FOR_SIMPLER));
        }
    }
}
