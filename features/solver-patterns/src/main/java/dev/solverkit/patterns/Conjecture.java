package dev.solverkit.patterns;

import dev.solverkit.patterns.arrays.FeatureSet;
import dev.solverkit.patterns.arrays.Signature;
import dev.solverkit.patterns.code.JavaMethods;
import dev.solverkit.patterns.rule.Count;
import dev.solverkit.patterns.rule.Expression;
import dev.solverkit.patterns.rule.Notation;
import dev.solverkit.patterns.rule.Recurrence;
import dev.solverkit.patterns.selection.Dataset;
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
    private final Dataset data;
    private final Expression rule;
    private final List<Integer> exceptions;
    private final Optional<FeatureSet> features;

    Conjecture(
            List<String> names,
            Dataset data,
            Expression rule,
            List<Integer> exceptions,
            Optional<FeatureSet> features) {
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

    /** Returns the few small inputs that the rule does not fit. */
    public List<Observation> exceptions() {
        return exceptions.stream()
                .map(data::row)
                .map(row -> Observation.of(row.answer().text(), row.point()))
                .toList();
    }

    /** Returns the number of inputs that the rule fits. */
    public int checked() {
        return data.size() - exceptions.size();
    }

    /** Returns the number of checked inputs that were not used to find the rule. */
    public int heldBack() {
        return data.size() - data.trainingSize();
    }

    /**
     * Tells whether the problem may have a modulus that the data cannot show: the rule grows faster than linearly, but
     * every answer was below the usual moduli.
     */
    public boolean mayLackAModulus() {
        return data.isNumeric()
                && growsFast(rule)
                && IntStream.range(0, data.size())
                        .allMatch(input -> data.answer(input) < Collections.max(Count.MODULI));
    }

    /** Returns the rule's answer for any input, or empty if the rule is undefined there or a step is too large. */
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

    /** Returns the rule's answer for an input with the signature that the rule was found on. */
    public Optional<String> answer(Signature.Instance instance) {
        return answer(features.map(all -> all.valuesOf(instance))
                .orElseGet(() ->
                        instance.numbers().stream().mapToLong(Long::longValue).toArray()));
    }

    /** Tells whether the rule gives the instance's answer. */
    public boolean fits(Signature.Instance instance) {
        return answer(instance).equals(Optional.of(instance.answer()));
    }

    /** Adds the rule and its exceptions to some Java code, as a static method with the given name. */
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

    private static boolean growsFast(Expression rule) {
        if (!(rule instanceof Expression.Apply apply)) {
            return (rule instanceof Count || rule instanceof Recurrence) && Count.modulusOf(rule) == Count.EXACT;
        }
        return switch (apply.operator()) {
            case POWER -> true;
            case MULTIPLY ->
                apply.operands().stream()
                                .allMatch(factor -> factor.variables().findAny().isPresent())
                        || apply.operands().stream().anyMatch(Conjecture::growsFast);
            case ADD, SUBTRACT, DIVIDE, DIVIDE_EXACTLY, IF ->
                apply.operands().stream().anyMatch(Conjecture::growsFast);
            default -> false;
        };
    }
}
