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
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Finds what holds for each field in all the tests. */
final class FieldSurvey {
    /** From so many tokens on, it is no chance that one is never equal to another. */
    private static final int EVIDENCE = 6;

    private final Columns columns;
    private final Map<Integer, TokenType> types = new HashMap<>();
    private final Set<Integer> sizes = new HashSet<>();
    private final Map<Integer, Field> fields = new TreeMap<>();
    private final List<Graph> graphs;
    private final boolean countsFromZero;

    private FieldSurvey(Columns columns) {
        this.columns = columns;
        columns.all(Part.Loop.class).forEach(loop -> sizes.addAll(loop.count().fields()));
        columns.all(Part.Kinds.class)
                .forEach(kinds -> types.put(
                        kinds.field(),
                        new TokenType.Listed(List.copyOf(kinds.lines().keySet()))));
        for (int id : columns.fields()) {
            types.computeIfAbsent(
                    id,
                    first -> sizes.contains(id)
                            ? TokenType.WHOLE
                            : TokenType.of(
                                    columns.of(id),
                                    columns.groups(id),
                                    columns.line(id).size() == 1));
            lengthOf(id).ifPresent(length -> sizes.addAll(length.fields()));
        }
        // The number of a graph's vertices counts no lines, and is a size all the same.
        graphs = columns.all(Part.Loop.class).stream()
                .flatMap(loop -> Graph.of(loop, columns).stream())
                .toList();
        graphs.forEach(graph -> sizes.add(graph.vertices()));
        countsFromZero = graphs.stream().anyMatch(graph -> graph.first() == 0)
                || columns.fields().stream()
                        .filter(id -> isValue(id) && spread(id).min() == 0)
                        .anyMatch(id -> limits(id).stream()
                                .anyMatch(limit -> gap(id, limit) > 0
                                        && (isIndex(id, limit)
                                                || columns.line(id).size() > 1
                                                        && columns.line(id).indexOf(id) == 0
                                                        && spread(id).count() > 1)));
    }

    /** What holds for the fields, and the graphs among them. */
    record Facts(Map<Integer, Field> fields, List<Graph> graphs) {}

    static Facts run(Columns columns) {
        FieldSurvey survey = new FieldSurvey(columns);
        columns.fields().forEach(id -> survey.fields.put(id, survey.withSeries(survey.field(id))));
        List.copyOf(survey.fields.values()).forEach(survey::leaveRoomFor);
        survey.graphs.forEach(graph -> graph.bound(survey.fields, columns));
        return new Facts(survey.fields, survey.graphs);
    }

    private Field field(int id) {
        TokenType type = type(id);
        Spread spread = spread(id);
        boolean isRepeated = columns.of(id).get(0).visible().stream().anyMatch(field -> field < 0);
        Optional<Amount> length = lengthOf(id);
        if (length.isPresent()) {
            Bounds exact = Bounds.of(1, Bounds.NONE).from(length.get()).upTo(length.get());
            return plain(id, exact, exact, false);
        } else if (type instanceof TokenType.Listed listed) {
            Bounds all = Bounds.of(0, listed.words().size() - 1L);
            return plain(id, all, all, false);
        } else if (type instanceof TokenType.Word && spread.isFull() && spread.max() <= 12) {
            return plain(id, spread.usualValue(), spread.usualValue(), false);
        } else if (type instanceof TokenType.Word || sizes.contains(id)) {
            return size(id, spread);
        }
        Field field = plain(id, spread.usualValue(), spread.widestValue(isRepeated), false);
        // What an edge carries has nothing to do with the numbers of its ends.
        boolean isOfAnEdge =
                graphs.stream().anyMatch(graph -> graph.loop().row().contains(id));
        return isValue(id) && !isOfAnEdge ? related(indexed(field)) : field;
    }

    /** Two sizes are often in one order by chance, so that is only usual. */
    private Field size(int id, Spread spread) {
        long least = columns.all(Part.Loop.class).stream()
                .filter(loop -> loop.count().field() == id && loop.count().form() == Amount.Form.VALUE)
                .mapToLong(loop -> 1 - loop.count().offset())
                .reduce(1, Math::max);
        Bounds usual = spread.usualSize(least);
        for (Amount limit : earlier(id).filter(other -> gap(id, other) >= 0).toList()) {
            usual = columns.line(id).contains(limit.field()) || limit.form() == Amount.Form.LENGTH
                    ? usual.upTo(limit)
                    : usual;
        }
        return plain(id, usual, spread.widestSize(least), true);
    }

