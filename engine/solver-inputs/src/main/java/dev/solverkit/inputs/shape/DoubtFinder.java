package dev.solverkit.inputs.shape;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Set;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Compares one input with what the samples have in common, and words each difference as something to look up. O(input) time. */
final class DoubtFinder {
    private final Shape shape;
    private final FieldNames names;
    private final Columns columns;
    private final List<Doubt> doubts = new ArrayList<>();
    private final Map<String, Reading.Span> ranges = new LinkedHashMap<>();

    private DoubtFinder(Shape shape, Columns columns) {
        this.shape = shape;
        this.columns = columns;
        names = shape.names();
    }

    /** Takes an input whose tokens all have the types of their fields. */
    static Reading read(Shape shape, Columns columns) {
        DoubtFinder finder = new DoubtFinder(shape, columns);
        for (int id : columns.fields()) {
            Field field = shape.field(id);
            if (field.hasRange()) {
                finder.checkRange(field);
                finder.checkRelations(field);
            }
            finder.checkTokens(field);
            finder.checkColumnRule(field);
        }
        columns.all(Part.Loop.class).forEach(finder::checkRows);
        shape.patterns().stream()
                .filter(pattern -> !pattern.holds().test(columns))
                .forEach(pattern -> finder.add(
                        Doubt.Kind.STRUCTURE,
                        pattern.rule(),
                        "a pattern of the samples is broken (" + pattern.rule() + ")",
                        pattern.weight()));
        finder.doubts.sort(Comparator.comparingDouble(doubt -> -doubt.weight()));
        return new Reading(List.copyOf(finder.doubts), finder.ranges);
    }

    private void checkRange(Field field) {
        LongSummaryStatistics own =
                columns.of(field.id()).stream().mapToLong(field.type()::measure).summaryStatistics();
        String name = names.measureOf(field);
        if (field.decimals() == 0 && !field.bounds().isExact()) {
            ranges.put(name, new Reading.Span(own.getMin(), own.getMax()));
        }
        for (int exponent :
                shape.statement().map(StatementSource::guessedExponents).orElse(Set.of())) {
            long asWritten = Long.parseLong("10" + exponent);
            if (field.bounds().max() >= Math.pow(10, exponent) - 1
                    && field.seen().max() <= asWritten
                    && Math.max(own.getMax(), -own.getMin()) > asWritten) {
                add(
                        Doubt.Kind.STRUCTURE,
                        name + " power",
                        name + " is beyond " + asWritten + ", which was taken for 10^" + exponent,
                        DoubtWeights.NEGLIGIBLE);
            }
        }
        LongConsumer outside = measure -> add(
                measure > field.bounds().max() || measure < 0 && field.seen().min() < 0
                        ? Doubt.Kind.GROWTH
                        : Doubt.Kind.BOUND,
                name + (measure > field.bounds().max() ? " above" : " below"),
                name + " is " + field.constant(measure) + ", and the samples have "
                        + (field.seen().min() == field.seen().max()
                                ? "only "
                                : field.constant(field.seen().min()) + " to ")
                        + field.constant(field.seen().max()),
                DoubtWeights.ofMeasure(shape, field, measure));
        LongStream.of(own.getMin()).filter(min -> min < field.bounds().min()).forEach(outside);
        LongStream.of(own.getMax()).filter(max -> max > field.bounds().max()).forEach(outside);
    }

    private void checkRelations(Field field) {
        field.bounds().atLeast().forEach(limit -> checkRelation(field, limit, -1));
        field.bounds().atMost().forEach(limit -> checkRelation(field, limit, 1));
        field.differsFrom().ifPresent(other -> {
            if (columns.of(field.id()).stream()
                    .anyMatch(token -> token.of(other).number() == token.number())) {
                String rule = names.apply(field.id()) + " equals " + names.apply(other);
                add(Doubt.Kind.ORDER, rule, rule + ", which no sample has", DoubtWeights.EQUAL_NEIGHBOURS);
            }
        });
    }

    /** Takes 1 for an upper limit, and -1 for a lower limit. */
    private void checkRelation(Field field, Amount limit, int side) {
        ToDoubleFunction<Scope> excess = token -> side * ((double) field.type().measure(token) - limit.in(token));
        columns.of(field.id()).stream()
                .filter(token -> side * Long.compare(field.type().measure(token), limit.in(token)) > 0)
                .max(Comparator.comparingDouble(excess))
                .ifPresent(worst -> {
                    String name = names.measureOf(field);
                    String rule = name + (side > 0 ? " <= " : " >= ") + names.textOf(limit);
                    boolean isOnlyEqual = limit.offset() == -side && excess.applyAsDouble(worst) == 1;
                    add(
                            shape.isStructural(field, limit)
                                    ? Doubt.Kind.STRUCTURE
                                    : shape.areOnOneLine(field.id(), limit.field())
                                            ? Doubt.Kind.ORDER
                                            : Doubt.Kind.BOUND,
                            rule,
                            name + " is " + field.type().measure(worst) + " where " + names.textOf(limit) + " is "
                                    + limit.in(worst) + ", and the samples always have " + rule,
                            DoubtWeights.ofRelation(shape, field, limit, isOnlyEqual));
                });
    }

