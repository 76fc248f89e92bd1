package dev.solverkit.inputs.shape;

import static java.util.Objects.requireNonNull;

import dev.solverkit.inputs.choice.Generated;
import dev.solverkit.inputs.choice.Recipe;
import dev.solverkit.inputs.choice.RecordedChoices;
import dev.solverkit.inputs.reads.ReadPlan;
import dev.solverkit.inputs.reads.ReadValues;
import dev.solverkit.inputs.shrink.TokenLines;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What some tests have in common: where their tokens stand, and what holds for those. It is a guess, and safe for threads. */
public final class Shape {

    private static final int LARGE_SIZE = 100;
    private static final int LARGE_VALUE = 100_000;

    /** A size below this is not worth a guess at a smaller one. */
    private static final int FIXED_SIZE = 5;

    private static final int TRIES = 8;

    private final List<Part> outline;
    private final String lastLine;
    private final Map<Integer, Field> fields;
    private final List<Graph> graphs;
    private final Set<Integer> distinctRows;

    Shape(
            List<Part> outline,
            String lastLine,
            Map<Integer, Field> fields,
            List<Graph> graphs,
            Set<Integer> distinctRows) {
        this.outline = outline;
        this.lastLine = lastLine;
        this.fields = fields;
        this.graphs = graphs;
        this.distinctRows = distinctRows;
    }

    /** Returns none if no test has a token, or no outline fits them all. */
    public static Optional<Shape> of(Collection<String> inputs) {
        return ShapeSurvey.find(inputs);
    }

    /** Makes one input of a search. */
    public Optional<Generated> generate(Recipe recipe) {
        return make(ReadPlan.random(sizes(), recipe), recipe.allowing(ReadPlan.MAX_DRAWS));
    }

    /** Makes an input by a plan. At a dead end it starts again, unless the recipe leaves nothing to chance. */
    public Optional<Generated> make(ReadPlan plan, Recipe recipe) {
        return RecordedChoices.run(recipe, choices -> write(choices, plan))
                .flatMap(first -> Stream.concat(
                                Stream.of(first),
                                IntStream.range(
                                                1,
                                                recipe.bits() == 0
                                                                || first.draws().size() > ReadPlan.MAX_DRAWS
                                                        ? 1
                                                        : TRIES)
                                        .mapToObj(again -> new Recipe(
                                                List.of(),
                                                ~recipe.seed() * TRIES + again,
                                                recipe.bits() + again,
                                                recipe.limit()))
                                        .flatMap(next ->
                                                RecordedChoices.run(next, choices -> write(choices, plan)).stream()))
                        .filter(made -> !made.input().isBlank())
                        .findFirst())
                .map(made -> made.withSeed(recipe.seed()));
    }

    /** Tells whether an input has this shape. */
    public boolean fits(String input) {
        List<List<String>> lines = linesOf(input);
        if (lines.isEmpty() || !(lastLine.isEmpty() || lastLine.equals(ShapeSurvey.lastOf(lines) + "\n"))) {
            return false;
        }
        return Columns.read(outline, List.of(lines.subList(0, lines.size() - (lastLine.isEmpty() ? 0 : 1))))
                .filter(columns -> columns.fields().stream()
                        .allMatch(id -> fields.containsKey(id)
                                && columns.groups(id).stream().allMatch(field(id)::admits)))
                .filter(columns -> graphs.stream()
                        .allMatch(graph -> graph.narrowedTo(columns)
                                .traits()
                                .containsAll(graph.traits().stream()
                                        .filter(trait -> trait != Graph.Trait.CHILD_FIRST)
                                        .toList())))
                .filter(columns -> columns.all(Part.Loop.class).stream()
                        .allMatch(loop ->
                                !distinctRows.contains(loop.id()) || ShapeSurvey.hasDistinctRows(loop, columns)))
                .isPresent();
    }

    /** Tells whether an input that fits has an empty line where none belongs. A program that reads by lines would misread it. */
    public boolean hasStrayEmptyLine(String input) {
        List<List<String>> lines = TokenLines.of(input.stripTrailing()).lines();
        return lines.size() > linesOf(input).size()
                && Cursor.columns(outline, List.of(lines.subList(0, lines.size() - (lastLine.isEmpty() ? 0 : 1))))
                        .isEmpty();
    }

    /** Returns the sites of the fields that decide how long an input is. */
    public long sizes() {
        return fields.values().stream()
                .filter(Field::isSize)
                .mapToLong(field -> ReadPlan.bit(field.id()))
                .reduce(0, (one, other) -> one | other);
    }

