package dev.solverkit.inputs.shape;

import static java.util.stream.Collectors.toSet;

import dev.solverkit.inputs.bounds.BoundsException;
import dev.solverkit.inputs.bounds.Claim;
import dev.solverkit.inputs.bounds.Formula;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What a user has stated about the legal inputs.
 *
 * @param claims an input that breaks one of these is illegal
 * @param bounds the claims that limit a single field, in the form from which inputs are drawn
 */
record StatedRules(List<Claim> claims, Map<Integer, Bounds> bounds, Optional<StatementSource> statement) {
    static final StatedRules NONE = new StatedRules(List.of(), Map.of(), Optional.empty());

    /** Returns these rules with further claims. */
    StatedRules with(List<Claim> more, Shape shape) {
        List<Claim> added = more.stream()
                .map(claim -> PositionCheck.asPositionRuleIfNeeded(claim, shape))
                .toList();
        added.forEach(claim -> ClaimCheck.requireOneMeaning(claim, shape));
        List<Claim> all =
                Stream.concat(claims.stream(), added.stream()).distinct().toList();
        StatedRules rules = new StatedRules(all, new HashMap<>(), statement);
        List<Claim.Comparison> comparisons = Stream.concat(
                        rules.claimsOf(Claim.Comparison.class), rules.positionRules().stream())
                .flatMap(StatedRules::withoutBars)
                .filter(comparison -> comparison.relation() != Claim.Relation.NOT_EQUAL && !comparison.hasTotal())
                .toList();
        // In k <= n, n <= 100, the constant has to reach k, which may come first in the input.
        for (int round = 0; round < 3; round++) {
            for (Claim.Comparison comparison : comparisons) {
                rules.limit(comparison.left(), comparison.right(), comparison.relation(), true, shape);
                rules.limit(comparison.right(), comparison.left(), comparison.relation(), false, shape);
            }
        }
        rules.claimsOf(Claim.Comparison.class).forEach(comparison -> rules.limitTerms(comparison, shape));
        rules.positionRules().forEach(rule -> rules.limitByPosition(rule, shape));
        return rules;
    }

    /** In {@code p < i}, the length of the array serves as the upper bound. */
    private void limitByPosition(Claim.Comparison rule, Shape shape) {
        Formula limit = rule.right();
        boolean isShifted = limit instanceof Formula.Operation shift
                && shift.left() instanceof Formula.Position
                && shift.right() instanceof Formula.Constant
                && EnumSet.of(Formula.Operator.PLUS, Formula.Operator.MINUS).contains(shift.operator());
        if (rule.left() instanceof Formula.Variable array
                && rule.relation() != Claim.Relation.NOT_EQUAL
                && (isShifted || limit instanceof Formula.Position)) {
            long offset = Bounds.clamped(limit.value(position -> BigDecimal.ZERO))
                    - (rule.relation() == Claim.Relation.BELOW ? 1 : 0);
            shape.loopOf(array.field())
                    .filter(loop -> !loop.isOpen())
                    .ifPresent(loop -> bounds.put(
                            array.field(), of(array.field()).upTo(loop.count().plus(offset))));
        }
    }

    /** In {@code n * m <= 1000}, the constant also serves as the upper bound of a field that has no other. */
    private void limitTerms(Claim.Comparison comparison, Shape shape) {
        if (comparison.relation() != Claim.Relation.NOT_EQUAL
                && comparison.right() instanceof Formula.Constant
                && comparison
                        .left()
                        .parts()
                        .allMatch(part -> part instanceof Formula.Variable
                                || part instanceof Formula.Total
                                || (part instanceof Formula.Operation operation
                                        && EnumSet.of(Formula.Operator.PLUS, Formula.Operator.TIMES)
                                                .contains(operation.operator())))) {
            comparison
                    .left()
                    .parts()
                    .filter(part -> part instanceof Formula.Variable variable && !hasHigh(variable.field()))
                    .forEach(term -> limit(term, comparison.right(), comparison.relation(), true, shape));
        }
    }

    Bounds of(int field) {
        return bounds.getOrDefault(field, Bounds.ANY);
    }

    boolean hasLow(int field) {
        return of(field).min() != Bounds.NO_MIN || !of(field).atLeast().isEmpty();
    }

