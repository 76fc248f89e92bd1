package dev.solverkit.patterns;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Tries rules on all the data, and keeps the simplest that can be believed. */
final class Referee {
    static final int BITS_PER_COST = 3;

    /** The data must be this many times as long as the rule, and longer by so many bits. Chance then fits once in 65,000 tables. */
    private static final double MIN_RATIO = 1.5;

    private static final int MIN_BITS_SAVED = 16;
    private static final int COST_OF_EXCEPTION = 3;
    private static final int MAX_EXCEPTIONS = 4;

    /** A rule that holds, but for the inputs with those indexes. */
    record Fit(Expression rule, List<Integer> exceptions, double rank) {}

    private final Data data;
    private final Budget budget;
    private @Nullable Fit best;
    private @Nullable Expression refuted;

    Referee(Data data, Budget budget) {
        this.data = data;
        this.budget = budget;
    }

    Optional<Fit> best() {
        return Optional.ofNullable(best);
    }

    /** Returns the simplest rule that held on the smaller inputs and failed on a larger one. */
    Optional<Expression> refuted() {
        return Optional.ofNullable(refuted);
    }

    /** Returns the cost that a rule must be below to be of interest. */
    double costToBeat() {
        return best == null ? believable() : Math.min(best.rank(), believable());
    }

    /** Tries a rule, and returns one of the smaller inputs that refutes it, if one does. */
    OptionalInt offer(Expression rule) {
        boolean isConstant = rule instanceof Expression.Constant || rule instanceof Expression.Word;
        if (!isConstant && rule.cost() >= (rule instanceof Periodic ? believable() : costToBeat())) {
            return OptionalInt.empty();
        }
        // A period may begin late. It pays for what comes before by the length of that.
        int lenient = rule instanceof Periodic || isConstant ? data.smaller() : data.tiny();
        List<Integer> exceptions = new ArrayList<>();
        for (int input = 0; input < data.size(); input++) {
            if (rule.at(data.point(input)) != data.answer(input)) {
                if (input >= lenient) {
                    budget.spend((long) input * rule.cost());
                    boolean isNews = input >= data.smaller() && !isConstant && exceptions.size() <= MAX_EXCEPTIONS;
                    refuted = isNews && (refuted == null || rule.cost() < refuted.cost()) ? rule : refuted;
                    return input < data.smaller() ? OptionalInt.of(input) : OptionalInt.empty();
                }
                exceptions.add(input);
            }
        }
        budget.spend((long) data.size() * rule.cost());
        int irregular = exceptions.isEmpty() ? 0 : exceptions.get(exceptions.size() - 1) + 1;
        double ofExceptions = COST_OF_EXCEPTION * exceptions.size();
        if (exceptions.size() > MAX_EXCEPTIONS) {
            ofExceptions = lenient == data.tiny()
                    ? Double.POSITIVE_INFINITY
                    : Math.min(
                            ofExceptions,
                            COST_OF_EXCEPTION * MAX_EXCEPTIONS + irregular * data.bits() / data.size() / BITS_PER_COST);
        }
        double cost = rule.cost() + ofExceptions;
        if (isConstant ? isSurprising(irregular, exceptions.size()) : cost < believable()) {
            double rank = Obscurity.rank(rule, cost, exceptions, data);
            best = best == null || rank < best.rank() ? new Fit(rule, exceptions, rank) : best;
        }
        return OptionalInt.empty();
    }

    private double believable() {
        return Math.min(data.bits() / MIN_RATIO, data.bits() - MIN_BITS_SAVED) / BITS_PER_COST;
    }

    /** Tells whether it is news that one answer goes on, given how often it came among the first so many. */
    private boolean isSurprising(int irregular, int exceptions) {
        double chance = (irregular - exceptions + 1.0) / (irregular + 2);
        return exceptions == 0
                || (irregular <= data.size() / 3
                        && (data.size() - irregular) * -Data.log2(chance) >= 2 * MIN_BITS_SAVED);
    }
}
