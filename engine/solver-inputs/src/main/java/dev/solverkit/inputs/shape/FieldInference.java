package dev.solverkit.inputs.shape;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/**
 * Infers the type and the constraints of each field from its tokens in the tests. A constraint is kept if every test
 * meets it and it could be a rule of the problem. {@link DoubtWeights} says how likely it is to be one. The thresholds are heuristics, and {@code FieldInferenceTest} names an
 * input that each serves.
 */
final class FieldInference {
    /** With this many tokens, a relation such as "never equal" or "sorted" is no longer taken for chance. */
    private static final int MIN_TOKENS_FOR_CERTAINTY = 6;

    private final Columns columns;
    private final Map<Integer, TokenType> types = new HashMap<>();
    private final Set<Integer> sizes = new HashSet<>();
    private final Map<Integer, Field> fields = new TreeMap<>();
    private final List<Graph> graphs;
    private final boolean countsFromZero;

    private FieldInference(Columns columns, Set<String> sourceWords, Map<Integer, TokenType> statedTypes) {
        this.columns = columns;
        types.putAll(statedTypes);
        columns.all(Part.Loop.class).forEach(loop -> sizes.addAll(loop.count().fields()));
        columns.all(Part.TaggedLine.class)
                .forEach(tagged -> types.put(
                        tagged.field(),
                        new TokenType.Enumerated(List.copyOf(tagged.lines().keySet()))));
        for (int id : columns.fields()) {
            types.computeIfAbsent(
                    id,
                    first -> sizes.contains(id)
                            ? TokenType.WHOLE
                            : TokenTypeInference.infer(
                                    columns.of(id),
                                    columns.groups(id),
                                    columns.line(id).size() == 1,
                                    sourceWords));
            lengthOf(id).ifPresent(length -> sizes.addAll(length.fields()));
        }
        // The number of vertices is a size, although it counts no lines.
        graphs = columns.all(Part.Loop.class).stream()
                .filter(loop -> loop.row().stream().limit(2).noneMatch(statedTypes::containsKey))
                .flatMap(loop -> Graph.of(loop, columns).stream())
                .toList();
        graphs.forEach(graph -> sizes.add(graph.vertices()));
        countsFromZero = graphs.stream().anyMatch(graph -> graph.first() == 0)
                || columns.fields().stream().anyMatch(this::isIndexFromZero);
    }

    /** Tells whether a field reaches 0 and stays below a size, and is an index or the first number of several rows. */
    private boolean isIndexFromZero(int id) {
        if (!isValue(id) || observed(id).min() != 0) {
            return false;
        }
        boolean startsRows = columns.line(id).size() > 1
                && columns.line(id).indexOf(id) == 0
                && observed(id).count() > 1;
        return boundingSizes(id).stream().anyMatch(size -> gap(id, size) > 0 && (startsRows || isIndex(id, size)));
    }

    /** The constraints on each field, and the loops that are graphs. */
    record Facts(Map<Integer, Field> fields, List<Graph> graphs) {}

    static Facts run(Columns columns, Set<String> sourceWords, Map<Integer, TokenType> statedTypes) {
        FieldInference survey = new FieldInference(columns, sourceWords, statedTypes);
        columns.fields().forEach(id -> survey.fields.put(id, survey.withColumnRule(survey.field(id))));
        List.copyOf(survey.fields.values()).forEach(survey::leaveRoomFor);
        survey.graphs.forEach(graph -> graph.bound(survey.fields, columns));
        return new Facts(survey.fields, survey.graphs);
    }

    private Field field(int id) {
        TokenType type = type(id);
        Field field = new Field(
                id, type, observed(id).bounds(), observed(id), false, OptionalInt.empty(), Field.ColumnRule.NONE);
        Optional<Amount> length = lengthOf(id);
        if (length.isPresent()) {
            return field.with(Bounds.of(1, Bounds.NONE).from(length.get()).upTo(length.get()));
        } else if (type instanceof TokenType.Enumerated enumerated) {
            return field.with(Bounds.of(0, enumerated.words().size() - 1L));
        } else if (sizes.contains(id) || (field.isString() && observed(id).max() > 1)) {
            return size(id);
        }
        // The weight of an edge is unrelated to its vertex numbers.
        boolean isOfAnEdge =
                graphs.stream().anyMatch(graph -> graph.loop().row().contains(id));
        return !isValue(id) ? field : isOfAnEdge ? withEarlierWeight(field) : withRelations(withIndexBounds(field));
    }

