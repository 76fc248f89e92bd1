package dev.solverkit.patterns.search;

import dev.solverkit.patterns.rule.Expression;
import dev.solverkit.patterns.rule.Operator;
import dev.solverkit.patterns.selection.Budget;
import dev.solverkit.patterns.selection.RuleSelector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.LongStream;

/** Looks for a condition that separates the inputs with one answer from those with the other. */
final class ConditionGoal extends Goal {
    /** The number of sufficient conditions that are tried as the a in {@code a || (b && c)}. */
    private static final int MAX_SUFFICIENT = 12;

    private static final int MAX_JOINED = 3000;
    private static final int MAX_PER_HASH = 8;

    private final Comparisons conditions;
    private final List<Target> targets = new ArrayList<>();

    /**
     * A word that a condition could select, with bit sets of samples.
     *
     * @param samples the samples that have this word
     * @param ordinary those of them that are not tiny
     * @param ordinaryOthers the samples that have the other word and are not tiny
     * @param byValues terms by the hash of their values on {@code ordinary}
     */
    private record Target(
            Expression word,
            Expression other,
            long samples,
            long ordinary,
            long ordinaryOthers,
            Map<Long, List<TermBank.Term>> byValues) {}

    /** Creates the goal for two words, the rarer first. */
    ConditionGoal(Samples samples, TermBank bank, Budget budget, RuleSelector selector, List<Expression.Word> words) {
        super(samples, bank, budget, selector);
        conditions = new Comparisons(bank, budget);
        long ordinary = Samples.first(samples.ordinary());
        for (int index = 0; index < 2; index++) {
            long own = 0;
            for (int sample = 0; sample < answers.length; sample++) {
                own |= answers[sample] == words.get(index).code() ? 1L << sample : 0;
            }
            if ((own & ordinary) != 0) {
                targets.add(new Target(
                        words.get(index), words.get(1 - index), own, own & ordinary, ~own & ordinary, new HashMap<>()));
            }
        }
    }

    @Override
    void finish(int cost) {
        for (TermBank.Term term : bank.ofCost(cost)) {
            complete(term.expression, term.values);
            targets.forEach(target -> findEqual(term, target));
        }
        budget.spend(4L * answers.length * bank.ofCost(cost).size());
        conditions.grow(cost);
        findLess(cost);
        for (long required : samples.requiredSets()) {
            for (Target target : targets) {
                join(target, required);
            }
            targets.stream()
                    .limit(1)
                    .forEach(target -> conditions.choose(
                            conditions.all().stream()
                                    .map(condition -> new Comparisons.Masked(
                                            condition.expression(), ~(condition.samples() ^ target.samples())))
                                    .toList(),
                            required,
                            costToBeat(),
                            condition -> offer(condition, target)));
        }
    }

    /**
     * An expression is promising if it has one value exactly where a word is the answer, or if it is a difference whose
     * sign separates the words.
     */
    @Override
    boolean isPromising(Operator operator, long[] left, long[] right) {
        for (Target target : targets) {
            if (isConstantOn(target, operator, left, right)
                    || (operator == Operator.SUBTRACT && isLessOn(target, left, right))) {
                return true;
            }
        }
        return false;
    }

    /** Solves for the constants in e == c, e % m == r and e &le; c. They are computed, so they may have any size. */
    @Override
    void complete(Expression expression, long[] values) {
        for (Target target : targets) {
            long first = values[Long.numberOfTrailingZeros(target.ordinary())];
            long least = first;
            long most = first;
            long modulus = 0;
            for (long left = target.ordinary(); left != 0; left &= left - 1) {
                long value = values[Long.numberOfTrailingZeros(left)];
                least = Math.min(least, value);
                most = Math.max(most, value);
                modulus = modulus == 1 ? 1 : Operator.gcd(modulus, value - first);
            }
            offerIf(Operator.AT_MOST, most, expression, values, target);
            offerIf(Operator.AT_LEAST, least, expression, values, target);
            if (least == most) {
                offerIf(Operator.EQUAL, first, expression, values, target);
            } else if (modulus > 1) {
                long residue = Math.floorMod(first, modulus);
                Operator operator = least < 0 && residue != 0 ? Operator.FLOOR_MOD : Operator.REMAINDER;
                Expression rest = Expression.of(operator, expression, Expression.of(modulus));
                long divisor = modulus;
                offerIf(
                        Operator.EQUAL,
                        residue,
                        rest,
                        LongStream.of(values)
                                .map(value -> operator.apply(value, divisor))
                                .toArray(),
                        target);
            }
        }
    }

    /** Given a comparison that holds on the word's samples, offers it if it holds on no other sample. */
    private void offerIf(Operator comparison, long constant, Expression expression, long[] values, Target target) {
        for (long left = target.ordinaryOthers(); left != 0; left &= left - 1) {
            if (comparison.apply(values[Long.numberOfTrailingZeros(left)], constant) != 0) {
                return;
            }
        }
        offer(Expression.of(comparison, expression, Expression.of(constant)), target);
        // The true bound may lie between two samples, so the next two bounds are offered too.
        for (int step = 1; step <= 2 && comparison != Operator.EQUAL; step++) {
            offer(
                    Expression.of(
                            comparison,
                            expression,
                            Expression.of(constant + (comparison == Operator.AT_MOST ? step : -step))),
                    target);
        }
    }

