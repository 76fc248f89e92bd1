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

/**
 * Finds the simplest outline that fits some tests. It reads them side by side, and always goes on from the cheapest draft
 * with each part that can come next. The costs were set by trying real problems.
 */
final class OutlineSearch {
    private static final double LINE = 1;
    private static final double FIELD = 0.35;
    private static final double ARRAY = 1.5;
    private static final double LOOP = 0.6;
    private static final double SECOND_ROW = 1;
    private static final double UNCOUNTED = 3.5;

    /** The cost of a field that holds both numbers and words. */
    private static final double MIXED = 2.5;

    private static final int MAX_FIELDS_IN_A_LINE = 12;
    private static final int MAX_KINDS = 8;
    private static final double MAX_COST = 24;

    /**
     * What is searched, by how many parts it may have, and how many of the drafts that have come equally far go on. The
     * cheapest may yet fail on a later test. Only the first two may have loops of lines.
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

    private static final int SEARCHED_TESTS = 12;

    /** How many tokens it may read, which takes a second or two. A draft counts as some tokens. */
    private static final long BUDGET = 30_000_000;

    private static final int DRAFT = 10;

    private final List<List<List<String>>> tests;

    private List<Part> best = List.of();
    private double bound = MAX_COST;
    private long spent;
    private final PriorityQueue<Step> steps =
            new PriorityQueue<>(Comparator.comparingDouble(step -> step.draft().cost()));

    /** An outline, and its cost. */
    record Found(List<Part> outline, double cost) {}

    /** A draft of the input or of a loop's body, and how to go on from it. */
    private record Step(Draft draft, Consumer<Draft> action) {}

    private OutlineSearch(List<List<List<String>>> tests) {
        this.tests = tests;
    }

    /** Takes tests as their lines of tokens, the smallest first. */
    static Optional<Found> run(List<List<List<String>>> tests) {
        OutlineSearch search = new OutlineSearch(tests);
        List<Cursor> cursors =
                tests.stream().limit(SEARCHED_TESTS).map(Cursor::atStartOf).toList();
        search.explore(
                new Draft(List.of(), cursors, List.of(), Set.of(), 0, 0), Level.INPUT, Optional.empty(), search::offer);
        while (!search.steps.isEmpty()
                && search.steps.element().draft().cost() < search.bound
                && search.spent < BUDGET) {
            Step step = search.steps.remove();
            step.action().accept(step.draft());
        }
        return Optional.of(new Found(search.best, search.bound))
                .filter(found -> !found.outline().isEmpty());
    }

    private void offer(Draft draft) {
        // Any input is some lines of some tokens, which says nothing about one that holds only numbers.
        boolean isText = Part.allIn(draft.parts())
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
        if (draft.isAtEnd()) {
            Cursor.columns(draft.parts(), tests).ifPresent(columns -> {
                spent += columns.values().stream().mapToLong(List::size).sum();
                double cost = draft.cost()
                        + (isText ? UNCOUNTED : 0)
                        + MIXED
                                * columns.values().stream()
                                        .filter(OutlineSearch::isMixed)
                                        .count();
                if (cost < bound) {
                    bound = cost;
                    best = draft.parts();
                }
            });
        }
    }

    /** Hands over each longer draft, since an outline or a body may end after any part. */
    private void explore(Draft start, Level level, Optional<Amount> rounds, Consumer<Draft> ending) {
        Map<List<Object>, Integer> visits = new HashMap<>();
        steps.add(new Step(start, new Consumer<>() {
            @Override
            public void accept(Draft draft) {
                if (visits.merge(draft.progress(), 1, Integer::sum) > level.beam) {
                    return;
                } else if (!draft.parts().isEmpty()) {
                    ending.accept(draft);
                }
                if (draft.parts().size() < level.parts && !draft.isAtEnd()) {
                    Consumer<Draft> next = longer -> steps.add(new Step(longer, this));
                    addLines(
                            level == Level.ROW && !draft.parts().isEmpty() ? draft.costing(SECOND_ROW) : draft,
                            rounds,
                            next);
                    if (level != Level.ROW) {
                        addLoops(draft, level, next);
                    }
                }
            }
        }));
    }

