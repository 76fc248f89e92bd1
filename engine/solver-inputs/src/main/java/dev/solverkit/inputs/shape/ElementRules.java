package dev.solverkit.inputs.shape;

import static java.util.Objects.requireNonNull;

import dev.solverkit.inputs.bounds.BoundsException;
import dev.solverkit.inputs.bounds.Claim;
import dev.solverkit.inputs.bounds.Formula;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Evaluates the comparisons that pair values by their positions, such as {@code a <= i}, {@code b < a[i + 1]}, or {@code d <= l} for two
 * arrays. A column of rows counts as an array. An instance holds the arrays of one input, as far as they are read or written.
 */
final class ElementRules {
    /** How many positions back a rule such as {@code a < a[i + 2]} is looked at while an element is drawn. */
    private static final int REACH = 2;

    private static final class NoSuchElement extends RuntimeException {
        NoSuchElement() {
            super(null, null, false, false);
        }
    }

    private final List<Claim.Comparison> rules;
    /** The loop of each array that the rules have, by the array's field. */
    private final Map<Integer, Part.Loop> loops = new HashMap<>();

    private final NavigableMap<Integer, List<Scope>> arrays = new TreeMap<>();

    ElementRules(List<Claim.Comparison> rules, Shape shape) {
        this.rules = rules;
        rules.stream()
                .flatMap(rule -> rule.fields().stream())
                .forEach(field -> shape.loopOf(field).ifPresent(loop -> loops.put(field, loop)));
    }

    /** Returns a claim as a rule on elements if the claim has a position, or compares arrays of one length. Other claims stay as they are. */
    static Claim recognized(Claim claim, Shape shape) {
        if (!(claim instanceof Claim.Comparison comparison)) {
            return claim;
        }
        List<Part.Loop> loops = comparison.fields().stream()
                .flatMap(field -> shape.loopOf(field).stream())
                .distinct()
                .toList();
        List<Formula> parts = Stream.concat(
                        comparison.left().parts(), comparison.right().parts())
                .toList();
        if (parts.stream().noneMatch(Formula::hasPosition)) {
            boolean pairsArrays = loops.size() > 1
                    && !comparison.hasTotal()
                    && loops.stream().map(Part.Loop::count).distinct().count() == 1;
            return pairsArrays ? new Claim.AtEachPosition(comparison) : claim;
        } else if (loops.isEmpty()
                || comparison.hasTotal()
                || parts.stream()
                        .anyMatch(part -> part instanceof Formula.Element element
                                && shape.loopOf(element.array().field()).isEmpty())) {
            throw new BoundsException(
                    claim.text(shape.names()) + " has a position, and so needs an array or a column, and no sum");
        }
        return new Claim.AtEachPosition(comparison);
    }

    /** Checks a rule on a whole input, in O(input) time for each test of the input. */
    static boolean holds(Claim.Comparison rule, Columns columns, Shape shape) {
        ElementRules elements = new ElementRules(List.of(rule), shape);
        // An array belongs to the tokens that follow the token before its loop.
        Map<Integer, Map<Scope, List<Scope>>> afterToken = new HashMap<>();
        elements.loops.forEach((field, loop) -> columns.groups(field)
                .forEach(array -> afterToken
                        .computeIfAbsent(field, first -> new IdentityHashMap<>())
                        .put(array.get(0).of(~loop.id()).outer(), array)));
        for (List<Scope> last : columns.groups(Collections.max(rule.fields()))) {
            elements.arrays.clear();
            for (Scope earlier = last.get(0); earlier != null; earlier = earlier.outer()) {
                for (Map.Entry<Integer, Map<Scope, List<Scope>>> own : afterToken.entrySet()) {
                    Optional.ofNullable(own.getValue().get(earlier))
                            .ifPresent(array -> elements.arrays.put(own.getKey(), array));
                }
            }
            int length =
                    elements.arrays.values().stream().mapToInt(List::size).max().orElse(0);
            if (!IntStream.rangeClosed(1, length + REACH)
                    .allMatch(position -> elements.holdsAt(rule, position, last.get(0)))) {
                return false;
            }
        }
        return true;
    }

    /** Forgets the arrays from a loop onwards, which belong to the test before. */
    void start(Part.Loop loop) {
        arrays.tailMap(loop.id()).clear();
    }

    /** Records a token that has been drawn. It replaces an earlier try at the same position. */
    void add(Scope token) {
        if (loops.containsKey(token.field())) {
            elementsBefore(token.field(), token).add(token);
        }
    }

    /** Returns a field with the range that the elements so far leave for its next token. */
    Field narrowed(Field field, Scope scope) {
        if (!loops.containsKey(field.id()) || !field.hasRange() || field.decimals() > 0) {
            return field;
        }
        int next = elementsBefore(field.id(), scope).size() + 1;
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

    /** Returns a test of whether a token keeps the rules beside the elements so far. Returns empty for a field that no rule has. */
    Optional<Predicate<Scope>> testOf(int field) {
        return Optional.<Predicate<Scope>>of(token -> {
                    add(token);
                    int own = positionOf(field, token);
                    return rules.stream()
                            .allMatch(rule -> IntStream.rangeClosed(Math.max(1, own - REACH), own)
                                    .allMatch(position -> holdsAt(rule, position, token)));
                })
                .filter(any -> loops.containsKey(field));
    }

    private List<Scope> elementsBefore(int field, Scope scope) {
        List<Scope> array = arrays.computeIfAbsent(field, first -> new ArrayList<>());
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
        try {
            return Optional.of(Bounds.clamped(value(formula, position, scope).setScale(0, RoundingMode.FLOOR)));
        } catch (NoSuchElement | ArithmeticException | NumberFormatException e) {
            return Optional.empty();
        }
    }

    private boolean holdsAt(Claim.Comparison rule, int position, Scope scope) {
        try {
            return rule.relation().holds(value(rule.left(), position, scope), value(rule.right(), position, scope));
        } catch (NoSuchElement e) {
            return true;
        } catch (ArithmeticException | NumberFormatException e) {
            return false;
        }
    }

    private BigDecimal value(Formula formula, int position, Scope scope) {
        return formula.value(leaf -> {
            if (leaf instanceof Formula.Position) {
                return BigDecimal.valueOf(position);
            } else if (leaf instanceof Formula.Element element) {
                return elementAt(element.array().field(), Bounds.clamped(value(element.position(), position, scope)))
                        .valueOfLeaf(element.array());
            }
            int field = (leaf instanceof Formula.Occurrences count ? count.string() : (Formula.Variable) leaf).field();
            Scope holder = loops.containsKey(field) ? elementAt(field, position) : scope.of(field);
            if (holder.field() != field) {
                throw new NoSuchElement();
            }
            return holder.valueOfLeaf(leaf);
        });
    }

    private Scope elementAt(int field, long position) {
        List<Scope> array = arrays.getOrDefault(field, List.of());
        if (position < 1 || position > array.size()) {
            throw new NoSuchElement();
        }
        return array.get((int) position - 1);
    }
}
