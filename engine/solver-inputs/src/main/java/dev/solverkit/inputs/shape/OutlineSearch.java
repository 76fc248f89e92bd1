package dev.solverkit.inputs.shape;

import static java.util.stream.Collectors.toSet;

import dev.solverkit.inputs.shrink.TokenLines;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the simplest outline that fits some tests, by best-first search. It reads the tests in parallel, and always
 * extends the cheapest {@link PartialOutline} by each part that can come next in all of them. It stops when no cheaper
 * outline is possible, or when its budget is spent.
 *
 * <p>A part's cost says how unusual the part is. The costs were tuned on real problems, and {@code OutlineSearchTest}
 * names an input that each serves.
 */
final class OutlineSearch {
    private static final double LINE = 1;
    private static final double FIELD = 0.35;
    private static final double ARRAY = 1.5;
    private static final double LOOP = 0.6;
    /** The extra cost of a loop body with more than one line, or of a number of lines such as n - 1. */
    private static final double UNUSUAL_LOOP = 1;
    /** The extra cost of a repetition that no number in the input counts. */
    private static final double UNCOUNTED = 3.5;

    /** The cost of a field that holds both numbers and words. */
    private static final double MIXED = 2.5;

    private static final int MAX_FIELDS_IN_A_LINE = 12;
    private static final int MAX_TAGS = 8;
    private static final double MAX_COST = 24;

    /**
     * What is being outlined: the whole input, one of several tests, or the body of any other loop, which cannot
     * contain loops of lines. Each level limits the number of parts, and the number of partial outlines that are
     * continued from the same position. More than one is needed because the cheapest may fail on a later test.
     */
    private enum Level {
        INPUT(16, 3),
        TEST(8, 40),
        ROW(3, 3);

        final int parts;
        final int beam;

        Level(int parts, int beam) {
            this.parts = parts;
            this.beam = beam;
        }
    }

    /** The search reads only this many tests. Each complete outline is then checked against all of them. */
    static final int SEARCHED_TESTS = 12;

    /** The number of tokens that a search may read, which takes a second or two. */
    private static final long BUDGET = 30_000_000;

    private static final int TOKENS_PER_ATTEMPT = 10;

    private final List<List<List<String>>> tests;

    private List<Part> best = List.of();
    private double bestCost = MAX_COST;
    private long spent;
    private final PriorityQueue<Step> steps = new PriorityQueue<>(
            Comparator.comparingDouble(step -> step.partial().cost()));

    /** An outline, and its cost. */
    record Found(List<Part> outline, double cost) {}

    /** An entry of the queue: a partial outline, and the action that extends it. */
    private record Step(PartialOutline partial, Consumer<PartialOutline> action) {}

    private OutlineSearch(List<List<List<String>>> tests) {
        this.tests = tests;
    }

    /**
     * Returns the cheapest outline, or empty if none is found.
     *
     * @param tests each test as lines of tokens
     */
    static Optional<Found> run(List<List<List<String>>> tests) {
        OutlineSearch search = new OutlineSearch(tests);
        List<Cursor> cursors =
                tests.stream().limit(SEARCHED_TESTS).map(Cursor::atStartOf).toList();
        search.explore(
                new PartialOutline(List.of(), cursors, List.of(), Set.of(), 0, 0),
                Level.INPUT,
                Optional.empty(),
                search::offer);
        while (!search.steps.isEmpty()
                && search.steps.element().partial().cost() < search.bestCost
                && search.spent < BUDGET) {
            Step step = search.steps.remove();
            step.action().accept(step.partial());
        }
        return Optional.of(new Found(search.best, search.bestCost))
                .filter(found -> !found.outline().isEmpty());
    }

    private void offer(PartialOutline partial) {
        // "Any lines of any tokens" fits every input. It is accepted for text, but says nothing about numbers.
        boolean isText = Part.allIn(partial.parts())
                .filter(part -> part instanceof Part.Loop loop
                        && (loop.isOpen() || loop.count().fields().isEmpty()))
                .flatMap(loop -> Part.allIn(((Part.Loop) loop).body()))
                .anyMatch(part -> part instanceof Part.Loop inner && inner.isOpen());
        if (isText
                && tests.get(0).stream()
                        .flatMap(List::stream)
                        .allMatch(token -> TokenLines.number(token).isPresent())) {
            return;
        }
        if (partial.isAtEnd()) {
            Cursor.columns(partial.parts(), tests).ifPresent(columns -> {
                spent += columns.values().stream().mapToLong(List::size).sum();
                double cost = partial.cost()
                        + (isText ? UNCOUNTED : 0)
                        + MIXED
                                * columns.values().stream()
                                        .filter(OutlineSearch::isMixed)
                                        .count();
                if (cost < bestCost) {
                    bestCost = cost;
                    best = partial.parts().stream()
                            .filter(part -> !isAlwaysEmpty(part))
                            .toList();
                }
            });
        }
    }