    /** Takes the number of rows, if the line is one of them. */
    private void addLines(Draft draft, Optional<Amount> rows, Consumer<Draft> next) {
        int field = draft.nextField();
        int width = draft.cursors().get(0).line().size();
        boolean isFirst = draft.cursors().get(0).at() <= 2 && draft.used().size() == 1;
        // Rows of two numbers are more often pairs than a matrix.
        double array = ARRAY + (rows.isPresent() ? 0.25 : 0);
        for (Draft.Count count : draft.ways()) {
            boolean isOdd = rows.filter(height -> isOddMatrix(draft, height, count.amount(), isFirst))
                    .isPresent();
            add(draft, array(0, count.amount(), field), field + 2, array + count.cost() + (isOdd ? 1 : 0), next);
        }
        if (width > 0 && width <= MAX_FIELDS_IN_A_LINE) {
            add(draft, Part.Line.of(field, width), field + width, LINE + FIELD * width, next);
        }
        for (int before = 1; before <= Math.min(3, width); before++) {
            double price = array + FIELD * before + 0.5;
            add(draft, array(before, Amount.valueOf(field + before - 1), field), field + before + 2, price, next);
            for (int count : draft.counts()) {
                add(draft, array(before, Amount.valueOf(count), field), field + before + 2, price + 1, next);
            }
        }
        // The rows of a triangle.
        for (int round : draft.cursors().get(0).scope().with(field, 0).visible()) {
            if (round < 0) {
                add(draft, array(0, Amount.valueOf(round).plus(1), field), field + 2, array + 1, next);
                rows.filter(height -> height.form() == Amount.Form.VALUE)
                        .map(height -> new Amount(Amount.Form.DIFFERENCE, height.field(), round, height.offset()))
                        .ifPresent(rest -> add(draft, array(0, rest, field), field + 2, ARRAY + 1, next));
            }
        }
        add(
                draft,
                array(0, new Amount(Amount.Form.CONSTANT, 0, 0, width), field),
                field + 2,
                array + UNCOUNTED - 0.1,
                next);
        add(
                draft,
                array(0, Amount.valueOf(field), field),
                field + 2,
                array + UNCOUNTED + (rows.isPresent() ? 2 : 0),
                next);
    }

    /** The width of a matrix is its height, or stands after that. A few columns that never vary are more often queries. */
    private static boolean isOddMatrix(Draft draft, Amount height, Amount width, boolean isFirst) {
        Set<Long> widths =
                draft.cursors().stream().map(cursor -> width.in(cursor.scope())).collect(toSet());
        return !Set.of(0, 1).contains(width.field() - height.field()) && width.field() != draft.nextField() - 1
                || widths.size() == 1 && widths.iterator().next() <= 5 && (!isFirst || width.offset() != 0);
    }

