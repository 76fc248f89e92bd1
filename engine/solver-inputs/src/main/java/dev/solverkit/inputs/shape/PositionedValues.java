package dev.solverkit.inputs.shape;

import dev.solverkit.inputs.bounds.Claim;
import dev.solverkit.inputs.bounds.Formula;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The arrays of one test, over which a formula such as {@code a[i + 1] - b} has a value at each position i. A column of rows counts as an array. */
final class PositionedValues {
    private static final class NoSuchElement extends RuntimeException {
        NoSuchElement() {
            super(null, null, false, false);
        }
    }

    private final Map<Integer, List<Scope>> arrays;

    /** Takes the tokens of each array by its field. Any other field is looked up in a scope. */
    PositionedValues(Map<Integer, List<Scope>> arrays) {
        this.arrays = arrays;
    }

    /** Returns empty if an element does not exist, or after a division by zero. */
    Optional<BigDecimal> valueOf(Formula formula, int position, Scope scope) {
        try {
            return Optional.of(value(formula, position, scope));
        } catch (NoSuchElement | ArithmeticException | NumberFormatException e) {
            return Optional.empty();
        }
    }

    /** A rule holds at a position for which one of its elements does not exist. */
    boolean holds(Claim.Comparison rule, int position, Scope scope) {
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
            Scope holder = arrays.containsKey(field) ? elementAt(field, position) : scope.of(field);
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
