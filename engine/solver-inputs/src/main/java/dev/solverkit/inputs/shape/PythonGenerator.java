package dev.solverkit.inputs.shape;

import static java.util.stream.Collectors.joining;

import dev.solverkit.inputs.bounds.Claim;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Writes a shape as a Python generator. Each constant bound becomes a named constant at the top, for the user to edit.
 */
final class PythonGenerator {
    private static final String START = """
            # Prints a random input for the seed that it is given. SolverKit has guessed its shape from the tests.
            # The values below keep to what the tests have. Correct the bounds by the statement, and then run
            #     solver stress SOLUTION --generator THIS_FILE
            import random
            import sys
            """;

    private static final String END = """
            random.seed(sys.argv[-1])
            for attempt in range(10_000):
                try:
                    lines = list(generate())
                    break
                except ValueError:  # The values so far have left none for the next.
                    pass
            else:
                sys.exit("no input keeps these bounds")
            %sfor line in lines:
                print(*line)
            """;

    private static final String WORD = """
            def word(length, letters, initials=""):
                return "".join(random.choice(initials if at == 0 and initials else letters) for at in range(length))
            """;

    private static final String DISTINCT = """
            def distinct(values):
                if len(set(values)) < len(values):
                    raise ValueError
                return values
            """;

    private static final String ONCE = """
            def once(letters, rows):
                cells = [list(row) for row in rows]
                for letter, cell in zip(letters, random.sample(range(len(rows) * len(rows[0])), len(letters))):
                    cells[cell % len(rows)][cell // len(rows)] = letter
                return ["".join(row) for row in cells]
            """;

    private static final String EDGES = """
            def edges(vertices, count, connected, simple):
                made = [(random.randrange(child), child) for child in range(1, vertices) if connected]
                if len(made) > count or simple and count > vertices * (vertices - 1) // 2:
                    raise ValueError
                taken = set(made)
                while len(made) < count:
                    edge = tuple(sorted(random.sample(range(vertices), 2)))
                    if not simple or edge not in taken:
                        taken.add(edge)
                        made.append(edge)
                return made
            """;

    private static final String MIXED = """
            def mixed(vertices, pairs, turn):
                names = [0] + random.sample(range(1, vertices), vertices - 1)
                return [(names[u], names[v])[::random.choice([1, -1]) if turn else 1] for u, v in random.sample(pairs, len(pairs))]
            """;

    private static final int SMALL_SIZE = 10;

    private final Shape shape;
    private final FieldNames names;
    private final Set<String> constants = new LinkedHashSet<>();
    private final Set<String> functions = new LinkedHashSet<>();
    private final StringBuilder body = new StringBuilder("def generate():\n");

    /** The fields whose whole column is generated before their loop starts. */
    private final Set<Integer> pregenerated = new HashSet<>();

    PythonGenerator(Shape shape) {
        this.shape = shape;
        names = shape.names();
    }

    String source() {
        parts(shape.outline(), 1);
        shape.layout().terminator().ifPresent(line -> emit(1, "yield [" + quoted(line) + "]"));
        String unchecked = shape.stated()
                        .furtherClaims()
                        .map(claim -> claim instanceof Claim.OnValue onValue
                                ? onValue.python(names.apply(onValue.field()))
                                : claim.text(names))
                        .filter(condition -> !body.toString().contains("if not " + condition + ":"))
                        .map(condition -> "# This generator does not yet keep " + condition + "\n")
                        .collect(joining())
                + shape.statement().stream()
                        .flatMap(source -> source.unread().stream())
                        .map(sentence -> "# This generator may not keep " + quoted(sentence) + "\n")
                        .collect(joining());
        return START + unchecked + "\n" + String.join("\n", constants) + "\n\n\n"
                + functions.stream().map(function -> function + "\n\n").collect(joining()) + body + "\n\n"
                + END.formatted(punctuation());
    }

    private String punctuation() {
        return new TreeMap<>(shape.layout().lists())
                .entrySet().stream()
                        .map(list -> "lines[%1$d] = [%2$s + %3$s.join(map(str, lines[%1$d])) + %4$s]\n"
                                .formatted(
                                        list.getKey(),
                                        quoted(list.getValue().opening()),
                                        quoted(list.getValue().separator()),
                                        quoted(list.getValue().closing())))
                        .collect(joining());
    }

    private void parts(List<Part> parts, int depth) {
        for (Part part : parts) {
            if (part instanceof Part.Line line) {
                line(List.of(), line, depth);
            } else if (part instanceof Part.Loop loop) {
                loop(loop, depth);
            } else if (part instanceof Part.TaggedLine tagged) {
                String kind = names.apply(tagged.field());
                emit(depth, kind + " = " + token(shape.field(tagged.field())));
                tagged.lines().forEach((key, line) -> {
                    emit(depth, "if " + kind + " == " + quoted(key) + ":");
                    line(List.of(kind), line, depth + 1);
                });
            }
        }
    }