    private void addLoops(Draft draft, Level level, Consumer<Draft> next) {
        List<Draft.Count> counts = new ArrayList<>(draft.ways());
        for (Draft.Count count : level == Level.TEST ? counts : List.<Draft.Count>of()) {
            // The first of several tests is often too small to have any such line.
            for (int width = 1; width <= 4 && draft.isZero(count.amount()); width++) {
                int id = draft.nextField();
                add(
                        draft,
                        new Part.Loop(id, count.amount(), List.of(Part.Line.of(id + 1, width))),
                        id + 1 + width,
                        LOOP + count.cost() + LINE + FIELD * width,
                        next);
            }
        }
        counts.removeIf(count -> !draft.allowsLines(count.amount()));
        counts.replaceAll(count -> new Draft.Count(
                count.amount(),
                draft.mayCountEdges(count.amount())
                        ? -0.01
                        : count.cost() + (count.amount().form() == Amount.Form.VALUE ? 0 : SECOND_ROW)));
        if (level == Level.INPUT) {
            int left = draft.cursors().get(0).linesLeft();
            if (left > 1 && draft.cursors().stream().allMatch(cursor -> cursor.linesLeft() == left)) {
                counts.add(new Draft.Count(new Amount(Amount.Form.CONSTANT, 0, 0, left), 2 * UNCOUNTED - 0.5));
            }
            counts.add(new Draft.Count(Amount.valueOf(draft.nextField()), 2 * UNCOUNTED));
        }
        for (Draft.Count count : counts) {
            Part.Loop empty = new Part.Loop(draft.nextField(), count.amount(), List.of());
            Draft inside = draft.inside(empty, LOOP + count.cost());
            Consumer<Draft> closing = body -> add(
                    draft,
                    new Part.Loop(empty.id(), empty.count(), body.parts()),
                    body.nextField(),
                    body.cost() - draft.cost(),
                    next);
            explore(inside, Level.ROW, Optional.of(count.amount()), closing);
            if (level == Level.INPUT && draft.nextField() <= 1 && count.amount().equals(Amount.valueOf(0))) {
                explore(inside, Level.TEST, Optional.empty(), body -> {
                    if (body.parts().size() > 1) {
                        closing.accept(body);
                    }
                });
            }
            addKinds(draft, empty, inside, closing);
        }
    }

    /** Lines of one width count as kinds only if they look like queries, since edges also start with small numbers. */
    private void addKinds(Draft draft, Part.Loop loop, Draft inside, Consumer<Draft> closing) {
        SortedMap<String, Integer> widths = new TreeMap<>();
        int rows = 0;
        for (Cursor cursor : inside.cursors()) {
            long count = loop.isOpen() ? cursor.linesLeft() : loop.count().in(cursor.scope());
            for (List<String> line : cursor.lines().subList(cursor.at(), cursor.at() + (int) count)) {
                rows++;
                if (widths.computeIfAbsent(line.get(0), first -> line.size()) != line.size()
                        || widths.size() > MAX_KINDS
                        || line.size() > MAX_FIELDS_IN_A_LINE) {
                    return;
                }
            }
        }
        int widest = widths.values().stream().max(Comparator.naturalOrder()).orElse(0);
        boolean differ = widths.values().stream().anyMatch(width -> width != widest);
        if (widths.containsKey("")) {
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
                && rows > widths.size()
                && loop.count().offset() == 0
                && (areWords
                        || ((draft.parts().size() > 1 || widths.size() == 2 && rows > 5)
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
            double price = LINE
                    + (differ
                            ? FIELD * Math.min(4, widest) + 0.1 * widths.size() + (rows > widths.size() ? 0 : 2)
                            : FIELD * widest - 0.1);
            add(inside, new Part.Kinds(inside.nextField(), lines), field, price, closing);
        }
    }

    private void add(Draft draft, Part part, int fieldsEnd, double price, Consumer<Draft> next) {
        if (draft.cost() + price < bound) {
            spent += DRAFT;
            draft.then(part, fieldsEnd, price, token -> spent++).ifPresent(next);
        }
    }

    /** Returns a line of some fields and then an array. Its loop and its element take the two numbers after theirs. */
    private static Part array(int before, Amount count, int field) {
        Part.Loop array = new Part.Loop(field + before, count, List.of(Part.Line.of(field + before + 1, 1)));
        return new Part.Line(Part.Line.of(field, before).fields(), Optional.of(array));
    }

    private static boolean isMixed(List<Scope> column) {
        return column.stream().anyMatch(token -> token.number() != Scope.NO_NUMBER)
                && column.stream()
                        .anyMatch(token -> token.token().isEmpty()
                                || Character.isLetter(token.token().charAt(0)));
    }
}
