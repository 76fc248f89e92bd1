package dev.solverkit.patterns.search;

import dev.solverkit.patterns.evidence.Budget;
import dev.solverkit.patterns.evidence.Data;
import dev.solverkit.patterns.evidence.Referee;
import dev.solverkit.patterns.rule.Expression;
import java.util.List;

/**
 * Builds expressions in order of cost until one gives a rule. When a rule fits the samples and not the data, the input that
 * refutes it joins the samples and the search starts again, for as long as that is cheap.
 */
public final class FormulaSearch {
    /** No longer rule is looked for. */
    public static final int MAX_COST = 24;

    private static final int MIN_SAMPLES = 4;
    private static final int REFUTERS_AT_ONCE = 4;
    private static final double SHARE_FOR_RESTARTS = 0.15;

    /** Once there is a rule, a simpler one is looked for with this share of the budget. */
    private static final double SHARE_FOR_SIMPLER = 0.12;

    /** So many expressions are shared out among the cores at a time. */
    private static final int BATCH = 1 << 23;

    private final Data data;
    private final Budget budget;
    private final Referee referee;
    private final boolean asWords;
    private final Samples samples;

    public FormulaSearch(Data data, Budget budget, Referee referee, boolean asWords) {
        this.data = data;
        this.budget = budget;
        this.referee = referee;
        this.asWords = asWords;
        samples = new Samples(data);
    }

    public void run() {
        double start = budget.shareSpent();
        boolean again = samples.ordinary() >= MIN_SAMPLES;
        while (again) {
            again = searchUntilRefuted(start);
        }
    }

    /** Tells whether it stopped because the samples have grown. */
    private boolean searchUntilRefuted(double start) {
        TermBank bank = new TermBank(samples, data, budget);
        Goal goal = asWords
                ? new WordGoal(samples, bank, budget, referee, data.words())
                : new NumberGoal(samples, bank, budget, referee);
        for (int cost = 1; cost < Math.min(MAX_COST, referee.costToBeat()) && budget.left() > 0; cost++) {
            referee.best().ifPresent(found -> budget.cut(SHARE_FOR_SIMPLER));
            if (!bank.isFull()) {
                bank.grow();
                goal.finish(cost);
            }
            if (bank.isFull()) {
                scan(bank.rows(cost), goal);
            }
            if (budget.shareSpent() - start < SHARE_FOR_RESTARTS && budget.left() > 0) {
                boolean grown = false;
                for (int input : goal.refuters().limit(REFUTERS_AT_ONCE).toList()) {
                    grown |= samples.add(input);
                }
                if (grown) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Goes through expressions that there is no room to keep. The results are taken in order, whatever the cores. */
    private void scan(List<TermBank.Row> rows, Goal goal) {
        int stepsEach = asWords ? 3 : 1;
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
            referee.best().ifPresent(found -> budget.cut(SHARE_FOR_SIMPLER));
        }
    }
}