    boolean hasHigh(int field) {
        return of(field).max() != Bounds.NONE
                || !of(field).atMost().isEmpty()
                || claims.stream().anyMatch(claim -> isLimitBeyondLongs(claim, field));
    }

    Field.ColumnRule columnRule(int field) {
        int direction = claims.contains(new Claim.Sorted(field, true))
                ? 1
                : claims.contains(new Claim.Sorted(field, false)) ? -1 : 0;
        return new Field.ColumnRule(direction, claims.contains(new Claim.Distinct(field)), false);
    }

    /** Returns a field with the stated limits in place of those that the samples suggest, and with the stated order. */
    Field applyTo(Field field, Shape shape) {
        int id = field.id();
        Bounds own = field.bounds();
        Bounds stated = of(id);
        Predicate<Amount> isKept = limit -> !stated.isExact() && shape.isStructural(field, limit);
        Bounds merged = new Bounds(
                hasLow(id) ? stated.min() : Math.min(own.min(), stated.max()),
                hasHigh(id) ? stated.max() : Math.max(own.max(), stated.min()),
                Stream.concat(
                                stated.atLeast().stream(),
                                own.atLeast().stream().filter(limit -> !hasLow(id) || isKept.test(limit)))
                        .distinct()
                        .toList(),
                Stream.concat(
                                stated.atMost().stream(),
                                own.atMost().stream().filter(limit -> !hasHigh(id) || isKept.test(limit)))
                        .distinct()
                        .toList());
        Field.ColumnRule seen = field.columnRule();
        Field.ColumnRule promised = columnRule(id);
        boolean isLength = shape.fields().stream()
                .anyMatch(other -> other.isString()
                        && of(other.id()).isExact()
                        && of(other.id()).fields().contains(id));
        return (isLength ? field.asSize() : field)
                .with(field.hasRange() ? merged : own)
                .with(new Field.ColumnRule(
                        promised.direction() == 0 ? seen.direction() : promised.direction(),
                        seen.isDistinct() || promised.isDistinct(),
                        seen.isPermutation() && merged.atMost().containsAll(own.atMost())));
    }

    /**
     * Returns the first claim that an input breaks.
     *
     * @throws BoundsException if a comparison has two fields that the layout does not pair, such as the elements of two arrays
     */
    Optional<Claim> brokenBy(Columns columns, Shape shape) {
        return claims.stream()
                .filter(claim -> !ClaimCheck.holds(claim, columns, shape))
                .findFirst();
    }

    /** Returns the comparisons that the ranges of the fields do not show, such as {@code n * m <= 1000}. */
    Stream<Claim.Comparison> conditions() {
        return claimsOf(Claim.Comparison.class)
                .flatMap(StatedRules::withoutBars)
                .filter(comparison -> !comparison.fields().isEmpty())
                .filter(comparison -> comparison.relation() == Claim.Relation.NOT_EQUAL
                        || comparison.hasTotal()
                        || !Collections.disjoint(
                                comparison.left().fields(), comparison.right().fields())
                        || Stream.of(comparison.left(), comparison.right())
                                .noneMatch(side -> side instanceof Formula.Variable variable
                                        && variable.field() == Collections.max(comparison.fields())))
                .distinct();
    }

    /** Returns a test for each claim that one token of a field can be changed to keep, such as that it is even. */
    List<Predicate<Scope>> testsOf(int field) {
        return Stream.<Predicate<Scope>>concat(
                        onValuesOf(field).map(claim -> token -> claim.allows(token.number())),
                        conditionsEndingAt(field)
                                .map(condition -> token -> ClaimCheck.holds(condition, List.of(token))))
                .toList();
    }

    /** Returns the conditions that can be checked as soon as a field has its value, since they have no total and no later field. */
    Stream<Claim.Comparison> conditionsEndingAt(int field) {
        return conditions().filter(condition -> !condition.hasTotal() && Collections.max(condition.fields()) == field);
    }

    Stream<Claim.OnValue> onValuesOf(int field) {
        return claimsOf(Claim.OnValue.class).filter(claim -> claim.field() == field);
    }

