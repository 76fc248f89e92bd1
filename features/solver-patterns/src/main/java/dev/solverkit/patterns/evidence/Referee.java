package dev.solverkit.patterns.evidence;

import dev.solverkit.patterns.rule.Expression;
import dev.solverkit.patterns.rule.Periodic;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Tries rules on all the data, and keeps the simplest that can be believed. */
public final class Referee {
    static final int BITS_PER_COST = 3;

    /** The data must be this many times as long as the rule, and longer by so many bits. Chance then fits once in 65,000 tables. */
    private static final double MIN_RATIO = 1.5;

    private static final int MIN_BITS_SAVED = 16;
    private static final int COST_OF_EXCEPTION = 3;
    private static final int MAX_EXCEPTIONS = 4;

    /** A rule that holds, but for the inputs with those indexes. */
    public record Fit(Expression rule, List<Integer> exceptions, double rank) {}

    private final Data data;

    private @Nullable Fit best;
    private @Nullable Expression refuted;

    public Referee(Data data) {
        this.data = data;
    }

    public Optional<Fit> best() {
        return Optional.ofNullable(best);
    }

    /** Returns the simplest rule that held on the smaller inputs and failed on a larger one. */
    public Optional<Expression> refuted() {
        return Optional.ofNullable(refuted);
    }

    /** Returns the cost that a rule must be below to be of interest. */
    public double costToBeat() {
        return best == null ? believable() : Math.min(best.rank(), believable());
    }

    public void offer(Expression rule) {
        offer(rule, steps -> {});
    }

    /** Tries a rule, and returns one of the smaller inputs that refutes it, if one does. Takes who is told how many steps that has taken. */
    public OptionalInt offer(Expression rule, LongConsumer spent) {
        boolean isConstant = rule instanceof Expression.Constant || rule instanceof Expression.Word;
        if (!isConstant && rule.cost() >= (rule instanceof Periodic ? believable() : costToBeat())) {
            return OptionalInt.empty();
        }
        // A period may begin late. It pays for what comes before by the length of that.
        int lenient = rule instanceof Periodic || isConstant ? data.smaller() : data.tiny();
        List<Integer> exceptions = new ArrayList<>();
        for (int input = 0; input < data.size(); input++) {
            if (!data.fits(rule, input)) {
                if (input >= lenient) {
                    spent.accept((long) input * rule.cost());
                    boolean isNews = input >= data.smaller() && !isConstant && exceptions.size() <= MAX_EXCEPTIONS;
                    refuted = isNews && (refuted == null || rule.cost() < refuted.cost()) ? rule : refuted;
                    return input < data.smaller() ? OptionalInt.of(input) : OptionalInt.empty();
                }
                exceptions.add(input);
            }
        }
        spent.accept((long) data.size() * rule.cost());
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

    /** Returns the cost from which on a rule could fit so few answers by chance. */
    public double believable() {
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
