package dev.solverkit.inputs.shape;

import static java.util.Objects.requireNonNull;

import dev.solverkit.inputs.bounds.BoundsException;
import dev.solverkit.inputs.bounds.BoundsParser;
import dev.solverkit.inputs.bounds.Claim;
import dev.solverkit.inputs.bounds.Formula;
import dev.solverkit.inputs.choice.Generated;
import dev.solverkit.inputs.choice.Recipe;
import dev.solverkit.inputs.choice.RecordedChoices;
import dev.solverkit.inputs.reads.ReadPlan;
import dev.solverkit.inputs.reads.ReadValues;
import dev.solverkit.inputs.shrink.TokenLines;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The format of a problem's inputs, as inferred from some tests: the {@link Layout} of the tokens, and the constraints
 * on each of them. A shape can generate inputs, check them, and describe itself in words, as Python or as a {@link
 * FlatLayout}.
 *
 * <p>It is a guess, so an input that raises no doubt may still be illegal. Instances are immutable.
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

    private final List<SamplePattern> patterns;
    private final StatedRules stated;
    private final FieldNames names;

    Shape(
            Layout layout,
            Map<Integer, Field> fields,
            List<Graph> graphs,
            Set<Integer> distinctRows,
            List<SamplePattern> patterns,
            FieldNames names) {
        this(layout, fields, graphs, distinctRows, patterns, StatedRules.NONE, names);
    }

    private Shape(
            Layout layout,
            Map<Integer, Field> fields,
            List<Graph> graphs,
            Set<Integer> distinctRows,
            List<SamplePattern> patterns,
            StatedRules stated,
            FieldNames names) {
        this.patterns = patterns;
        this.stated = stated;
        this.names = names;
        this.layout = layout;
        this.fields = fields;
        this.graphs = graphs;
        this.distinctRows = distinctRows;
    }

    /** Infers the shape of some tests. Returns empty if all are blank, or if no outline fits them all. */
    public static Optional<Shape> of(Collection<String> inputs) {
        return of(inputs, Set.of());
    }

    /** Also takes the strings and characters that a right solution's source has in quotes, which may be words of the input. */
    public static Optional<Shape> of(Collection<String> inputs, Set<String> sourceWords) {
        return ShapeInference.infer(ShapeInference.shortestFirst(inputs), sourceWords);
    }

    /**
     * Infers the shape of a generator's inputs. Unlike {@link #of}, it looks for the outline in inputs of all sizes,
     * because the shortest of a thousand inputs are too alike: all of them may have n = 1.
     */
    public static Optional<Shape> ofGenerated(Collection<String> inputs) {
        return ShapeInference.infer(ShapeInference.allSizesFirst(inputs), Set.of());
    }

    /** Returns the layout as a list of numbers, strings and arrays, or empty if it needs nesting, as a matrix does. */
    public Optional<FlatLayout> flatLayout() {
        return LayoutFlattener.flatten(this);
    }

    /**
     * Returns a copy with further bounds such as {@code 1 <= k <= n <= 2e5}, which use the names of {@link #describe}.
     *
     * @param tests the inputs that this shape was inferred from, by their names
     * @throws BoundsException if the text cannot be read, or a test breaks it
     */
    public Shape withBounds(String text, Map<String, String> tests) {
        StatedRules rules = stated.with(parse(text), this);
        Shape checking = with(rules);
        tests.forEach((name, input) -> checking.brokenBound(input).ifPresent(claim -> {
            throw new BoundsException("the test " + name + " breaks " + claim);
        }));
        List<Graph> kept = graphs.stream()
                .filter(graph -> graph.isTree() || !rules.pairsIn(graph.loop()).isEmpty() || graph.fits(rules))
                .toList();
        Shape bare = with(fields, kept, distinctRows);
        Map<Integer, Field> bounded = new TreeMap<>();
        fields.forEach((id, field) -> bounded.put(id, rules.applyTo(field, bare)));
        return new Shape(layout, bounded, kept, distinctRows, patterns, rules, names);
    }

    /** Splits bounds into their single claims, such as {@code 1 <= k}, or throws a {@link BoundsException}. */
    public List<String> claimsOf(String text) {
        return parse(text).stream().map(claim -> claim.text(names)).toList();
    }

    private List<Claim> parse(String text) {
        Map<String, Formula.Variable> variables = new LinkedHashMap<>();
        fields.values()
                .forEach(field ->
                        variables.put(names.apply(field.id()), new Formula.Variable(field.id(), !field.isNumber())));
        return BoundsParser.parse(text, variables);
    }

    /** Returns a copy that knows which statement it was read from. */
    public Shape readFrom(StatementSource statement) {
        return with(new StatedRules(stated.claims(), stated.bounds(), Optional.of(statement)));
    }

    /** Returns a copy without the rules that only the samples have, for when a statement is known to give all the rules. */
    public Shape withOnlyStatedRules() {
        return ChanceRules.removedFrom(this);
    }

    /** Tells whether {@link #describe} shows a rule that only the samples have. */
    public boolean describesChanceRules() {
        return !describe().equals(withOnlyStatedRules().describe());
    }

    public Optional<StatementSource> statement() {
        return stated.statement();
    }

    /** Returns the first stated bound that an input breaks. An input of another layout breaks none. */
    public Optional<String> brokenBound(String input) {
        return columnsOf(input)
                .flatMap(columns -> stated.brokenBy(columns, this))
                .map(claim -> claim.text(names));
    }

    /** Returns what is known of each field, in reading order. */
    public List<NamedField> namedFields() {
        return fields.values().stream().map(field -> NamedField.of(field, this)).toList();
    }

    public List<Claim> statedClaims() {
        return stated.claims();
    }

    public boolean hasStatedBounds() {
        return !stated.claims().isEmpty();
    }

    /** Tells whether stated bounds limit every number and every string on both sides, and no sentence of a statement is unread. */
    public boolean hasAllBounds() {
        return (hasStatedBounds() || statement().isPresent())
                && unboundedFields().isEmpty()
                && statement().stream().allMatch(source -> source.unread().isEmpty());
    }

    /** Returns the names of the numbers and the strings that lack a stated lower or upper bound. */
    public List<String> unboundedFields() {
        return fields.values().stream()
                .filter(field -> field.hasRange()
                        && !field.bounds().isExact()
                        && !isVertex(field.id())
                        && !(field.isString() && !field.isSize()))
                .filter(field -> !stated.hasLow(field.id()) || !stated.hasHigh(field.id()))
                .map(names()::measureOf)
                .toList();
    }

    /** Returns bounds that the tests keep, in the notation of {@link #withBounds}, for a user to correct. */
    public String exampleBounds() {
        return new ShapeDescription(this).bounds();
    }

    /** Generates an input that departs from the tests by no more than a leeway. The recipe's seed picks the departures. */
    public Optional<Generated> generate(Recipe recipe, Leeway leeway) {
        return new ShapeVariation(this, leeway, new SplittableRandom(~recipe.seed())).generate(recipe);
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

    /** Compares an input with this shape. Returns empty if the input has another layout, or breaks a stated bound. */
    public Optional<Reading> read(String input) {
        return columnsOf(input)
                .filter(columns -> stated.brokenBy(columns, this).isEmpty())
                .map(columns -> DoubtFinder.read(this, columns));
    }

    /**
     * Tells whether an input that {@link #read} accepts has an empty line where none belongs. A program that reads line by line
     * would misread such an input.
     */
    public boolean hasStrayEmptyLine(String input) {
        List<List<String>> lines = TokenLines.of(input.stripTrailing()).lines();
        return layout.lists().isEmpty()
                && lines.size() > linesOf(input).size()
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
                        ? field.bounds().max() >= LARGE_VALUE && field.bounds().max() != Bounds.NONE
                        : field.isSize() && field.bounds().max() >= LARGE_SIZE);
    }

    /** Tells whether a size has the same value in all the tests, although a smaller value might be legal. */
    public boolean hasFixedSize() {
        return layout.terminator().isEmpty()
                && fields.values().stream()
                        .anyMatch(field -> field.isSize()
                                && field.seen().min() == field.seen().max()
                                && field.seen().min() >= FIXED_SIZE);
    }

    public boolean hasTree() {
        return graphs.stream().anyMatch(Graph::isTree);
    }

    /** Describes the shape in one line, such as "n (3 to 5); then n values a (-5 to 7, sorted)". */
    public String describe() {
        return new ShapeDescription(this).line();
    }

    /** Returns the source of a Python generator for this shape. */
    public String python() {
        return new PythonGenerator(this).source();
    }

    Shape with(Field changed) {
        Map<Integer, Field> all = new TreeMap<>(fields);
        all.put(changed.id(), changed);
        return with(all, graphs, distinctRows);
    }

    Shape with(Map<Integer, Field> otherFields, List<Graph> otherGraphs, Set<Integer> otherDistinctRows) {
        return new Shape(layout, otherFields, otherGraphs, otherDistinctRows, patterns, stated, names);
    }

    /** Returns a copy that draws from the stated ranges, but refuses no input for a stated bound. */
    Shape withoutStatedRules() {
        return with(StatedRules.NONE);
    }

    Shape withoutPatterns() {
        return new Shape(layout, fields, graphs, distinctRows, List.of(), stated, names);
    }

    private Shape with(StatedRules other) {
        return new Shape(layout, fields, graphs, distinctRows, patterns, other, names);
    }

    FieldNames names() {
        return names;
    }

    StatedRules stated() {
        return stated;
    }

    /** Returns all the loops, in reading order. */
    Stream<Part.Loop> loops() {
        return Part.allIn(outline()).filter(Part.Loop.class::isInstance).map(Part.Loop.class::cast);
    }

    /** Returns the loop that has a field in its row, which makes the field an array or a column. */
    Optional<Part.Loop> loopOf(int field) {
        return loops().filter(loop -> loop.row().contains(field)).findFirst();
    }

    List<SamplePattern> patterns() {
        return patterns;
    }

    List<Graph> graphs() {
        return graphs;
    }

    boolean isVertex(int field) {
        return graphs.stream().anyMatch(graph -> graph.isEnd(field));
    }

    /** Tells whether a limit belongs to the layout, as the length of a grid's rows or the vertices of an edge do. No bounds lift it. */
    boolean isStructural(Field field, Amount limit) {
        return field.bounds().isExact()
                || limit.field() < 0
                || isVertex(field.id())
                || graphs.stream()
                        .anyMatch(graph ->
                                graph.loop().count().field() == field.id() && graph.vertices() == limit.field());
    }

    boolean areOnOneLine(int field, int other) {
        return Part.allIn(outline())
                .anyMatch(part -> part instanceof Part.Line line
                        && line.fields().contains(field)
                        && line.fields().contains(other));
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
                String input = InputWriter.write(this, new ReadValues(choices, plan));
                // A bound such as n * m <= 1000 guides no draw, and so is checked afterwards.
                return !hasStatedBounds()
                                || columnsOf(input)
                                        .filter(columns ->
                                                stated.brokenBy(columns, this).isEmpty())
                                        .isPresent()
                        ? input
                        : "";
            } catch (ReadValues.DeadEnd e) {
                return "";
            }
        });
    }

    /** Returns the tokens of an input by field, or empty unless the input has this layout and each token has its field's type. */
    private Optional<Columns> columnsOf(String input) {
        return Layout.withoutPunctuation(input, layout.lists())
                .map(this::linesOf)
                .filter(lines -> !lines.isEmpty()
                        && layout.terminator()
                                .map(ShapeInference.lastOf(lines)::equals)
                                .orElse(true))
                .flatMap(lines -> Columns.read(outline(), List.of(layout.withoutTerminator(lines))))
                .filter(columns -> columns.fields().stream()
                        .allMatch(id -> fields.containsKey(id)
                                && columns.of(id).stream()
                                        .allMatch(token -> field(id).type().measure(token) != Scope.NO_NUMBER)));
    }

    private List<List<String>> linesOf(String input) {
        return ShapeInference.linesOf(
                input, fields.values().stream().anyMatch(field -> field.type().equals(TokenType.EMPTY_LINE)));
    }
}