    /** Two numbers after the ends of an edge may be a range. */
    private Field withEarlierWeight(Field field) {
        int id = field.id();
        Amount earlier = Amount.valueOf(id - 1);
        return columns.line(id).indexOf(id) > 2 && isValue(id - 1) && columns.isAtLeast(id, TokenType.WHOLE, earlier)
                ? field.with(field.bounds().from(earlier))
                : field;
    }

    /** Infers a size, which may stay below an earlier number on its line or the length of an earlier string. */
    private Field size(int id) {
        Bounds bounds = observed(id).bounds();
        for (Amount limit : earlier(id).filter(other -> gap(id, other) >= 0).toList()) {
            bounds = columns.line(id).contains(limit.field()) || limit.form() == Amount.Form.LENGTH
                    ? bounds.upTo(limit)
                    : bounds;
        }
        return new Field(id, type(id), bounds, observed(id), true, OptionalInt.empty(), Field.ColumnRule.NONE);
    }

    /**
     * Bounds a value by the size that it stays closest to, as an index is bounded by n, and by its position in its
     * loop, as the parent of vertex i is below i.
     */
    private Field withIndexBounds(Field plain) {
        int id = plain.id();
        ObservedRange observed = observed(id);
        Field field = plain;
        for (Amount limit : boundingSizes(id)) {
            boolean isBelow = gap(id, limit) > 0 && (observed.min() == 0 || countsFromZero);
            long first = Math.min(observed.min(), isBelow ? 0 : 1);
            field = field.with((isIndex(id, limit) ? field.bounds().between(first, Bounds.NONE) : field.bounds())
                    .upTo(limit.plus(isBelow ? -1 : 0)));
        }
        Optional<Amount> round = columns.loopOf(id)
                .filter(loop -> loop.row().get(0) == id
                        && (loop.count().offset() < 0
                                || loop.row().size() > 1
                                || columns.groups(id).size() > 2))
                .map(loop -> Amount.valueOf(~loop.id()));
        for (int offset = 0;
                offset <= 2 && round.isPresent() && observed.count() >= 4 && observed.max() >= 2 && !isSmallCode(id);
                offset++) {
            Amount bound = round.get().plus(offset);
            boolean isRound = columns.isAtLeast(id, TokenType.WHOLE, bound);
            if (gap(id, bound) == 0
                    && (isRound
                            ? columns.line(id).size() > 1
                                    || columns.loopOf(id).orElseThrow().count().offset() < 0
                            : offset < 2
                                    && (columns.line(id).size() == 1
                                            || observed.count() >= 2 * MIN_TOKENS_FOR_CERTAINTY))) {
                Bounds bounds = field.bounds();
                return field.with((isRound && columns.line(id).size() > 1 ? bounds.from(bound) : bounds)
                        .between(bounds.min(), Bounds.NONE)
                        .upTo(bound));
            }
        }
        return field;
    }

