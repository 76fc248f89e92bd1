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

/**
 * The format of a problem's inputs, as inferred from some tests: the {@link Layout} of the tokens, and the constraints
 * on each of them. A shape can generate inputs, check them, and describe itself in words, as Python or as a {@link
 * FlatLayout}.
 *
 * <p>It is a guess, so an input that fits may still be illegal. Instances are immutable.
 */
public final class Shape {

    private static final int LARGE_SIZE = 100;
    private static final int LARGE_VALUE = 100_000;

    /** A size below this is already small, so {@link #hasFixedSize} ignores it. */
    private static final int FIXED_SIZE = 5;

    private static final int TRIES = 8;

    private final Layout layout;
    private final Map<Integer, Field> fields;
    private final List<Graph> graphs;
    private final Set<Integer> distinctRows;

    Shape(Layout layout, Map<Integer, Field> fields, List<Graph> graphs, Set<Integer> distinctRows) {
        this.layout = layout;
        this.fields = fields;
        this.graphs = graphs;
        this.distinctRows = distinctRows;
    }

    /** Infers the shape of some tests. Returns empty if all are blank, or if no outline fits them all. */
    public static Optional<Shape> of(Collection<String> inputs) {
        return ShapeInference.infer(ShapeInference.shortestFirst(inputs));
    }

    /**
     * Infers the shape of a generator's inputs. Unlike {@link #of}, it looks for the outline in inputs of all sizes,
     * because the shortest of a thousand inputs are too alike: all of them may have n = 1.
     */
    public static Optional<Shape> ofGenerated(Collection<String> inputs) {
        return ShapeInference.infer(ShapeInference.allSizesFirst(inputs));
    }

    /** Returns the layout as a list of numbers, strings and arrays, or empty if it needs nesting, as a matrix does. */
    public Optional<FlatLayout> flatLayout() {
        return LayoutFlattener.flatten(this);
    }

    /** Generates an input by a random plan. */
    public Optional<Generated> generate(Recipe recipe) {
        return make(ReadPlan.random(sizes(), recipe), recipe.allowing(ReadPlan.MAX_DRAWS));
    }

    /**
     * Generates an input by a plan. At a dead end it retries with other seeds, unless the recipe is an exact replay.
     */
    public Optional<Generated> make(ReadPlan plan, Recipe recipe) {
        Optional<Generated> first = attempt(plan, recipe);
        if (first.isEmpty() || !first.get().input().isBlank()) {
            return first;
        }
        if (recipe.bits() == 0 || first.get().draws().size() > ReadPlan.MAX_DRAWS) {
            return Optional.empty();
        }
        return IntStream.range(1, TRIES)
                .mapToObj(retry ->
                        new Recipe(List.of(), ~recipe.seed() * TRIES + retry, recipe.bits() + retry, recipe.limit()))
                .flatMap(next -> attempt(plan, next).stream())
                .filter(made -> !made.input().isBlank())
                .findFirst()
                .map(made -> made.withSeed(recipe.seed()));
    }

    /** Tells whether an input has this shape. */
    public boolean fits(String input) {
        List<List<String>> lines = linesOf(input);
        if (lines.isEmpty()
                || !layout.terminator()
                        .map(ShapeInference.lastOf(lines)::equals)
                        .orElse(true)) {
            return false;
        }
        return Columns.read(outline(), List.of(layout.withoutTerminator(lines)))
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
                                !distinctRows.contains(loop.id()) || ShapeInference.hasDistinctRows(loop, columns)))
                .isPresent();
    }

    /**
     * Tells whether an input that {@link #fits} has an empty line where none belongs. A program that reads line by line
     * would misread such an input.
     */
    public boolean hasStrayEmptyLine(String input) {
        List<List<String>> lines = TokenLines.of(input.stripTrailing()).lines();
        return lines.size() > linesOf(input).size()
                && Cursor.columns(outline(), List.of(layout.withoutTerminator(lines)))
                        .isEmpty();
    }

    /** Returns the fields that decide how long an input is, as a bit set of {@link ReadPlan} sites. */
    public long sizes() {
        return fields.values().stream()
                .filter(Field::isSize)
                .mapToLong(field -> ReadPlan.bit(field.id()))
                .reduce(0, (one, other) -> one | other);
    }

    /** Tells whether the tests were larger than samples usually are, and so give evidence of the real bounds. */
    public boolean hasLargeTests() {
        return fields.values().stream()
                .anyMatch(field -> sizes() == 0
                        ? field.usual().max() >= LARGE_VALUE && field.usual().max() != Bounds.NONE
                        : field.isSize() && field.usual().max() >= LARGE_SIZE);
    }

    /** Tells whether a size has the same value in all the inputs, although a smaller value might be legal. */
    public boolean hasFixedSize(Collection<String> inputs) {
        return layout.terminator().isEmpty()
                && Columns.read(outline(), inputs.stream().map(this::linesOf).toList())
                        .filter(columns -> fields.values().stream()
                                .filter(field -> field.isSize()
                                        && !columns.of(field.id()).isEmpty())
                                .map(field -> ObservedRange.of(columns.of(field.id()), field.type()))
                                .anyMatch(observed -> observed.min() == observed.max() && observed.min() >= FIXED_SIZE))
                        .isPresent();
    }

    public boolean hasTree() {
        return graphs.stream().anyMatch(Graph::isTree);
    }

    /** Describes the shape in one line, such as "n (1 to 10); then n values a (-5 to 7, sorted)". */
    public String describe() {
        return new ShapeDescription(this).line();
    }

    /** Returns the source of a Python generator for this shape. */
    public String python() {
        return new PythonGenerator(this).source();
    }

    /**
     * Returns a copy without a random selection of the constraints that may hold only by chance. Use it only when a
     * validator checks the generated inputs.
     */
    public Shape loosened(RandomGenerator random) {
        Map<Integer, Field> looser = new TreeMap<>();
        fields.forEach((id, field) -> looser.put(id, field.loosened(random)));
        return random.nextInt(3) == 0
                ? new Shape(
                        layout, looser, graphs.stream().filter(Graph::isTree).toList(), Set.of())
                : new Shape(layout, looser, graphs, distinctRows);
    }

    /** Returns a copy whose upper bounds are no higher than the tests show. */
    public Shape withObservedBounds() {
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
        return new Shape(layout, all, graphs, distinctRows);
    }

    List<Part> outline() {
        return layout.outline();
    }

    Layout layout() {
        return layout;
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

    /** Returns the ids of the loops in which no two rows start with the same two tokens, as with distinct points. */
    Set<Integer> distinctRows() {
        return distinctRows;
    }

    /** Returns empty at the recipe's limit on draws, and a blank input at a dead end, as a rejecting validator does. */
    private Optional<Generated> attempt(ReadPlan plan, Recipe recipe) {
        return RecordedChoices.run(recipe, choices -> {
            try {
                return InputWriter.write(this, new ReadValues(choices, plan));
            } catch (ReadValues.DeadEnd e) {
                return "";
            }
        });
    }

    private List<List<String>> linesOf(String input) {
        return ShapeInference.linesOf(
                input, fields.values().stream().anyMatch(field -> field.type().equals(TokenType.EMPTY_LINE)));
    }
}