    private void offer(Expression condition, Target target) {
        offer(Expression.of(Operator.IF, condition, target.word(), target.other()));
    }

    /**
     * Offers {@code other == term}. Both sides have the same hash on the word's samples, so the other side is looked
     * up.
     */
    private void findEqual(TermBank.Term term, Target target) {
        List<TermBank.Term> alike = target.byValues()
                .computeIfAbsent(TermBank.hashOf(term.values, target.ordinary()), hash -> new ArrayList<>(1));
        for (TermBank.Term other : alike) {
            long left = target.ordinaryOthers();
            while (left != 0
                    && term.values[Long.numberOfTrailingZeros(left)]
                            != other.values[Long.numberOfTrailingZeros(left)]) {
                left &= left - 1;
            }
            if (left == 0 && !other.isConstant) {
                offer(Expression.of(Operator.EQUAL, other.expression, term.expression), target);
            }
        }
        if (alike.size() < MAX_PER_HASH) {
            alike.add(term);
        }
    }

    /** Offers {@code a < b} for the new terms and the cheapest terms, within a share of the budget. */
    private void findLess(int cost) {
        List<TermBank.Term> fresh = bank.ofCost(cost);
        long cheapest = Math.min(bank.terms().size(), budget.left() / 100 / (fresh.size() + 1));
        budget.spend(8 * cheapest * fresh.size());
        TermBank.Term[] others = bank.terms().subList(0, (int) cheapest).toArray(TermBank.Term[]::new);
        for (Target target : targets) {
            fresh.parallelStream()
                    .<Expression>mapMulti((term, found) -> {
                        for (TermBank.Term other : others) {
                            if (isLessOn(target, term.values, other.values)) {
                                found.accept(Expression.of(Operator.LESS, term.expression, other.expression));
                            } else if (isLessOn(target, other.values, term.values)) {
                                found.accept(Expression.of(Operator.LESS, other.expression, term.expression));
                            }
                        }
                    })
                    .limit(MAX_OFFERS)
                    .toList()
                    .forEach(condition -> offer(condition, target));
        }
    }

    /** Offers conditions of the forms a, {@code a && b}, {@code a || b} and {@code a || (b && c)}. */
    private void join(Target target, long required) {
        long wanted = target.samples() & required;
        long unwanted = ~target.samples() & required;
        pairs(Operator.AND, wanted, unwanted, 0, condition -> offer(condition, target));
        pairs(Operator.OR, wanted, unwanted, 0, condition -> offer(condition, target));
        conditions.all().stream()
                .filter(condition ->
                        (condition.samples() & unwanted) == 0 && Long.bitCount(condition.samples() & wanted) > 1)
                .limit(MAX_SUFFICIENT)
                .forEach(enough -> pairs(
                        Operator.AND,
                        wanted & ~enough.samples(),
                        unwanted,
                        enough.expression().cost() + 1,
                        rest -> offer(Expression.of(Operator.OR, enough.expression(), rest), target)));
    }

    private void pairs(Operator joint, long wanted, long unwanted, int costSoFar, Consumer<Expression> found) {
        // Each side of an AND holds on all wanted samples. Dually, each side of an OR fails on all unwanted samples.
        long flip = joint == Operator.AND ? 0 : -1;
        long each = joint == Operator.AND ? wanted : unwanted;
        long notBoth = joint == Operator.AND ? unwanted : wanted;
        List<Comparisons.Masked> sides = conditions.cheapestCovering(each, flip, MAX_JOINED);
        long[] extra = new long[sides.size()];
        Arrays.setAll(extra, index -> (sides.get(index).samples() ^ flip) & notBoth);
        budget.spend(conditions.all().size() + (long) extra.length * extra.length / 8);
        int offers = 0;
        for (int second = 0; second < extra.length && offers < MAX_OFFERS && each != 0; second++) {
            Expression later = sides.get(second).expression();
            if (costSoFar + later.cost() >= costToBeat()) {
                return;
            } else if (extra[second] == 0) {
                found.accept(later);
                offers++;
            }
            for (int first = 0; first < second && extra[second] != 0 && offers < MAX_OFFERS; first++) {
                if ((extra[first] & extra[second]) == 0 && extra[first] != 0) {
                    found.accept(Expression.of(joint, sides.get(first).expression(), later));
                    offers++;
                }
            }
        }
    }

    private static boolean isConstantOn(Target target, Operator operator, long[] left, long[] right) {
        int first = Long.numberOfTrailingZeros(target.ordinary());
        long value = operator.apply(left[first], right[first]);
        // Alternate between the two words' samples, since most expressions fail at once on one or the other.
        for (long own = target.ordinary() & target.ordinary() - 1, others = target.ordinaryOthers();
                (own | others) != 0;
                own &= own - 1, others &= others - 1) {
            int same = Long.numberOfTrailingZeros(own);
            int different = Long.numberOfTrailingZeros(others);
            if ((own != 0 && operator.apply(left[same], right[same]) != value)
                    || (others != 0 && operator.apply(left[different], right[different]) == value)) {
                return false;
            }
        }
        return value != Operator.UNDEFINED;
    }

    private boolean isLessOn(Target target, long[] left, long[] right) {
        long wanted = target.samples();
        for (int sample = 0, end = samples.ordinary(); sample < end; sample++) {
            if ((left[sample] < right[sample]) != ((wanted >> sample & 1) != 0)) {
                return false;
            }
        }
        return true;
    }
}