    /** Adds the relations to earlier values that hold in all tests, such as {@code l <= r} and {@code u != v}. */
    private Field withRelations(Field field) {
        int id = field.id();
        Bounds bounds = field.bounds();
        OptionalInt differsFrom = OptionalInt.empty();
        boolean isSure = observed(id).count() >= MIN_TOKENS_FOR_CERTAINTY;
        for (Amount other :
                earlier(id).filter(amount -> isValue(amount.field())).toList()) {
            boolean isOnSameLine = columns.line(id).contains(other.field());
            boolean isNeverEqual = columns.of(id).stream().noneMatch(token -> token.number() == other.in(token));
            Amount pairs = Amount.of(Amount.Form.PAIRS, other.field());
            if (isOnSameLine && isSure && gap(id, pairs) == 0 && gap(id, other) < 0) {
                // The field reaches n * (n - 1) / 2 and never exceeds that, so it is a number of edges.
                bounds = (columns.isAtLeast(id, TokenType.WHOLE, other.plus(-1)) ? bounds.from(other.plus(-1)) : bounds)
                        .upTo(pairs);
                continue;
            } else if (isOnSameLine
                    && id - other.field() > 2
                    && (other.field() != columns.line(id).get(0) || gap(id, other) < 0)) {
                // Of the numbers that are far away on the line, only the first is a likely upper bound.
                continue;
            } else if (gap(id, other) >= 0) {
                bounds = bounds.upTo(
                        other.plus(isNeverEqual && (isOnSameLine || startsAtZero(columns.line(id))) ? -1 : 0));
            } else if (isOnSameLine
                    && (observed(id).isLike(observed(other.field())) || (isSure && id - other.field() == 1))
                    && columns.isAtLeast(id, TokenType.WHOLE, other)) {
                bounds = bounds.from(other.plus(isNeverEqual ? 1 : 0));
                continue;
            }
            if (isOnSameLine
                    && isNeverEqual
                    && gap(id, other) < 0
                    && id - other.field() == 1
                    && bounds.max() == Bounds.NONE) {
                differsFrom = OptionalInt.of(other.field());
            }
        }
        return field.with(bounds).differingFrom(differsFrom);
    }

    /**
     * Detects sorted and distinct columns. A column after the first in a row counts as distinct only if it is a
     * permutation, since most such columns are distinct by chance.
     */
    private Field withColumnRule(Field field) {
        int id = field.id();
        List<List<Scope>> groups = columns.groups(id);
        List<Integer> row = columns.line(id);
        int pairs = columns.of(id).size() - groups.size();
        if (pairs < 2
                || field.bounds().isExact()
                || field.isSize() && field.type().equals(TokenType.WHOLE)
                || field.differsFrom().isPresent()
                || field.bounds().fields().stream().anyMatch(other -> other < 0 || row.contains(other))) {
            return field;
        }
        Predicate<Field.ColumnRule> holds = series -> groups.stream().allMatch(field.with(series)::followsColumnRule);
        boolean rises = holds.test(Field.ColumnRule.NONE.sorted(1));
        boolean falls = holds.test(Field.ColumnRule.NONE.sorted(-1));
        boolean isIndex = field.bounds().max() == Bounds.NONE && field.type().equals(TokenType.WHOLE);
        boolean isPermutation = isIndex
                && groups.stream()
                        .allMatch(group -> group.size()
                                == field.bounds().high(group.get(0))
                                        - field.bounds().min()
                                        + 1);
        boolean isDistinct = (row.size() == 1 || isPermutation || (row.get(0) == id && !isIndex))
                && holds.test(Field.ColumnRule.DISTINCT);
        return field.with(new Field.ColumnRule(
                pairs < (row.size() == 1 ? 3 : MIN_TOKENS_FOR_CERTAINTY) || rises == falls ? 0 : rises ? 1 : -1,
                isDistinct,
                isDistinct && isPermutation));
    }

    /**
     * Tightens an earlier field so that a later one has a legal value: {@code l < r <= n} implies {@code l <= n - 1}.
     */
    private void leaveRoomFor(Field later) {
        for (Amount lower : later.bounds().atLeast()) {
            if (isValue(lower.field())) {
                fields.computeIfPresent(
                        lower.field(), (id, field) -> field.with(withRoom(id, field.bounds(), later.bounds())));
            }
        }
    }

    private Bounds withRoom(int id, Bounds own, Bounds later) {
        Bounds bounds = own;
        for (Amount upper : later.atLeast().contains(Amount.valueOf(id).plus(1)) ? later.atMost() : List.<Amount>of()) {
            bounds = upper.field() >= 0 && upper.field() < id ? bounds.upTo(upper.plus(-1)) : bounds;
        }
        return bounds;
    }

