package dev.solverkit.inputs.shape;

import dev.solverkit.inputs.bounds.BoundsException;
import dev.solverkit.inputs.bounds.Claim;
import dev.solverkit.inputs.bounds.Formula;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What a user has stated about the legal inputs.
 *
 * @param claims an input that breaks one of these is illegal
 * @param bounds the claims that limit a single field, in the form from which inputs are drawn
 */
record StatedRules(List<Claim> claims, Map<Integer, Bounds> bounds) {
    static final StatedRules NONE = new StatedRules(List.of(), Map.of());

    static StatedRules of(List<Claim> claims, Shape shape) {
        claims.forEach(claim -> requireOneMeaning(claim, shape));
        StatedRules rules = new StatedRules(claims, new HashMap<>());
        List<Claim.Comparison> comparisons = claims.stream()
                .flatMap(claim ->
                        claim instanceof Claim.Comparison comparison ? withoutBars(comparison) : Stream.empty())
                .filter(comparison -> comparison.relation() != Claim.Relation.NOT_EQUAL && !comparison.hasTotal())
                .toList();
        // In k <= n, n <= 100, the constant has to reach k, which may come first in the input.
        for (int round = 0; round < 3; round++) {
            for (Claim.Comparison comparison : comparisons) {
                rules.limit(comparison.left(), comparison.right(), comparison.relation(), true, shape);
                rules.limit(comparison.right(), comparison.left(), comparison.relation(), false, shape);
            }
        }
        return rules;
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
        Bounds merged = new Bounds(
                hasLow(id) ? stated.min() : Math.min(own.min(), stated.max()),
                hasHigh(id) ? stated.max() : Math.max(own.max(), stated.min()),
                Stream.concat(
                                stated.atLeast().stream(),
                                own.atLeast().stream().filter(limit -> !hasLow(id) || shape.isStructural(field, limit)))
                        .distinct()
                        .toList(),
                Stream.concat(
                                stated.atMost().stream(),
                                own.atMost().stream().filter(limit -> !hasHigh(id) || shape.isStructural(field, limit)))
                        .distinct()
                        .toList());
        Field.ColumnRule seen = field.columnRule();
        Field.ColumnRule promised = columnRule(id);
        return field.with(field.hasRange() ? merged : own)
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
        return claims.stream().filter(claim -> !holds(claim, columns, shape)).findFirst();
    }

    /** Returns the comparisons that the ranges of the fields do not show, such as {@code n * m <= 1000}. */
    Stream<Claim.Comparison> conditions() {
        return claims.stream()
                .flatMap(claim ->
                        claim instanceof Claim.Comparison comparison ? withoutBars(comparison) : Stream.empty())
                .filter(comparison -> !comparison.fields().isEmpty())
                .filter(comparison -> comparison.relation() == Claim.Relation.NOT_EQUAL
                        || comparison.hasTotal()
                        || Stream.of(comparison.left(), comparison.right())
                                .noneMatch(side -> side instanceof Formula.Variable variable
                                        && variable.field() == Collections.max(comparison.fields())))
                .distinct();
    }

    /** A claim on all the values of a field has to say which those are. In a matrix they could be those of one row. */
    private static void requireOneMeaning(Claim claim, Shape shape) {
        Set<Integer> fields = claim instanceof Claim.Comparison comparison
                ? comparison.hasTotal() ? comparison.fields() : Set.of()
                : Set.of(claim instanceof Claim.Distinct distinct ? distinct.field() : ((Claim.Sorted) claim).field());
        List<Part.Loop> loops = Part.allIn(shape.outline())
                .filter(Part.Loop.class::isInstance)
                .map(Part.Loop.class::cast)
                .toList();
        boolean isInMatrix = loops.stream()
                .anyMatch(loop -> loop.body().size() == 1
                        && loop.body().get(0) instanceof Part.Line line
                        && line.fields().isEmpty()
                        && line.array()
                                .filter(array -> fields.contains(array.row().get(0)))
                                .isPresent());
        if (isInMatrix) {
            throw new BoundsException(
                    claim.text(shape.names()) + " could mean each row or the whole matrix, so it needs a validator");
        } else if (!(claim instanceof Claim.Comparison)
                && loops.stream().noneMatch(loop -> loop.row().containsAll(fields))) {
            throw new BoundsException(claim.text(shape.names()) + " needs an array or a column");
        }
    }

    private boolean holds(Claim claim, Columns columns, Shape shape) {
        if (claim instanceof Claim.Distinct distinct) {
            return columns.groups(distinct.field()).stream()
                    .allMatch(shape.field(distinct.field()).with(Field.ColumnRule.DISTINCT)::followsColumnRule);
        } else if (claim instanceof Claim.Sorted sorted) {
            Field field = shape.field(sorted.field()).with(Field.ColumnRule.NONE.sorted(sorted.isAscending() ? 1 : -1));
            return columns.groups(sorted.field()).stream().allMatch(field::followsColumnRule);
        }
        Claim.Comparison comparison = (Claim.Comparison) claim;
        if (comparison.fields().isEmpty()) {
            return holds(comparison, List.of());
        }
        int last = Collections.max(comparison.fields());
        List<Scope> tokens = columns.of(last);
        if (!tokens.isEmpty()
                && comparison.fields().stream()
                        .anyMatch(field -> tokens.get(0).of(field).field() != field)) {
            throw new BoundsException(comparison.text(shape.names())
                    + " cannot be checked, since it compares values that do not stand in one row");
        }
        Stream<List<Scope>> groups = !comparison.hasTotal()
                ? tokens.stream().map(List::of)
                : columns.loopOf(last).isPresent() ? columns.groups(last).stream() : Stream.of(tokens);
        // In an input of several tests, "sum a <= 100" may mean each test's array or all of them. The input keeps both.
        boolean limitsAll = comparison.left() instanceof Formula.Total
                && comparison.right() instanceof Formula.Constant
                && comparison.relation() != Claim.Relation.NOT_EQUAL
                && !claims.contains(new Claim.Comparison(
                        /* left= */ comparison.right(), comparison.relation(), /* right= */ comparison.left()));
        return Stream.concat(groups, Stream.of(tokens).filter(any -> limitsAll))
                .allMatch(group -> group.isEmpty() || holds(comparison, group));
    }

    /** Takes the tokens that a total runs over. Without a total there is one token. */
    private static boolean holds(Claim.Comparison comparison, List<Scope> group) {
        Function<Formula, BigDecimal> leaves = leaf -> leaf instanceof Formula.Total total
                ? group.stream()
                        .map(token -> token.valueOf(total.inner()).orElseThrow(ArithmeticException::new))
                        .reduce(BigDecimal.ZERO, BigDecimal::add)
                : group.get(0).valueOf((Formula.Variable) leaf);
        try {
            return comparison
                    .relation()
                    .holds(comparison.left().value(leaves), comparison.right().value(leaves));
        } catch (ArithmeticException e) {
            return false;
        }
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
                || !shape.field(variable.field()).hasRange()) {
            return;
        }
        Field field = shape.field(variable.field());
        int step = relation == Claim.Relation.BELOW ? isUpper ? -1 : 1 : 0;
        Bounds own = of(field.id());
        boolean areWhole = field.decimals() == 0
                && other.fields().stream().allMatch(id -> shape.field(id).decimals() == 0);
        if (areWhole && !other.fields().isEmpty() && Collections.max(other.fields()) < field.id()) {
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