    private void line(List<String> start, Part.Line line, int depth) {
        List<String> items = new ArrayList<>(start);
        for (int id : line.fields()) {
            Field field = shape.field(id);
            if (!pregenerated.contains(id)) {
                emit(
                        depth,
                        names.apply(id) + " = "
                                + (field.isDrawnAsColumn() ? column(field, "1", "_") + "[0]" : token(field)));
            }
            items.add(names.apply(id));
            requireConditions(id, depth);
        }
        Optional<String> array = line.array()
                .map(loop -> column(shape.field(loop.row().get(0)), count(loop, depth), names.apply(~loop.id())));
        emit(
                depth,
                "yield "
                        + (items.isEmpty() && array.isPresent()
                                ? array.get()
                                : items + array.map(rest -> " + " + rest).orElse("")));
    }

    /** Writes each stated condition whose last field is this one, such as {@code n * m <= 1000}. */
    private void requireConditions(int field, int depth) {
        Stream.concat(
                        shape.stated().conditionsEndingAt(field).map(condition -> condition.text(names)),
                        shape.stated().onValuesOf(field).map(claim -> claim.python(names.apply(field))))
                .forEach(condition -> {
                    emit(depth, "if not " + condition + ":");
                    emit(depth + 1, "raise ValueError");
                });
    }

    private void loop(Part.Loop loop, int depth) {
        String count = count(loop, depth);
        String round = names.apply(~loop.id());
        List<String> targets = new ArrayList<>(List.of(round));
        List<String> sources = new ArrayList<>(List.of("range(" + count + ")"));
        shape.graph(loop).ifPresent(graph -> {
            pregenerated.addAll(loop.row().subList(0, 2));
            targets.add("(" + names.apply(loop.row().get(0)) + ", "
                    + names.apply(loop.row().get(1)) + ")");
            emit(depth, "pairs = " + edges(graph, count));
            String order = graph.has(Graph.Trait.LOWER_END_FIRST) || graph.has(Graph.Trait.HIGHER_END_FIRST)
                    ? "sorted(pair)"
                    : "pair";
            boolean isTurned = graph.has(Graph.Trait.HIGHER_END_FIRST) && !graph.has(Graph.Trait.LOWER_END_FIRST)
                    || graph.has(Graph.Trait.CHILD_FIRST) && !graph.has(Graph.Trait.LOWER_END_FIRST);
            sources.add("[[" + graph.first() + " + end for end in " + order + (isTurned ? "[::-1]" : "")
                    + "] for pair in pairs]");
        });
        for (int id : loop.row()) {
            if (shape.field(id).isDrawnAsColumn() && pregenerated.add(id)) {
                targets.add(names.apply(id));
                sources.add(column(shape.field(id), count, round));
            }
        }
        boolean isDistinct = shape.distinctRows().contains(loop.id());
        if (isDistinct) {
            functions.add(DISTINCT);
            emit(depth, "rows = []");
        }
        emit(
                depth,
                "for " + String.join(", ", targets) + " in "
                        + (sources.size() == 1 ? sources.get(0) : "zip(" + String.join(", ", sources) + ")") + ":");
        parts(loop.body(), depth + 1);
        if (isDistinct) {
            emit(
                    depth + 1,
                    "rows.append((" + names.apply(loop.row().get(0)) + ", "
                            + names.apply(loop.row().get(1)) + "))");
            emit(depth, "distinct(rows)");
        }
    }

    private String edges(Graph graph, String count) {
        functions.add(EDGES);
        String vertices = names.apply(graph.vertices());
        String plain = "edges(" + vertices + ", " + count + ", connected=" + truth(graph.has(Graph.Trait.CONNECTED))
                + ", simple=" + truth(graph.has(Graph.Trait.NO_REPEATS)) + ")";
        if (graph.isRooted()) {
            return plain;
        }
        functions.add(MIXED);
        return "mixed(" + vertices + ", " + plain + ", turn=" + truth(graph.isUndirected()) + ")";
    }

    private String count(Part.Loop loop, int depth) {
        if (loop.isOpen()) {
            emit(depth, names.apply(loop.id()) + " = " + token(shape.field(loop.id())));
        }
        return loop.count().text(names);
    }

