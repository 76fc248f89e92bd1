package dev.solverkit.inputs.shape;

import dev.solverkit.inputs.bounds.BoundsException;
import dev.solverkit.inputs.bounds.Claim;
import dev.solverkit.inputs.bounds.Formula;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Checks a stated claim against the tokens of an input. */
final class ClaimCheck {
    private ClaimCheck() {}

    /** A claim on all the values of a field has to say which those are. In a matrix they could be those of one row. */
    static void requireOneMeaning(Claim claim, Shape shape) {
        if (claim instanceof Claim.OnValue onValue) {
            if (!shape.field(onValue.field()).type().equals(TokenType.WHOLE)) {
                throw new BoundsException(claim.text(shape.names()) + " needs a whole number");
            }
            return;
        } else if (claim instanceof Claim.OnText onText) {
            if (!shape.field(onText.field()).isString()) {
                throw new BoundsException(claim.text(shape.names()) + " needs a string");
            }
            return;
        } else if (claim instanceof Claim.DifferentStrings) {
            return;
        } else if (claim instanceof Claim.Pairs pairs) {
            Part.Loop loop = loopOf(pairs, shape);
            if (pairs.kind() != Claim.Pairs.Kind.DISTINCT && shape.graph(loop).isEmpty()) {
                throw new BoundsException(claim.text(shape.names()) + " needs the edges of a graph");
            }
            return;
        }
        Set<Integer> fields = arraysOf(claim);
        List<Part.Loop> loops = shape.loops().toList();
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
        } else if ((claim instanceof Claim.Distinct || claim instanceof Claim.Sorted)
                && loops.stream().noneMatch(loop -> loop.row().containsAll(fields))) {
            throw new BoundsException(claim.text(shape.names()) + " needs an array or a column");
        }
    }

    /** Returns the fields of a claim that is about whole arrays. */
    private static Set<Integer> arraysOf(Claim claim) {
        if (claim instanceof Claim.Comparison comparison) {
            return comparison.hasTotal() ? comparison.fields() : Set.of();
        } else if (claim instanceof Claim.AtEachPosition rule) {
            return rule.comparison().fields();
        }
        return Set.of(claim instanceof Claim.Distinct distinct ? distinct.field() : ((Claim.Sorted) claim).field());
    }

    static boolean holds(Claim claim, Columns columns, Shape shape) {
        if (claim instanceof Claim.AtEachPosition rule) {
            return PositionCheck.holds(rule.comparison(), columns);
        } else if (claim instanceof Claim.OnText onText) {
            return columns.of(onText.field()).stream().map(Scope::token).allMatch(onText::allows);
        } else if (claim instanceof Claim.DifferentStrings strings) {
            return lastTokens(claim, Set.copyOf(List.of(strings.first(), strings.second())), columns, shape).stream()
                    .noneMatch(token -> token.of(strings.first())
                            .token()
                            .equals(token.of(strings.second()).token()));
        } else if (claim instanceof Claim.OnValue onValue) {
            return columns.of(onValue.field()).stream().allMatch(token -> onValue.allows(token.number()));
        } else if (claim instanceof Claim.Pairs pairs) {
            Part.Loop loop = loopOf(pairs, shape);
            return pairs.kind() == Claim.Pairs.Kind.DISTINCT
                    ? ShapeInference.hasDistinctRows(loop, columns)
                    : shape.graph(loop)
                            .filter(graph -> graph.is(pairs.kind(), columns))
                            .isPresent();
        } else if (claim instanceof Claim.Distinct distinct) {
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
        List<Scope> tokens = lastTokens(claim, comparison.fields(), columns, shape);
        Stream<List<Scope>> groups = !comparison.hasTotal()
                ? tokens.stream().map(List::of)
                : columns.loopOf(last).isPresent() ? columns.groups(last).stream() : Stream.of(tokens);
        // In an input of several tests, "sum a <= 100" may mean each test's array or all of them. The input keeps both.
        boolean limitsAll = comparison.left() instanceof Formula.Total
                && comparison.right() instanceof Formula.Constant
                && comparison.relation() != Claim.Relation.NOT_EQUAL
                && !shape.stated().claims().contains(comparison.mirrored());
        return Stream.concat(groups, Stream.of(tokens).filter(any -> limitsAll))
                .allMatch(group -> group.isEmpty() || holds(comparison, group));
    }

    /** Returns the tokens of the last of some fields. Each has the other fields in its scope. */
    private static List<Scope> lastTokens(Claim claim, Set<Integer> fields, Columns columns, Shape shape) {
        List<Scope> tokens = columns.of(Collections.max(fields));
        if (!tokens.isEmpty()
                && fields.stream().anyMatch(field -> tokens.get(0).of(field).field() != field)) {
            throw new BoundsException(claim.text(shape.names())
                    + " cannot be checked, since it compares values that do not stand in one row");
        }
        return tokens;
    }

    /** Takes the tokens that a total runs over. Without a total there is one token. */
    static boolean holds(Claim.Comparison comparison, List<Scope> group) {
        Function<Formula, BigDecimal> leaves = leaf -> leaf instanceof Formula.Total total
                ? group.stream()
                        .map(token -> token.valueOf(total.inner()).orElseThrow(ArithmeticException::new))
                        .reduce(BigDecimal.ZERO, BigDecimal::add)
                : group.get(0).valueOfLeaf(leaf);
        try {
            return comparison
                    .relation()
                    .holds(comparison.left().value(leaves), comparison.right().value(leaves));
        } catch (ArithmeticException | NumberFormatException e) {
            return false;
        }
    }

    private static Part.Loop loopOf(Claim.Pairs pairs, Shape shape) {
        return shape.loops()
                .filter(loop ->
                        loop.row().indexOf(pairs.first()) == 0 && loop.row().indexOf(pairs.second()) == 1)
                .findFirst()
                .orElseThrow(() ->
                        new BoundsException(pairs.text(shape.names()) + " needs the first two values of some rows"));
    }
}
