package dev.solverkit.patterns;

import dev.solverkit.patterns.arrays.FeatureSet;
import dev.solverkit.patterns.arrays.Signature;
import dev.solverkit.patterns.code.JavaMethods;
import dev.solverkit.patterns.evidence.Data;
import dev.solverkit.patterns.rule.Count;
import dev.solverkit.patterns.rule.Expression;
import dev.solverkit.patterns.rule.Notation;
import dev.solverkit.patterns.rule.Recurrence;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** A rule that fits the data. Nothing has been proved. */
public final class Conjecture implements Guess {
    private final List<String> names;
    private final Data data;
    private final Expression rule;
    private final List<Integer> exceptions;
    private final Optional<FeatureSet> features;

    Conjecture(
            List<String> names, Data data, Expression rule, List<Integer> exceptions, Optional<FeatureSet> features) {
        this.names = List.copyOf(names);
        this.data = data;
        this.rule = rule;
        this.exceptions = exceptions;
        this.features = features;
    }

    /** Returns the rule in one line, such as {@code second when N % (K + 1) == 0, else first}. */
    public String rule() {
        return new Notation(names).sentence(rule);
    }

    /** Returns the small inputs that it does not fit. */
    public List<Observation> exceptions() {
        return exceptions.stream()
                .map(data::row)
                .map(row -> Observation.of(row.answer().text(), row.point()))
                .toList();
    }

    /** Returns how many inputs it fits. */
    public int checked() {
        return data.size() - exceptions.size();
    }

    /** Returns how many of those were not used to find it. */
    public int heldBack() {
        return data.size() - data.smaller();
    }

    /** Tells whether it grows faster than any polynomial, though no answer was large enough to show a modulus. */
    public boolean mayLackAModulus() {
        boolean isExact = rule instanceof Count count
                ? count.modulus == Count.EXACT
                : rule instanceof Recurrence recurrence && recurrence.modulus == Count.EXACT;
        return isExact
                && IntStream.range(0, data.size())
                        .allMatch(input -> data.answer(input) < Collections.max(Count.MODULI));
    }

    /**
     * Returns it with its answers taken modulo a prime.
     *
     * @throws IllegalArgumentException if they are words, or have another modulus
     */
    public Conjecture modulo(long prime) {
        long own = rule instanceof Count count
                ? count.modulus
                : rule instanceof Recurrence recurrence ? recurrence.modulus : Count.EXACT;
        if (!data.isNumeric() || (own != Count.EXACT && own != prime)) {
            throw new IllegalArgumentException(
                    data.isNumeric() ? "the answers are modulo " + own : "the answers are no numbers");
        }
        return own == prime
                ? this
                : new Conjecture(
                        names,
                        data,
                        new Count(rule instanceof Count count ? count.formula : rule, prime),
                        exceptions,
                        features);
    }

    /** Returns its answer for any input, or none where it is undefined or a step is too large. */
    public Optional<String> answer(long... values) {
        return exceptions.stream()
                .map(data::row)
                .filter(row -> Arrays.equals(row.point(), values))
                .map(row -> row.answer().text())
                .findFirst()
                .or(() -> {
                    if (data.isNumeric()) {
                        return new Count(rule, Count.EXACT).valueAt(values).map(BigInteger::toString);
                    }
                    long code = rule.at(values);
                    return data.words().stream()
                            .filter(word -> word.code() == code)
                            .map(Expression.Word::text)
                            .findFirst();
                });
    }

    /** The same for an input like those that it was found on. */
    public Optional<String> answer(Signature.Instance instance) {
        return answer(features.map(all -> all.valuesOf(instance))
                .orElseGet(() ->
                        instance.numbers().stream().mapToLong(Long::longValue).toArray()));
    }

    /** Adds it to some Java code, with its exceptions, as a static method of that name. */
    public void addTo(JavaMethods methods, String name) {
        Map<List<Long>, String> special = new LinkedHashMap<>();
        exceptions().forEach(seen -> special.put(seen.values(), seen.answer()));
        methods.add(
                name,
                new JavaMethods.Rule(
                        rule, features.map(all -> all.features).orElse(List.of()), special, data.isNumeric(), rule()));
    }

    @Override
    public String toString() {
        return rule();
    }
}