    private String column(Field field, String count, String round) {
        String column = "[" + token(field) + " for " + round + " in range(" + count + ")]";
        if (field.columnRule().isDistinct() && field.type().equals(TokenType.WHOLE)) {
            column = "random.sample(range(" + low(field) + ", " + high(field) + " + 1), " + count + ")";
        } else if (field.columnRule().isDistinct()) {
            functions.add(DISTINCT);
            column = "distinct(" + column + ")";
        }
        if (field.columnRule().direction() != 0) {
            column = "sorted(" + column + (field.type() instanceof TokenType.Decimal ? ", key=float" : "")
                    + (field.columnRule().direction() < 0 ? ", reverse=True)" : ")");
        }
        if (!field.uniqueLetters().isEmpty()) {
            functions.add(ONCE);
            column = "once(" + quoted(field.uniqueLetters()) + ", " + column + ")";
        }
        return column;
    }

    private String token(Field field) {
        if (field.type() instanceof TokenType.Enumerated enumerated) {
            return "random.choice("
                    + constant(
                            field,
                            "WORDS",
                            enumerated.words().stream()
                                    .map(PythonGenerator::quoted)
                                    .toList()
                                    .toString())
                    + ")";
        } else if (field.type() instanceof TokenTemplate template) {
            return template.pieces().stream().map(PythonGenerator::piece).collect(joining(" + "));
        } else if (field.type() instanceof TokenType.Decimal decimal) {
            return "\"%." + decimal.digits() + "f\" % random.uniform(" + low(field) + ", " + high(field) + ")";
        }
        String measure = field.bounds().isExact()
                ? field.bounds().atLeast().get(0).text(names)
                : "random.randint(" + low(field) + ", " + high(field) + ")";
        if (field.type() instanceof TokenType.Word word) {
            functions.add(WORD);
            return "word(" + measure + ", " + constant(field, "LETTERS", quoted(word.letters()))
                    + (word.initials().equals(word.letters()) ? "" : ", " + quoted(word.initials())) + ")";
        }
        return field.differsFrom().isEmpty()
                ? measure
                : "next(other for other in random.sample(range(" + low(field) + ", " + high(field)
                        + " + 1), 2) if other != "
                        + names.apply(field.differsFrom().getAsInt()) + ")";
    }

    /** The sizes of samples say little, so a size that has no stated bound goes up to a few more. */
    private Bounds boundsOf(Field field) {
        Bounds bounds = field.bounds();
        return field.isSize() && !shape.stated().hasHigh(field.id())
                ? bounds.between(bounds.min(), Math.max(bounds.max(), SMALL_SIZE))
                : bounds;
    }

    private String low(Field field) {
        Bounds bounds = boundsOf(field);
        return extreme("max", field, "MIN", OptionalLong.of(bounds.min()), bounds.atLeast());
    }

    private String high(Field field) {
        Bounds bounds = boundsOf(field);
        return extreme(
                "min",
                field,
                "MAX",
                LongStream.of(bounds.max())
                        .filter(max -> max != Bounds.NONE || bounds.atMost().isEmpty())
                        .findFirst(),
                bounds.atMost());
    }

    private String extreme(String function, Field field, String role, OptionalLong own, List<Amount> others) {
        List<String> all = new ArrayList<>();
        own.ifPresent(value -> all.add(constant(field, role, field.constant(value))));
        others.forEach(
                bound -> all.add(bound.formula() == null ? bound.text(names) : "int(" + bound.text(names) + ")"));
        return all.size() == 1 ? all.get(0) : function + "(" + String.join(", ", all) + ")";
    }

    private String constant(Field field, String role, String value) {
        String own = names.apply(field.id());
        boolean hasTwin = shape.fields().stream()
                .anyMatch(other ->
                        other.id() != field.id() && names.apply(other.id()).equalsIgnoreCase(own));
        String name = (hasTwin ? own : own.toUpperCase(Locale.ROOT)) + "_" + role;
        constants.add(name + " = " + value);
        return name;
    }

    private void emit(int depth, String line) {
        body.append("    ".repeat(depth)).append(line).append('\n');
    }

    private static String piece(TokenTemplate.Piece piece) {
        return piece instanceof TokenTemplate.Digits digits
                ? "str(random.randint(" + digits.min() + ", " + digits.max() + ")).zfill(" + digits.width() + ")"
                : "random.choice("
                        + ((TokenTemplate.Choice) piece)
                                .texts().stream().map(PythonGenerator::quoted).toList() + ")";
    }

    private static String truth(boolean value) {
        return value ? "True" : "False";
    }

    /** Returns a Python string literal in ASCII. Everything else is escaped, so a test's content cannot become code. */
    private static String quoted(String text) {
        return text.codePoints()
                .mapToObj(letter -> letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\'
                        ? Character.toString(letter)
                        : String.format("\\U%08x", letter))
                .collect(joining("", "\"", "\""));
    }
}
