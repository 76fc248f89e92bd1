package dev.solverkit.patterns.selection;

import dev.solverkit.patterns.rule.Expression;
import dev.solverkit.patterns.rule.Periodic;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Tests candidate rules on the whole dataset, and keeps the most readable one that is credible. A rule is credible if
 * it fits the held-back inputs, and if it is much shorter than the answers that it explains, exceptions included. No
 * other class decides this.
 */
public final class RuleSelector {
    static final int BITS_PER_COST = 3;

    /**
     * The answers must have MIN_RATIO times as many bits as the rule, and MIN_BITS_SAVED more. A rule then fits by
     * chance in about one table of 65,000.
     */
    private static final double MIN_RATIO = 1.5;

    private static final int MIN_BITS_SAVED = 16;
    private static final int COST_OF_EXCEPTION = 3;
    private static final int MAX_EXCEPTIONS = 4;

    /** A rule that fits every input except those with the listed indexes. */
    public record Fit(Expression rule, List<Integer> exceptions, double rank) {}

    private final Dataset data;

    private @Nullable Fit best;
    private @Nullable Expression refuted;

    public RuleSelector(Dataset data) {
        this.data = data;
    }

    public Optional<Fit> best() {
        return Optional.ofNullable(best);
    }

    /** Returns the simplest rule that fitted the training inputs and failed on a held-back one. */
    public Optional<Expression> refuted() {
        return Optional.ofNullable(refuted);
    }

    /** Returns the cost below which a new rule could still be selected. */
    public double costToBeat() {
        return best == null ? maxCredibleCost() : Math.min(best.rank(), maxCredibleCost());
    }

    public void offer(Expression rule) {
        offer(rule, steps -> {});
    }

    /**
     * Tests a rule, and keeps it if it is the best so far. O(inputs × cost) time.
     *
     * @param spent receives the number of steps that the test took
     * @return a training input that refutes the rule, if there is one
     */
    public OptionalInt offer(Expression rule, LongConsumer spent) {
        boolean isConstant = rule instanceof Expression.Constant || rule instanceof Expression.Word;
        if (!isConstant && rule.cost() >= (rule instanceof Periodic ? maxCredibleCost() : costToBeat())) {
            return OptionalInt.empty();
        }
        // A period or a constant may start late. It then pays for the length of the irregular prefix.
        int exceptionLimit = rule instanceof Periodic || isConstant ? data.trainingSize() : data.tinyCount();
        List<Integer> exceptions = new ArrayList<>();
        for (int input = 0; input < data.size(); input++) {
            if (!data.fits(rule, input)) {
                if (input >= exceptionLimit) {
                    spent.accept((long) input * rule.cost());
                    boolean isNearMiss =
                            input >= data.trainingSize() && !isConstant && exceptions.size() <= MAX_EXCEPTIONS;
                    refuted = isNearMiss && (refuted == null || rule.cost() < refuted.cost()) ? rule : refuted;
                    return input < data.trainingSize() ? OptionalInt.of(input) : OptionalInt.empty();
                }
                exceptions.add(input);
            }
        }
        spent.accept((long) data.size() * rule.cost());
        int irregular = exceptions.isEmpty() ? 0 : exceptions.get(exceptions.size() - 1) + 1;
        double ofExceptions = COST_OF_EXCEPTION * exceptions.size();
        if (exceptions.size() > MAX_EXCEPTIONS) {
            ofExceptions = exceptionLimit == data.tinyCount()
                    ? Double.POSITIVE_INFINITY
                    : Math.min(
                            ofExceptions,
                            COST_OF_EXCEPTION * MAX_EXCEPTIONS + irregular * data.bits() / data.size() / BITS_PER_COST);
        }
        double cost = rule.cost() + ofExceptions;
        if (isConstant ? isSurprising(irregular, exceptions.size()) : cost < maxCredibleCost()) {
            double rank = Readability.rank(rule, cost, exceptions, data);
            best = best == null || rank < best.rank() ? new Fit(rule, exceptions, rank) : best;
        }
        return OptionalInt.empty();
    }

    /** Returns the cost at which a rule could fit these answers by chance. */
    public double maxCredibleCost() {
        return Math.min(data.bits() / MIN_RATIO, data.bits() - MIN_BITS_SAVED) / BITS_PER_COST;
    }

    /**
     * Tells whether one answer repeats for too long to be chance, given how often it occurs among the first {@code
     * irregular} inputs.
     */
    private boolean isSurprising(int irregular, int exceptions) {
        double chance = (irregular - exceptions + 1.0) / (irregular + 2);
        return exceptions == 0
                || (irregular <= data.size() / 3
                        && (data.size() - irregular) * -Dataset.log2(chance) >= 2 * MIN_BITS_SAVED);
    }
}
