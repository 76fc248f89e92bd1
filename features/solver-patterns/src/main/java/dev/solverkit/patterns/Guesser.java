package dev.solverkit.patterns;

import dev.solverkit.patterns.arrays.FeatureSet;
import dev.solverkit.patterns.arrays.Signature;
import dev.solverkit.patterns.rule.Count;
import dev.solverkit.patterns.rule.Expression;
import dev.solverkit.patterns.rule.Notation;
import dev.solverkit.patterns.rule.Residues;
import dev.solverkit.patterns.search.FormulaSearch;
import dev.solverkit.patterns.selection.Dataset;
import dev.solverkit.patterns.selection.RuleSelector;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;

/**
 * Finds the simplest rule that gives a table's answers. It searches on the smaller two thirds of the inputs, and
 * accepts a rule only if the other inputs agree and the rule is much shorter than the answers. The budget counts steps
 * and not time, so the result is the same on any machine.
 */
public final class Guesser {
    /** The default budget, in steps of about one operation on two numbers. */
    public static final long DEFAULT_BUDGET = 1_200_000_000L;

    /** With fewer inputs than this, the result is {@link Guess.TooFew}. */
    public static final int MIN_INPUTS = 12;

    /** With fewer inputs than this, finding no rule says little. */
    private static final int MIN_INPUTS_FOR_NO_RULE = 24;

    /** A shorter sequence may follow a recurrence that is too long for it to show. */
    private static final int AMPLE_SEQUENCE_LENGTH = 60;

    private final long steps;
    private final DoubleConsumer progress;
    private final long modulus;

    /** Creates a guesser with the default budget and no progress reports. */
    public Guesser() {
        this(DEFAULT_BUDGET, share -> {});
    }

    /**
     * Creates a guesser.
     *
     * @param steps the budget
     * @param progress receives the share of the budget that has been spent, from 0 to 1
     */
    public Guesser(long steps, DoubleConsumer progress) {
        this(steps, progress, Count.EXACT);
    }

    private Guesser(long steps, DoubleConsumer progress, long modulus) {
        this.steps = steps;
        this.progress = progress;
        this.modulus = modulus;
    }

    /**
     * Returns a guesser for answers that are taken modulo a prime, even if they are too small to show it.
     *
     * @throws IllegalArgumentException unless the argument is a prime between 10,000,000 and 2^31
     */
    public Guesser modulo(long prime) {
        if (prime <= Residues.MAX_FACTORIAL
                || prime > Integer.MAX_VALUE
                || !BigInteger.valueOf(prime).isProbablePrime(64)) {
            throw new IllegalArgumentException(
                    "must be a prime between 10,000,000 and 2^31, such as 1000000007, but is " + prime);
        }
        return new Guesser(steps, progress, prime);
    }

    /**
     * Looks for a rule in a table.
     *
     * @param names the names of the values in each observation, as the rule is to show them
     */
    public Guess guess(List<String> names, List<Observation> observations) {
        if (observations.stream().anyMatch(seen -> seen.values().size() != names.size())) {
            throw new IllegalArgumentException("each observation needs a value for each of " + names);
        }
        List<long[]> points = observations.stream()
                .map(seen -> seen.values().stream().mapToLong(Long::longValue).toArray())
                .toList();
        return guess(
                names,
                Dataset.ofTable(
                        points, observations.stream().map(Observation::answer).toList()),
                Optional.empty());
    }

    /**
     * Looks for a rule in the features of arrays and strings. The instances must be distinct. The rule is found on the
     * shorter ones.
     */
    public Guess guess(Signature signature, List<Signature.Instance> instances) {
        if (signature.sequences().isEmpty()) {
            return guess(
                    signature.numbers(),
                    instances.stream()
                            .map(instance -> new Observation(instance.numbers(), instance.answer()))
                            .toList());
        }
        List<Signature.Instance> sorted = instances.stream()
                .sorted(Comparator.comparingInt(Signature.Instance::length))
                .toList();
        FeatureSet features = new FeatureSet(signature, sorted);
        Dataset data = Dataset.ofFeatures(
                sorted.stream().map(features::valuesOf).toList(),
                sorted.stream().map(Signature.Instance::answer).toList(),
                features.variables(),
                trainingSize(sorted));
        return guess(features.names(), data, Optional.of(features));
    }

    /**
     * Returns how many instances to search on: about two thirds, and if possible so many that all the others are
     * longer.
     */
    private static int trainingSize(List<Signature.Instance> sorted) {
        int usual = sorted.size() - sorted.size() / 3;
        return IntStream.range(Math.max(1, sorted.size() / 3), sorted.size() * 7 / 8)
                .filter(at -> sorted.get(at - 1).length() < sorted.get(at).length())
                .boxed()
                .min(Comparator.comparingInt(at -> Math.abs(at - usual)))
                .orElse(usual);
    }

    private Guess guess(List<String> names, Dataset data, Optional<FeatureSet> features) {
        if (data.size() < MIN_INPUTS) {
            return new Guess.TooFew(data.size());
        }
        Optional<String> outOfRange = data.words().stream()
                .map(Expression.Word::text)
                .filter(answer ->
                        modulus != Count.EXACT && !(answer.matches("\\d{1,10}") && Long.parseLong(answer) < modulus))
                .findFirst();
        if (outOfRange.isPresent()) {
            return new Guess.NoResidue(outOfRange.get());
        }
        RuleSelector selector =
                SearchStrategy.search(modulus == Count.EXACT ? data : data.modulo(modulus), steps, progress);
        if (selector.best().isPresent()) {
            RuleSelector.Fit best = selector.best().get();
            return new Conjecture(names, data, Count.modulo(best.rule(), modulus), best.exceptions(), features);
        } else if (data.size() < MIN_INPUTS_FOR_NO_RULE && selector.maxCredibleCost() < FormulaSearch.MAX_COST) {
            return new Guess.TooFew(data.size());
        }
        // A sequence with few distinct answers may have a period of any length.
        boolean mayNeedMore = selector.maxCredibleCost() < FormulaSearch.MAX_COST
                || (data.isSequence()
                        && (data.size() < AMPLE_SEQUENCE_LENGTH || data.words().size() < data.size() / 2));
        return new Guess.NoRule(
                data.size(),
                SearchStrategy.kinds(data),
                selector.refuted().map(new Notation(names)::sentence),
                mayNeedMore);
    }
}