    /** Bounds it by the size that it stays nearest to, and by the round of its loop, as the parents in a tree are. */
    private Field indexed(Field plain) {
        int id = plain.id();
        Spread spread = spread(id);
        Field field = plain;
        for (Amount limit : limits(id)) {
            boolean isBelow = gap(id, limit) > 0 && (spread.min() == 0 || countsFromZero);
            long first = Math.min(spread.min(), isBelow ? 0 : 1);
            field = field.within(bounds -> (isIndex(id, limit) ? bounds.between(first, Bounds.NONE) : bounds)
                    .upTo(limit.plus(isBelow ? -1 : 0)));
        }
        Optional<Amount> round = columns.loopOf(id)
                .filter(loop -> loop.row().get(0) == id
                        && (loop.count().offset() < 0
                                || loop.row().size() > 1
                                || columns.groups(id).size() > 2))
                .map(loop -> Amount.valueOf(~loop.id()));
        for (int offset = 0; offset <= 2 && round.isPresent() && spread.count() >= 4 && spread.max() >= 2; offset++) {
            Amount bound = round.get().plus(offset);
            boolean isRound = columns.isAtLeast(id, TokenType.WHOLE, bound);
            if (gap(id, bound) == 0
                    && (isRound
                            ? columns.line(id).size() > 1
                            : offset < 2 && (columns.line(id).size() == 1 || spread.count() >= 2 * EVIDENCE))) {
                return field.within(bounds -> (isRound ? bounds.from(bound) : bounds)
                        .between(bounds.min(), Bounds.NONE)
                        .upTo(bound));
            }
        }
        return field;
    }

    /** Keeps how it stands to the numbers before it that are no sizes, such as {@code l <= r}. */
    private Field related(Field field) {
        int id = field.id();
        Bounds usual = field.usual();
        Bounds widest = field.widest();
        OptionalInt unlike = OptionalInt.empty();
        boolean isSure = spread(id).count() >= EVIDENCE;
        for (Amount other :
                earlier(id).filter(amount -> isValue(amount.field())).toList()) {
            boolean isBeside = columns.line(id).contains(other.field());
            boolean isApart = columns.of(id).stream().noneMatch(token -> token.number() == other.in(token));
            Amount pairs = Amount.of(Amount.Form.PAIRS, other.field());
            if (isBeside && isSure && gap(id, pairs) == 0 && gap(id, other) < 0) {
                // It counts edges.
                UnaryOperator<Bounds> edges = bounds -> (columns.isAtLeast(id, TokenType.WHOLE, other.plus(-1))
                                ? bounds.from(other.plus(-1))
                                : bounds)
                        .upTo(pairs);
                usual = edges.apply(usual);
                widest = edges.apply(widest);
                continue;
            } else if (isBeside && (id - other.field() > 2 || !areAlike(id, other.field()))) {
                continue;
            } else if (gap(id, other) >= 0) {
                usual = usual.upTo(other.plus(isApart && isBeside ? -1 : 0));
                widest = widest.upTo(other.plus(isApart && isBeside && isSure ? -1 : 0));
            } else if (isBeside && columns.isAtLeast(id, TokenType.WHOLE, other)) {
                usual = usual.from(other.plus(isApart ? 1 : 0));
                widest = widest.from(other.plus(isApart && isSure ? 1 : 0));
                continue;
            }
            if (isBeside && isApart && gap(id, other) < 0 && id - other.field() == 1 && widest.max() == Bounds.NONE) {
                unlike = OptionalInt.of(other.field());
            }
        }
        return new Field(id, field.type(), usual, widest, false, unlike, Field.Series.NONE);
    }

    /** Tells whether two numbers of a line may be of one kind, so that their order means something. */
    private boolean areAlike(int one, int other) {
        double larger = Math.max(spread(one).max(), spread(other).max());
        double smaller = Math.min(spread(one).max(), spread(other).max());
        boolean isRepeated = columns.of(one).get(0).visible().stream().anyMatch(field -> field < 0);
        return !isRepeated || larger <= 10 * Math.max(1, smaller);
    }

    /** Of a row's later columns, only a permutation counts as distinct. Most of them are so by chance. */
    private Field withSeries(Field field) {
        int id = field.id();
        List<List<Scope>> groups = columns.groups(id);
        List<Integer> row = columns.line(id);
        int pairs = columns.of(id).size() - groups.size();
        if (pairs < 2
                || field.usual().isExact()
                || field.isSize() && field.type().equals(TokenType.WHOLE)
                || field.unlike().isPresent()
                || field.widest().fields().stream().anyMatch(other -> other < 0 || row.contains(other))) {
            return field;
        }
        Predicate<Field.Series> holds = series -> groups.stream().allMatch(field.with(series)::follows);
        boolean rises = holds.test(new Field.Series(1, false));
        boolean falls = holds.test(new Field.Series(-1, false));
        boolean isIndex = field.usual().max() == Bounds.NONE && field.type().equals(TokenType.WHOLE);
        boolean isPermutation = isIndex
                && groups.stream()
                        .allMatch(group -> group.size()
                                == field.usual().high(group.get(0))
                                        - field.usual().min()
                                        + 1);
        boolean isDistinct = (row.size() == 1 || isPermutation || (row.get(0) == id && !isIndex))
                && holds.test(new Field.Series(0, true));
        return field.with(new Field.Series(
                pairs < (row.size() == 1 ? 3 : EVIDENCE) || rises == falls ? 0 : rises ? 1 : -1, isDistinct));
    }