    /**
     * Queues a partial outline, and passes each extension of it to {@code ending}, since an outline or a loop body may
     * end after any part.
     */
    private void explore(PartialOutline start, Level level, Optional<Amount> rounds, Consumer<PartialOutline> ending) {
        Map<List<Object>, Integer> visits = new HashMap<>();
        steps.add(new Step(start, new Consumer<>() {
            @Override
            public void accept(PartialOutline partial) {
                if (visits.merge(partial.progressKey(), 1, Integer::sum) > level.beam) {
                    return;
                } else if (!partial.parts().isEmpty()) {
                    ending.accept(partial);
                }
                if (partial.parts().size() < level.parts && !partial.isAtEnd()) {
                    Consumer<PartialOutline> next = longer -> steps.add(new Step(longer, this));
                    addLines(
                            level == Level.ROW && !partial.parts().isEmpty() ? partial.costing(UNUSUAL_LOOP) : partial,
                            rounds,
                            next);
                    if (level != Level.ROW) {
                        addLoops(partial, level, next);
                    }
                }
            }
        }));
    }

    /**
     * Tries each kind of single line.
     *
     * @param rows the count of the enclosing loop, if the line is a row of one
     */
    private void addLines(PartialOutline partial, Optional<Amount> rows, Consumer<PartialOutline> next) {
        int field = partial.nextField();
        int width = partial.cursors().get(0).line().size();
        boolean isFirst = partial.cursors().get(0).at() <= 2 && partial.used().size() == 1;
        // Rows of two numbers are more often pairs than a matrix.
        double array = ARRAY + (rows.isPresent() ? 0.25 : 0);
        for (PartialOutline.Count count : partial.possibleCounts()) {
            boolean isUnlikely = rows.filter(height -> isUnlikelyMatrix(partial, height, count.amount(), isFirst))
                    .isPresent();
            add(partial, array(0, count.amount(), field), field + 2, array + count.cost() + (isUnlikely ? 1 : 0), next);
        }
        if (width > 0 && width <= MAX_FIELDS_IN_A_LINE) {
            add(partial, Part.Line.of(field, width), field + width, LINE + FIELD * width, next);
        }
        for (int before = 1; before <= Math.min(3, width); before++) {
            double addedCost = array + FIELD * before + (before == 1 && startsWithItsCount(partial) ? -0.9 : 0.5);
            add(partial, array(before, Amount.valueOf(field + before - 1), field), field + before + 2, addedCost, next);
            for (int count : partial.counts()) {
                add(partial, array(before, Amount.valueOf(count), field), field + before + 2, addedCost + 1, next);
            }
        }
        if (rows.isEmpty()
                && partial.cursors().stream().anyMatch(cursor -> cursor.line().size() != width)) {
            addRareArrays(partial, next);
        }
        // The rows of a triangle.
        for (int round : partial.cursors().get(0).scope().with(field, 0).visible()) {
            if (round < 0) {
                add(partial, array(0, Amount.valueOf(round).plus(1), field), field + 2, array + 1, next);
                rows.filter(height -> height.form() == Amount.Form.VALUE)
                        .map(height -> new Amount(Amount.Form.DIFFERENCE, height.field(), round, height.offset()))
                        .ifPresent(rest -> add(partial, array(0, rest, field), field + 2, ARRAY + 1, next));
            }
        }
        // A fixed square, such as 3 lines of 3 numbers, is a matrix and not 3 records.
        boolean isSquare = width > 2 && rows.equals(Optional.of(Amount.constant(width)));
        add(
                partial,
                array(0, Amount.constant(width), field),
                field + 2,
                isSquare ? LINE : array + UNCOUNTED - 0.1,
                next);
        add(
                partial,
                array(0, Amount.valueOf(field), field),
                field + 2,
                array + UNCOUNTED + (rows.isPresent() ? 2 : 0),
                next);
    }

    /** Tells whether the line before was an array after its count, as in {@code 3 1 2 3}. Then {@code 2 2 4} is one too. */
    private static boolean startsWithItsCount(PartialOutline partial) {
        return !partial.parts().isEmpty()
                && partial.parts().get(partial.parts().size() - 1) instanceof Part.Line line
                && line.array()
                        .filter(array -> line.fields().size() == 1
                                && array.count()
                                        .equals(Amount.valueOf(line.fields().get(0))))
                        .isPresent();
    }