    private void checkTokens(Field field) {
        String name = names.apply(field.id());
        Stream<String> tokens = columns.of(field.id()).stream().map(Scope::token);
        if (field.type() instanceof TokenType.Word word) {
            TokenType.Word widest = word.withOtherLetters();
            tokens.flatMapToInt(token -> word.newLetterIn(token).stream())
                    .findFirst()
                    .ifPresent(letter -> add(
                            Doubt.Kind.STRUCTURE,
                            name + " letter",
                            name + " has the letter " + Character.toString(letter) + ", which no sample has there",
                            columns.of(field.id()).stream()
                                            .allMatch(token -> widest.newLetterIn(token.token())
                                                    .isEmpty())
                                    ? word.others().doubt()
                                    : DoubtWeights.NEVER));
            checkUniqueLetters(field);
        } else if (field.type() instanceof TokenType.Enumerated enumerated) {
            tokens.filter(enumerated.others()::contains)
                    .findFirst()
                    .ifPresent(token -> add(
                            Doubt.Kind.STRUCTURE,
                            name + " word",
                            name + " is " + token + ", which the reference's source has but no sample",
                            DoubtWeights.QUOTED_IN_SOURCE));
        } else if (field.type() instanceof TokenTemplate template) {
            TokenTemplate widest = template.widened();
            tokens.filter(token -> !template.covers(token))
                    .max(Comparator.comparing(token -> !widest.covers(token)))
                    .ifPresent(token -> add(
                            Doubt.Kind.STRUCTURE,
                            name + " pieces",
                            name + " is " + token + ", and the samples have " + template.describe(),
                            widest.covers(token) ? DoubtWeights.WIDER_TEMPLATE : DoubtWeights.NEVER));
        }
    }

    private void checkUniqueLetters(Field field) {
        for (char letter : field.uniqueLetters().toCharArray()) {
            if (columns.groups(field.id()).stream()
                    .anyMatch(group -> group.stream()
                                    .flatMapToInt(token -> token.token().chars())
                                    .filter(own -> own == letter)
                                    .count()
                            != 1)) {
                String rule = names.apply(field.id()) + " does not have the letter " + letter + " exactly once";
                add(Doubt.Kind.STRUCTURE, rule, rule + ", as all the samples do", DoubtWeights.NEVER);
            }
        }
    }

    private void checkColumnRule(Field field) {
        Field.ColumnRule rule = field.columnRule();
        Predicate<Field.ColumnRule> isBroken =
                part -> !columns.groups(field.id()).stream().allMatch(field.with(part)::followsColumnRule);
        String name = names.apply(field.id());
        if (rule.direction() != 0 && isBroken.test(rule.withRepeats())) {
            add(
                    Doubt.Kind.ORDER,
                    name + " sorted",
                    name + " is not sorted" + (rule.direction() < 0 ? " downwards" : "")
                            + ", as it is in all the samples",
                    DoubtWeights.ofUnsorted(field));
        }
        if (rule.isDistinct() && isBroken.test(Field.ColumnRule.DISTINCT)) {
            add(
                    rule.isPermutation() ? Doubt.Kind.STRUCTURE : Doubt.Kind.ORDER,
                    name + " distinct",
                    name + " repeats a value, and is " + (rule.isPermutation() ? "a permutation" : "distinct")
                            + " in all the samples",
                    DoubtWeights.ofRepeat(field));
        }
    }

    private void checkRows(Part.Loop loop) {
        if (shape.distinctRows().contains(loop.id()) && !ShapeInference.hasDistinctRows(loop, columns)) {
            String rule = "two lines have the same " + names.apply(loop.row().get(0)) + " and "
                    + names.apply(loop.row().get(1));
            add(Doubt.Kind.STRUCTURE, rule, rule + ", which no sample has", DoubtWeights.EQUAL_ROWS);
        }
        shape.graph(loop).ifPresent(graph -> {
            Set<Graph.Trait> lost = graph.without(graph.traitsIn(columns)).traits();
            for (GraphRule rule : GraphRule.values()) {
                if (!Collections.disjoint(lost, rule.traits)) {
                    String text = "the edges " + names.apply(loop.row().get(0)) + " "
                            + names.apply(loop.row().get(1)) + " " + rule.breach;
                    add(Doubt.Kind.STRUCTURE, text, text + ", unlike those of the samples", rule.weightIn(graph));
                }
            }
        });
    }

    private void add(Doubt.Kind kind, String rule, String text, double weight) {
        doubts.add(new Doubt(kind, rule, text, weight));
    }
}
