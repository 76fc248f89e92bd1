package dev.solverkit.inputs.shape;

import static java.util.Objects.requireNonNull;

import dev.solverkit.inputs.bounds.Claim;
import dev.solverkit.inputs.bounds.Formula;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * The elements that an {@link InputWriter} has drawn so far, and what the rules on positions leave for the next one. It only guides the draws:
 * {@link PositionCheck} decides whether the finished input keeps the rules.
 */
final class DrawnElements {
    /** How many positions back a rule such as {@code a < a[i + 2]} is looked at. */
    private static final int REACH = 2;

    private final List<Claim.Comparison> rules;
    /** The loop of each array that the rules have, by the array's field. */
    private final Map<Integer, Part.Loop> loops = new HashMap<>();

    private final NavigableMap<Integer, List<Scope>> arrays = new TreeMap<>();
    private final PositionedValues values = new PositionedValues(arrays);

    DrawnElements(Shape shape) {
        rules = shape.stated().positionRules();
        rules.stream()
                .flatMap(rule -> rule.fields().stream())
                .forEach(field -> shape.loopOf(field).ifPresent(loop -> loops.put(field, loop)));
        loops.keySet().forEach(field -> arrays.put(field, new ArrayList<>()));
    }

    /** Forgets the arrays from a loop onwards, which belong to the test before. */
    void start(Part.Loop loop) {
        arrays.tailMap(loop.id()).values().forEach(List::clear);
    }

    /** Records a token. It replaces an earlier try at the same position. */
    void add(Scope token) {
        if (isGuided(token.field())) {
            truncated(token.field(), token).add(token);
        }
    }

    boolean isGuided(int field) {
        return loops.containsKey(field);
    }

    /** Returns a field with the range that the elements so far leave for its next token. */
    Field narrowed(Field field, Scope scope) {
        if (!isGuided(field.id()) || !field.hasRange() || field.decimals() > 0) {
            return field;
        }
        int next = truncated(field.id(), scope).size() + 1;
        long min = field.bounds().min();
        long max = field.bounds().max();
        for (Claim.Comparison rule : rules) {
            int step = rule.relation() == Claim.Relation.BELOW ? 1 : 0;
            for (int position = Math.max(1, next - REACH);
                    position <= next && rule.relation() != Claim.Relation.NOT_EQUAL;
                    position++) {
                if (isElement(rule.left(), field, next, position, scope)) {
                    max = Math.min(
                            max,
                            wholeValue(rule.right(), position, scope)
                                    .map(limit -> limit - step)
                                    .orElse(max));
                } else if (isElement(rule.right(), field, next, position, scope)) {
                    min = Math.max(
                            min,
                            wholeValue(rule.left(), position, scope)
                                    .map(limit -> limit + step)
                                    .orElse(min));
                }
            }
        }
        return field.with(field.bounds().between(min, max));
    }

    /** Records a token of a guided field, and tells whether it keeps the rules beside the elements before it. */
    boolean allows(Scope token) {
        add(token);
        int own = positionOf(token.field(), token);
        return rules.stream()
                .allMatch(rule -> IntStream.rangeClosed(Math.max(1, own - REACH), own)
                        .allMatch(position -> values.holds(rule, position, token)));
    }

    /** Removes the elements of a field from the scope's position onwards, and returns the rest. */
    private List<Scope> truncated(int field, Scope scope) {
        List<Scope> array = requireNonNull(arrays.get(field));
        array.subList(positionOf(field, scope) - 1, array.size()).clear();
        return array;
    }

    private int positionOf(int field, Scope scope) {
        return (int) scope.of(~requireNonNull(loops.get(field)).id()).number() + 1;
    }

    /** Tells whether one side of a rule, at some position i, is just the element of a field at a wanted position. */
    private boolean isElement(Formula side, Field field, long wanted, int position, Scope scope) {
        return side instanceof Formula.Element element
                ? element.array().field() == field.id()
                        && wholeValue(element.position(), position, scope).equals(Optional.of(wanted))
                : side instanceof Formula.Variable variable && variable.field() == field.id() && position == wanted;
    }

    private Optional<Long> wholeValue(Formula formula, int position, Scope scope) {
        return values.valueOf(formula, position, scope)
                .map(value -> Bounds.clamped(value.setScale(0, RoundingMode.FLOOR)));
    }
}