    /**
     * Adds the unusual ways to count an array that shares its line with one or two numbers, such as {@code n k a1 ... an}
     * and {@code n a2 ... an}. They cost only a little less than an array with no count.
     */
    private void addRareArrays(PartialOutline partial, Consumer<PartialOutline> next) {
        int field = partial.nextField();
        for (int before = 1; before <= 2; before++) {
            for (int count : Stream.concat(
                            partial.counts().stream(),
                            IntStream.range(field, field + before).boxed())
                    .toList()) {
                Amount plain = Amount.valueOf(count);
                for (Amount length :
                        List.of(plain, plain.plus(-1), Amount.of(Amount.Form.TWICE, count), plain.plus(1))) {
                    add(partial, array(before, length, field), field + before + 2, ARRAY + UNCOUNTED - 0.2, next);
                }
            }
        }
    }

    /**
     * Tells whether rows are unlikely to be a matrix of this width. A real width is the height, the field after the
     * height, or the latest field. A small width that never varies more often means queries.
     */
    private static boolean isUnlikelyMatrix(PartialOutline partial, Amount height, Amount width, boolean isFirst) {
        Set<Long> widths = partial.cursors().stream()
                .map(cursor -> width.in(cursor.scope()))
                .collect(toSet());
        return !Set.of(0, 1).contains(width.field() - height.field()) && width.field() != partial.nextField() - 1
                || widths.size() == 1
                        && widths.iterator().next() <= 5
                        && (!isFirst
                                || width.offset() != 0
                                || (partial.cursors().size() > 1
                                        && partial.counts().size() > 1));
    }

    private void addLoops(PartialOutline partial, Level level, Consumer<PartialOutline> next) {
        List<PartialOutline.Count> counts = new ArrayList<>(partial.possibleCounts());
        for (PartialOutline.Count count : level == Level.TEST ? counts : List.<PartialOutline.Count>of()) {
            // The first of several tests is often too small to have any such line.
            for (int width = 1; width <= 4 && partial.isZero(count.amount()); width++) {
                int id = partial.nextField();
                add(
                        partial,
                        new Part.Loop(id, count.amount(), List.of(Part.Line.of(id + 1, width))),
                        id + 1 + width,
                        LOOP + count.cost() + LINE + FIELD * width,
                        next);
            }
        }
        counts.removeIf(count -> !partial.allowsLines(count.amount()));
        counts.replaceAll(count -> new PartialOutline.Count(
                count.amount(),
                partial.mayCountEdges(count.amount())
                        ? -0.01
                        : count.cost() + (count.amount().form() == Amount.Form.VALUE ? 0 : UNUSUAL_LOOP)));
        if (level == Level.INPUT) {
            int left = partial.cursors().get(0).linesLeft();
            if (left > 1 && partial.cursors().stream().allMatch(cursor -> cursor.linesLeft() == left)) {
                boolean isSquare = left > 2 && partial.cursors().get(0).line().size() == left;
                counts.add(new PartialOutline.Count(Amount.constant(left), isSquare ? UNCOUNTED : 2 * UNCOUNTED - 0.5));
            }
            counts.add(new PartialOutline.Count(Amount.valueOf(partial.nextField()), 2 * UNCOUNTED));
        }
        for (PartialOutline.Count count : counts) {
            Part.Loop empty = new Part.Loop(partial.nextField(), count.amount(), List.of());
            PartialOutline inside = partial.inside(empty, LOOP + count.cost());
            Consumer<PartialOutline> closing = body -> add(
                    partial,
                    new Part.Loop(empty.id(), empty.count(), body.parts()),
                    body.nextField(),
                    body.cost() - partial.cost(),
                    next);
            explore(inside, Level.ROW, Optional.of(count.amount()), closing);
            if (level == Level.INPUT
                    && partial.nextField() <= 1
                    && count.amount().equals(Amount.valueOf(0))) {
                explore(inside, Level.TEST, Optional.empty(), body -> {
                    if (body.parts().size() > 1) {
                        closing.accept(body);
                    }
                });
            }
            addTaggedLine(partial, empty, inside, closing);
        }
    }

