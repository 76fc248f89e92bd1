package dev.solverkit.patterns;

import dev.solverkit.patterns.arrays.FeatureSet;
import dev.solverkit.patterns.arrays.Signature;
import dev.solverkit.patterns.evidence.Data;
import dev.solverkit.patterns.evidence.Referee;
import dev.solverkit.patterns.rule.Count;
import dev.solverkit.patterns.rule.Expression;
import dev.solverkit.patterns.rule.Notation;
import dev.solverkit.patterns.rule.Residues;
import dev.solverkit.patterns.search.FormulaSearch;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;

/**
 * Finds the simplest rule that gives a table's answers. It finds a rule on the smaller two thirds of the inputs, and believes it
 * only if the rest agree and the rule is much shorter than the answers. The result is the same on any machine.
 */
public final class Guesser {
    /** In steps of about one operation on two numbers. */
    public static final long DEFAULT_BUDGET = 1_200_000_000L;

    /** With fewer inputs it does not try. */
    public static final int MIN_INPUTS = 12;

    /** With fewer, that there is no rule says little. */
    private static final int INPUTS_FOR_A_NO = 24;

    /** A sequence may have a longer recurrence than fewer terms can show. */
    private static final int TERMS_FOR_A_NO = 60;

    private final long steps;
    private final DoubleConsumer progress;
    private final long modulus;

    /** Has the default budget, and shows no progress. */
    public Guesser() {
        this(DEFAULT_BUDGET, share -> {});
    }

    /** Takes the budget, and who is told which share of it has been spent. */
    public Guesser(long steps, DoubleConsumer progress) {
        this(steps, progress, Count.EXACT);
    }

    private Guesser(long steps, DoubleConsumer progress, long modulus) {
        this.steps = steps;
        this.progress = progress;
        this.modulus = modulus;
    }

    /**
     * Returns one for answers that are taken modulo a prime, even if they are too small to show it.
     *
     * @throws IllegalArgumentException unless it is a prime between 10,000,000 and 2^31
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
     * Looks for a rule.
     *
     * @param names of the values in each observation, as the rule is to show them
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
                Data.ofTable(
                        points, observations.stream().map(Observation::answer).toList()),
                Optional.empty());
    }

    /** Looks for a rule in the features of arrays and strings. It is found on the shorter inputs, which have to be all different. */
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
        Data data = Data.ofFeatures(
                sorted.stream().map(features::valuesOf).toList(),
                sorted.stream().map(Signature.Instance::answer).toList(),
                features.variables(),
                shorter(sorted));
        return guess(features.names(), data, Optional.of(features));
    }

    /** Returns about two thirds of their number, and if it can, so many that all the others are longer. */
    private static int shorter(List<Signature.Instance> sorted) {
        int usual = sorted.size() - sorted.size() / 3;
        return IntStream.range(Math.max(1, sorted.size() / 3), sorted.size() * 7 / 8)
                .filter(at -> sorted.get(at - 1).length() < sorted.get(at).length())
                .boxed()
                .min(Comparator.comparingInt(at -> Math.abs(at - usual)))
                .orElse(usual);
    }

    private Guess guess(List<String> names, Data data, Optional<FeatureSet> features) {
        if (data.size() < MIN_INPUTS) {
            return new Guess.TooFew(data.size());
        }
        Optional<String> stranger = data.words().stream()
                .map(Expression.Word::text)
                .filter(answer ->
                        modulus != Count.EXACT && !(answer.matches("\\d{1,10}") && Long.parseLong(answer) < modulus))
                .findFirst();
        if (stranger.isPresent()) {
            return new Guess.NoResidue(stranger.get());
        }
        Referee referee = Strategy.search(modulus == Count.EXACT ? data : data.modulo(modulus), steps, progress);
        if (referee.best().isPresent()) {
            Referee.Fit best = referee.best().get();
            return new Conjecture(names, data, Count.modulo(best.rule(), modulus), best.exceptions(), features);
        } else if (data.size() < INPUTS_FOR_A_NO && referee.believable() < FormulaSearch.MAX_COST) {
            return new Guess.TooFew(data.size());
        }
        // Answers that come again may have a period of any length.
        boolean mayNeedMore = referee.believable() < FormulaSearch.MAX_COST
                || (data.isSequence()
                        && (data.size() < TERMS_FOR_A_NO || data.words().size() < data.size() / 2));
        return new Guess.NoRule(
                data.size(), Strategy.kinds(data), referee.refuted().map(new Notation(names)::sentence), mayNeedMore);
    }
}