    /** Tells whether its tests are more than samples, and so say something of the bounds. */
    public boolean hasLargeTests() {
        return fields.values().stream()
                .anyMatch(field -> sizes() == 0
                        ? field.usual().max() >= LARGE_VALUE && field.usual().max() != Bounds.NONE
                        : field.isSize() && field.usual().max() >= LARGE_SIZE);
    }

    /** Tells whether some inputs of this shape all have one value for a size, which could be smaller. */
    public boolean hasFixedSize(Collection<String> inputs) {
        return lastLine.isEmpty()
                && Columns.read(outline, inputs.stream().map(this::linesOf).toList())
                        .filter(columns -> fields.values().stream()
                                .filter(field -> field.isSize()
                                        && !columns.of(field.id()).isEmpty())
                                .map(field -> Spread.of(columns.of(field.id()), field.type()))
                                .anyMatch(spread -> spread.min() == spread.max() && spread.min() >= FIXED_SIZE))
                        .isPresent();
    }

    public boolean hasTree() {
        return graphs.stream().anyMatch(Graph::isTree);
    }

    /** Returns it in one line. */
    public String words() {
        return new ShapeWords(this).line();
    }

    /** Returns a generator for it. */
    public String python() {
        return new PythonGenerator(this).source();
    }

    /** Returns it without some of what may hold only by chance, for when a validator has the last word. */
    public Shape loosened(RandomGenerator random) {
        Map<Integer, Field> looser = new TreeMap<>();
        for (Field field : fields.values()) {
            boolean isNumber = field.type().equals(TokenType.WHOLE) && !field.isSize();
            long reach = (long) Math.pow(10, random.nextInt(2, 10));
            looser.put(
                    field.id(),
                    switch (random.nextInt(4)) {
                        case 0 -> field.with(Field.Series.NONE);
                        case 1 ->
                            field.within(bounds -> isNumber
                                    ? Bounds.of(
                                            bounds.min(),
                                            bounds.max() == Bounds.NONE ? reach : Math.max(bounds.max(), reach))
                                    : bounds);
                        case 2 ->
                            field.within(bounds ->
                                    field.type() instanceof TokenType.Listed || field.type() instanceof TokenType.Word
                                            ? bounds
                                            : bounds.between(
                                                    Math.min(
                                                            bounds.min(),
                                                            isNumber && random.nextBoolean()
                                                                    ? -Math.min(bounds.max(), reach)
                                                                    : field.isSize() ? 1 : random.nextInt(2)),
                                                    bounds.max()));
                        default -> field;
                    });
        }
        return random.nextInt(3) == 0
                ? new Shape(
                        outline,
                        lastLine,
                        looser,
                        graphs.stream().filter(Graph::isTree).toList(),
                        Set.of())
                : new Shape(outline, lastLine, looser, graphs, distinctRows);
    }

    /** Returns it with no wider bounds than its tests have shown. */
    public Shape asSeen() {
        Shape seen = this;
        for (Field field : fields.values()) {
            seen = seen.with(field.within(
                    bounds -> bounds.between(bounds.min(), field.usual().max())));
        }
        return seen;
    }

    Shape with(Field changed) {
        Map<Integer, Field> all = new TreeMap<>(fields);
        all.put(changed.id(), changed);
        return new Shape(outline, lastLine, all, graphs, distinctRows);
    }

    List<Part> outline() {
        return outline;
    }

    String lastLine() {
        return lastLine;
    }

    Collection<Field> fields() {
        return fields.values();
    }

    Field field(int id) {
        return requireNonNull(fields.get(id));
    }

    Optional<Graph> graph(Part.Loop loop) {
        return graphs.stream().filter(graph -> graph.loop().id() == loop.id()).findFirst();
    }

    /** Returns the loops in which no two rows start with the same two tokens, as points do. */
    Set<Integer> distinctRows() {
        return distinctRows;
    }

    private String write(RecordedChoices choices, ReadPlan plan) {
        try {
            return ShapeWriter.write(this, new ReadValues(choices, plan));
        } catch (ReadValues.DeadEnd e) {
            return "";
        }
    }

    private List<List<String>> linesOf(String input) {
        return ShapeSurvey.linesOf(
                input, fields.values().stream().anyMatch(field -> field.type().equals(TokenType.EMPTY_LINE)));
    }
}