    /**
     * Returns the sizes that a field never exceeds and stays closest to. The count of the field's own loop is the last
     * resort, since the values in q queries are seldom bounded by q.
     */
    private List<Amount> boundingSizes(int id) {
        List<Amount> boundingSizes = new ArrayList<>(earlier(id)
                .filter(size ->
                        (size.form() == Amount.Form.LENGTH || sizes.contains(size.field())) && gap(id, size) >= 0)
                .toList());
        // The number of tests bounds nothing.
        columns.all(Part.Loop.class).stream()
                .filter(loop -> loop.body().size() > 1)
                .forEach(loop -> boundingSizes.remove(loop.count()));
        if (boundingSizes.size() > 1
                && (columns.line(id).size() > 1 || columns.loopOf(id).isEmpty())) {
            List<Integer> visible = columns.of(id).get(0).visible();
            columns.all(Part.Loop.class).stream()
                    .filter(loop -> visible.contains(~loop.id()))
                    .forEach(loop -> boundingSizes.remove(loop.count()));
        }
        ToLongFunction<Amount> total =
                limit -> columns.of(id).stream().mapToLong(limit::in).sum();
        long least = boundingSizes.stream().mapToLong(total).min().orElse(0);
        return observed(id).min() < 0
                ? List.of()
                : boundingSizes.stream()
                        .filter(limit -> total.applyAsLong(limit) == least)
                        .toList();
    }

    /** Tells whether some value on a line is 0, so that the indexes on that line end at n - 1. */
    private boolean startsAtZero(List<Integer> line) {
        return line.size() > 1
                && line.stream().anyMatch(id -> isValue(id) && observed(id).min() == 0);
    }

    /** Tells whether a field repeats 0, 1 and 2 so often that those are kinds of something, and no index. */
    private boolean isSmallCode(int id) {
        return observed(id).max() <= 2 && observed(id).count() >= 5;
    }

    /** Tells whether a field comes close to a size that bounds it, as an index does. */
    private boolean isIndex(int id, Amount limit) {
        ObservedRange observed = observed(id);
        long largest = columns.of(id).stream().mapToLong(limit::in).max().orElseThrow();
        return observed.max() >= 2
                && !isSmallCode(id)
                && !(observed.count() >= 2 * MIN_TOKENS_FOR_CERTAINTY && 3 * observed.max() < largest)
                && columns.of(id).stream()
                        .anyMatch(token -> limit.in(token) - token.number() <= Math.max(2, limit.in(token) / 4));
    }

    /**
     * Returns the earlier number, or the length of an earlier string, that gives the length of a string in all tests.
     */
    private Optional<Amount> lengthOf(int id) {
        if (!(type(id) instanceof TokenType.Word)
                || columns.of(id).stream().allMatch(token -> token.token().length() <= 1)) {
            return Optional.empty();
        }
        boolean mayBeDoubled = TokenTypeInference.hasManyLengths(columns.of(id));
        Stream<Amount> doubled = earlier(id)
                .filter(other -> mayBeDoubled && other.form() == Amount.Form.VALUE)
                .map(other -> Amount.of(Amount.Form.TWICE, other.field()));
        return Stream.concat(
                        earlier(id)
                                .filter(other -> other.form() == Amount.Form.VALUE
                                        || columns.of(id).size() > 1),
                        doubled)
                .filter(other ->
                        columns.of(id).stream().allMatch(token -> token.token().length() == other.in(token)))
                .findFirst();
    }

    /** Returns the whole numbers and the string lengths that precede a field, the nearest first. */
    private Stream<Amount> earlier(int id) {
        return columns.of(id).get(0).visible().stream()
                .filter(other -> other >= 0)
                .flatMap(other -> type(other) instanceof TokenType.Word
                        ? Stream.of(Amount.of(Amount.Form.LENGTH, other))
                        : Stream.of(Amount.valueOf(other))
                                .filter(any -> type(other).equals(TokenType.WHOLE)));
    }

    private boolean isValue(int id) {
        return id >= 0 && type(id).equals(TokenType.WHOLE) && !sizes.contains(id);
    }

    private long gap(int id, Amount amount) {
        return columns.gap(id, type(id), amount);
    }

    private ObservedRange observed(int id) {
        return ObservedRange.of(columns, id, type(id));
    }

    private TokenType type(int id) {
        return requireNonNull(types.get(id));
    }
}