    List<Claim.Comparison> positionRules() {
        return claimsOf(Claim.AtEachPosition.class)
                .map(Claim.AtEachPosition::comparison)
                .toList();
    }

    /** Returns the claims that the ranges and the orders of the fields do not show. */
    Stream<Claim> furtherClaims() {
        return Stream.concat(
                conditions(),
                claims.stream()
                        .filter(claim -> claim instanceof Claim.OnValue
                                || claim instanceof Claim.AtEachPosition
                                || claim instanceof Claim.OnText
                                || claim instanceof Claim.DifferentStrings));
    }

    <T extends Claim> Stream<T> claimsOf(Class<T> kind) {
        return claims.stream().filter(kind::isInstance).map(kind::cast);
    }

    /** Returns what is claimed of the pairs that start the rows of a loop. */
    Set<Claim.Pairs.Kind> pairsIn(Part.Loop loop) {
        return claimsOf(Claim.Pairs.class)
                .filter(pairs -> loop.row().indexOf(pairs.first()) == 0)
                .map(Claim.Pairs::kind)
                .collect(toSet());
    }

    /** Turns {@code |a| <= x} into {@code -x <= a} and {@code a <= x}. */
    private static Stream<Claim.Comparison> withoutBars(Claim.Comparison comparison) {
        return comparison.left() instanceof Formula.Absolute bars && comparison.relation() != Claim.Relation.NOT_EQUAL
                ? Stream.of(
                        new Claim.Comparison(Formula.negated(comparison.right()), comparison.relation(), bars.inner()),
                        new Claim.Comparison(bars.inner(), comparison.relation(), comparison.right()))
                : Stream.of(comparison);
    }

    /** An upper limit such as 2^63 is stated, although a field's own range ends below. */
    private static boolean isLimitBeyondLongs(Claim claim, int field) {
        return claim instanceof Claim.Comparison comparison
                && comparison.relation() != Claim.Relation.NOT_EQUAL
                && comparison.left() instanceof Formula.Variable variable
                && variable.field() == field
                && comparison.right() instanceof Formula.Constant;
    }

    /** Narrows the bounds of one side of a comparison, if that side is a single field. */
    private void limit(Formula side, Formula other, Claim.Relation relation, boolean isUpper, Shape shape) {
        if (!(side instanceof Formula.Variable variable)
                || !shape.field(variable.field()).hasRange()
                || other.hasPosition()) {
            return;
        }
        Field field = shape.field(variable.field());
        int step = relation == Claim.Relation.BELOW ? isUpper ? -1 : 1 : 0;
        Bounds own = of(field.id());
        // A value of another array is not in scope, so only its constant bounds carry over.
        boolean areWholeAndInScope = field.decimals() == 0
                && other.fields().stream()
                        .allMatch(id -> shape.field(id).decimals() == 0
                                && (shape.loopOf(id).isEmpty()
                                        || shape.loopOf(id).equals(shape.loopOf(field.id()))));
        if (areWholeAndInScope && !other.fields().isEmpty() && Collections.max(other.fields()) < field.id()) {
            own = isUpper
                    ? own.upTo(Amount.of(other).plus(step))
                    : own.from(Amount.of(other).plus(step));
        }
        Optional<BigDecimal> constant = other instanceof Formula.Constant number
                ? Optional.of(number.value())
                : other instanceof Formula.Variable next
                        ? Optional.of(
                                        isUpper
                                                ? of(next.field()).max()
                                                : of(next.field()).min())
                                .filter(end -> Math.abs(end) != Bounds.NONE)
                                .map(end -> BigDecimal.valueOf(
                                        end, shape.field(next.field()).decimals()))
                        : Optional.empty();
        if (constant.isPresent()) {
            RoundingMode rounding = isUpper == (step == 0) ? RoundingMode.FLOOR : RoundingMode.CEILING;
            long end = Bounds.clamped(constant.get()
                    .movePointRight(field.decimals())
                    .setScale(0, rounding)
                    .add(BigDecimal.valueOf(step)));
            own = isUpper
                    ? own.between(own.min(), Math.min(own.max(), end))
                    : own.between(Math.max(own.min(), end), own.max());
        }
        bounds.put(field.id(), own);
    }
}