    /**
     * Tries the rows of a loop as tagged lines. If all rows have one width, they must look like queries, since edges
     * also start with small numbers.
     */
    private void addTaggedLine(
            PartialOutline partial, Part.Loop loop, PartialOutline inside, Consumer<PartialOutline> closing) {
        SortedMap<String, Integer> widths = new TreeMap<>();
        int rows = 0;
        for (Cursor cursor : inside.cursors()) {
            for (List<String> line : rowsOf(loop, cursor)) {
                rows++;
                if (widths.computeIfAbsent(line.get(0), first -> line.size()) != line.size()
                        || widths.size() > MAX_TAGS
                        || line.size() > MAX_FIELDS_IN_A_LINE) {
                    return;
                }
            }
        }
        int widest = widths.values().stream().max(Comparator.naturalOrder()).orElse(0);
        boolean differ = widths.values().stream().anyMatch(width -> width != widest);
        if (widths.containsKey("") || (differ && hasFixedWidths(loop, inside))) {
            return;
        }
        boolean areWords =
                widths.keySet().stream().allMatch(key -> TokenLines.number(key).isEmpty());
        boolean areNumbered = widths.keySet().stream()
                        .allMatch(key -> key.matches("\\d") && Integer.parseInt(key) <= widths.size() + 1)
                || widths.keySet().stream()
                        .anyMatch(key -> TokenLines.number(key).isEmpty());
        boolean areQueries = widest > (areWords ? 1 : 2)
                && widths.size() <= 3
                && rows > (areWords || widths.size() < 3 ? 1 : 3) * widths.size()
                && loop.count().offset() == 0
                && (areWords
                        || ((partial.parts().size() > 1 || widths.size() == 2 && rows > 5)
                                && Set.of("0", "1", "2", "3").containsAll(widths.keySet())));
        if (widths.size() > 1
                && (differ || areQueries)
                && (areWords || areNumbered && loop.count().form() == Amount.Form.VALUE && !loop.isOpen())) {
            SortedMap<String, Part.Line> lines = new TreeMap<>();
            int field = inside.nextField() + 1;
            for (Map.Entry<String, Integer> kind : widths.entrySet()) {
                lines.put(kind.getKey(), Part.Line.of(field, kind.getValue() - 1));
                field += kind.getValue() - 1;
            }
            double addedCost = LINE
                    + (differ
                            ? FIELD * Math.min(4, widest) + 0.1 * widths.size() + (rows > widths.size() ? 0 : 2)
                            : FIELD * widest - 0.1);
            add(inside, new Part.TaggedLine(inside.nextField(), lines), field, addedCost, closing);
        }
    }

    /** Tells whether many tests agree on the width of each line of a loop. Then its position decides that, and no tag. */
    private static boolean hasFixedWidths(Part.Loop loop, PartialOutline inside) {
        return inside.cursors().size() == SEARCHED_TESTS
                && inside.cursors().stream()
                                .map(cursor -> rowsOf(loop, cursor).stream()
                                        .map(List::size)
                                        .toList())
                                .distinct()
                                .count()
                        == 1;
    }

    /** Returns the lines of a loop whose body is one line, from a cursor at its start. */
    private static List<List<String>> rowsOf(Part.Loop loop, Cursor cursor) {
        long count = loop.isOpen() ? cursor.linesLeft() : loop.count().in(cursor.scope());
        return cursor.lines().subList(cursor.at(), cursor.at() + (int) count);
    }

    private void add(
            PartialOutline partial, Part part, int fieldsEnd, double addedCost, Consumer<PartialOutline> next) {
        if (partial.cost() + addedCost < bestCost) {
            spent += TOKENS_PER_ATTEMPT;
            partial.then(part, fieldsEnd, addedCost, token -> spent++).ifPresent(next);
        }
    }

    /**
     * Returns a line of {@code before} fields and an array. The array's loop and element take the next two field ids.
     */
    private static Part array(int before, Amount count, int field) {
        Part.Loop array = new Part.Loop(field + before, count, List.of(Part.Line.of(field + before + 1, 1)));
        return new Part.Line(Part.Line.of(field, before).fields(), Optional.of(array));
    }

    /** Tells whether a part is an array of the constant length 0, which the search may add where its first test ends. */
    private static boolean isAlwaysEmpty(Part part) {
        return part instanceof Part.Line line
                && line.array()
                        .filter(array -> array.count().equals(Amount.constant(0)))
                        .isPresent();
    }

    private static boolean isMixed(List<Scope> column) {
        return column.stream().anyMatch(token -> token.number() != Scope.NO_NUMBER)
                && column.stream()
                        .anyMatch(token -> token.token().isEmpty()
                                || Character.isLetter(token.token().charAt(0)));
    }
}
