package dev.solverkit.inputs.shape;

import static java.util.stream.Collectors.toCollection;

import dev.solverkit.inputs.bounds.BoundsException;
import dev.solverkit.inputs.bounds.Claim;
import dev.solverkit.inputs.bounds.Formula;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Checks the comparisons that pair values by their positions, such as {@code a <= i}, {@code b < a[i + 1]}, or {@code d <= l} for two arrays. */
final class PositionCheck {
    private PositionCheck() {}

    /** Returns a comparison as a rule on positions if it has one, or compares arrays of one length. Other claims stay as they are. */
    static Claim asPositionRuleIfNeeded(Claim claim, Shape shape) {
        if (!(claim instanceof Claim.Comparison comparison)) {
            return claim;
        }
        List<Part.Loop> loops = comparison.fields().stream()
                .flatMap(field -> shape.loopOf(field).stream())
                .distinct()
                .toList();
        if (!comparison.left().hasPosition() && !comparison.right().hasPosition()) {
            boolean pairsArrays = loops.size() > 1
                    && !comparison.hasTotal()
                    && loops.stream().map(Part.Loop::count).distinct().count() == 1;
            return pairsArrays ? new Claim.AtEachPosition(comparison) : claim;
        } else if (comparison.hasTotal()) {
            throw new BoundsException(claim.text(shape.names()) + " has a sum, which cannot be mixed with positions");
        } else if (loops.isEmpty()
                || elementsOf(comparison)
                        .anyMatch(
                                element -> shape.loopOf(element.array().field()).isEmpty())) {
            throw new BoundsException(
                    claim.text(shape.names()) + " has a position, which only an array or a column has");
        }
        return new Claim.AtEachPosition(comparison);
    }

    /** Checks a rule on a whole input. The i runs from 1 to the length of the arrays, and an element such as {@code a[n]} has to exist. */
    static boolean holds(Claim.Comparison rule, Columns columns) {
        // Each array is keyed by the token before its loop, so that walking back through a scope finds the arrays of
        // the same test.
        Map<Integer, Map<Scope, List<Scope>>> arraysAfter = new HashMap<>();
        for (int field : rule.fields()) {
            columns.loopOf(field).ifPresent(loop -> {
                Map<Scope, List<Scope>> own = arraysAfter.computeIfAbsent(field, first -> new IdentityHashMap<>());
                columns.groups(field)
                        .forEach(array -> own.put(array.get(0).of(~loop.id()).outer(), array));
            });
        }
        List<Formula.Element> fixed = elementsOf(rule)
                .filter(element -> !element.position().hasPosition()
                        && Collections.disjoint(element.position().fields(), arraysAfter.keySet()))
                .toList();
        // An array that is only read at fixed positions does not lengthen the run of i.
        List<Integer> running = partsOf(rule)
                .filter(Formula.Variable.class::isInstance)
                .flatMap(variable -> variable.fields().stream())
                .collect(toCollection(ArrayList::new));
        fixed.forEach(element -> running.remove((Integer) element.array().field()));
        int last = Collections.max(rule.fields());
        for (List<Scope> group : columns.groups(last)) {
            Scope scope = group.get(0);
            Map<Integer, List<Scope>> arrays = new HashMap<>();
            arraysAfter.forEach((field, byToken) -> arrays.put(field, arrayBefore(scope, byToken)));
            PositionedValues values = new PositionedValues(arrays);
            int length = running.stream()
                    .map(arrays::get)
                    .filter(Objects::nonNull)
                    .mapToInt(List::size)
                    .max()
                    .orElse(group.size());
            if (fixed.stream()
                            .anyMatch(
                                    element -> values.valueOf(element, 1, scope).isEmpty())
                    || !IntStream.rangeClosed(1, length).allMatch(position -> values.holds(rule, position, scope))) {
                return false;
            }
        }
        return true;
    }

    private static List<Scope> arrayBefore(Scope scope, Map<Scope, List<Scope>> arraysAfter) {
        Scope outer = scope.outer();
        return arraysAfter.containsKey(scope) || outer == null
                ? arraysAfter.getOrDefault(scope, List.of())
                : arrayBefore(outer, arraysAfter);
    }

    private static Stream<Formula.Element> elementsOf(Claim.Comparison rule) {
        return partsOf(rule).filter(Formula.Element.class::isInstance).map(Formula.Element.class::cast);
    }

    private static Stream<Formula> partsOf(Claim.Comparison rule) {
        return Stream.concat(rule.left().parts(), rule.right().parts());
    }
}