    /** If r must be above l, then l must be below what bounds r. */
    private void leaveRoomFor(Field later) {
        for (Amount lower : later.usual().atLeast()) {
            if (isValue(lower.field())) {
                fields.computeIfPresent(
                        lower.field(),
                        (id, field) -> new Field(
                                id,
                                field.type(),
                                withRoom(id, field.usual(), later.usual()),
                                withRoom(id, field.widest(), later.widest()),
                                false,
                                field.unlike(),
                                field.pattern()));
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

    /** Returns the sizes that a field never passes and stays nearest to. Rows are seldom bounded by their own number. */
    private List<Amount> limits(int id) {
        List<Amount> limits = new ArrayList<>(earlier(id)
                .filter(size ->
                        (size.form() == Amount.Form.LENGTH || sizes.contains(size.field())) && gap(id, size) >= 0)
                .toList());
        // Nor is anything by the number of tests.
        columns.all(Part.Loop.class).stream()
                .filter(loop -> loop.body().size() > 1)
                .forEach(loop -> limits.remove(loop.count()));
        if (limits.size() > 1
                && (columns.line(id).size() > 1 || columns.loopOf(id).isEmpty())) {
            List<Integer> visible = columns.of(id).get(0).visible();
            columns.all(Part.Loop.class).stream()
                    .filter(loop -> visible.contains(~loop.id()))
                    .forEach(loop -> limits.remove(loop.count()));
        }
        ToLongFunction<Amount> total =
                limit -> columns.of(id).stream().mapToLong(limit::in).sum();
        long least = limits.stream().mapToLong(total).min().orElse(0);
        return spread(id).min() < 0
                ? List.of()
                : limits.stream()
                        .filter(limit -> total.applyAsLong(limit) == least)
                        .toList();
    }

    /** Tells whether a field grows with a size that it stays below. */
    private boolean isIndex(int id, Amount limit) {
        Spread spread = spread(id);
        long largest = columns.of(id).stream().mapToLong(limit::in).max().orElseThrow();
        return spread.max() >= 2
                && !(spread.count() >= 2 * EVIDENCE && 3 * spread.max() < largest)
                && columns.of(id).stream()
                        .anyMatch(token -> limit.in(token) - token.number() <= Math.max(2, limit.in(token) / 4));
    }

    /** Returns the number or the string before a string that always gives its length. */
    private Optional<Amount> lengthOf(int id) {
        boolean varies = columns.of(id).stream().anyMatch(token -> token.token().length() > 1);
        return type(id) instanceof TokenType.Word && varies
                ? earlier(id)
                        .filter(other -> other.form() == Amount.Form.VALUE
                                || columns.of(id).size() > 1)
                        .filter(other -> columns.of(id).stream()
                                .allMatch(token -> token.token().length() == other.in(token)))
                        .findFirst()
                : Optional.empty();
    }

    /** Returns the numbers before it and the lengths of the strings, the nearest first. */
    private Stream<Amount> earlier(int id) {
        return columns.of(id).get(0).visible().stream()
                .filter(other -> other >= 0)
                .flatMap(other -> type(other) instanceof TokenType.Word
                        ? Stream.of(Amount.of(Amount.Form.LENGTH, other))
                        : Stream.of(Amount.valueOf(other))
                                .filter(any -> type(other).equals(TokenType.WHOLE)));
    }

    private Field plain(int id, Bounds usual, Bounds widest, boolean isSize) {
        return new Field(id, type(id), usual, widest, isSize, OptionalInt.empty(), Field.Series.NONE);
    }

    private boolean isValue(int id) {
        return id >= 0 && type(id).equals(TokenType.WHOLE) && !sizes.contains(id);
    }

    private long gap(int id, Amount amount) {
        return columns.gap(id, type(id), amount);
    }

    private Spread spread(int id) {
        return Spread.of(columns.of(id), type(id));
    }

    private TokenType type(int id) {
        return requireNonNull(types.get(id));
    }
}
