package dev.solverkit.inputs.shape;

import static java.util.Objects.requireNonNull;

import dev.solverkit.inputs.bounds.Claim;
import dev.solverkit.inputs.reads.ReadValues;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.LongStream;

/**
 * Generates one input of a shape. Each field reads its values at the {@link ReadValues} site with the field's id.
 * Throws {@link ReadValues.DeadEnd} if earlier draws leave a field no legal value, or if the input gets too large.
 */
final class InputWriter {
    private static final int MAX_LENGTH = 32 << 20;
    private static final int MAX_COUNT = 10_000_000;
    private static final int TRIES = 20;
    private static final int NEARBY_VALUES = 400;

    private final Shape shape;
    private final ReadValues reads;
    private final DrawnElements elements;
    private final List<Claim.OnText> requiredTexts;
    private final StringBuilder text = new StringBuilder();

    /** The columns that were drawn in advance for the current execution of a loop, by field. */
    private final Map<Integer, Iterator<String>> pregenerated = new HashMap<>();

    private final Map<Integer, List<Predicate<Scope>>> conditions = new HashMap<>();

    /** Set while a duplicate is being redrawn. The plan is then ignored, since it may allow only that one value. */
    private boolean isRetrying;

    private long letters;

    private InputWriter(Shape shape, ReadValues reads) {
        this.shape = shape;
        this.reads = reads;
        elements = new DrawnElements(shape);
        requiredTexts = shape.stated()
                .claimsOf(Claim.OnText.class)
                .filter(Claim.OnText::mustMatch)
                .toList();
    }

    static String write(Shape shape, ReadValues reads) {
        InputWriter writer = new InputWriter(shape, reads);
        writer.parts(shape.outline(), Scope.EMPTY);
        return shape.layout().completed(writer.text.toString());
    }

    private void parts(List<Part> parts, Scope outer) {
        Scope scope = outer;
        for (Part part : parts) {
            if (part instanceof Part.Line line) {
                scope = line(line, scope);
            } else if (part instanceof Part.Loop loop) {
                loop(loop, scope, false);
            } else if (part instanceof Part.TaggedLine tagged) {
                String kind = token(shape.field(tagged.field()), scope);
                append(kind);
                line(requireNonNull(tagged.lines().get(kind)), scope);
            }
        }
    }

    private Scope line(Part.Line line, Scope outer) {
        Scope scope = fields(line.fields(), outer);
        line.array().ifPresent(array -> loop(array, scope, true));
        text.append('\n');
        return scope;
    }

    private Scope fields(List<Integer> fields, Scope outer) {
        Scope scope = outer;
        for (int id : fields) {
            Field field = shape.field(id);
            Iterator<String> ahead = pregenerated.get(id);
            scope = scope.with(
                    id,
                    ahead != null
                            ? ahead.next()
                            : field.isDrawnAsColumn()
                                    ? column(field, 1, scope).next()
                                    : token(elements.narrowed(field, scope), scope));
            elements.add(scope);
            append(scope.token());
        }
        return scope;
    }

    private void loop(Part.Loop loop, Scope scope, boolean isArray) {
        long count = loop.isOpen()
                ? measure(shape.field(loop.id()), scope)
                : loop.count().in(scope);
        if (count < 0 || count > MAX_COUNT) {
            throw new ReadValues.DeadEnd();
        }
        elements.start(loop);
        plan(loop, (int) count, scope);
        // Sorting has moved the columns that were drawn in advance. They are recorded again as they are written.
        elements.start(loop);
        Set<String> rows = new HashSet<>();
        for (int round = 0; round < count; round++) {
            Scope inner = scope.with(~loop.id(), round);
            if (isArray) {
                fields(loop.row(), inner);
            } else if (shape.distinctRows().contains(loop.id())) {
                newRow(loop.row(), inner, rows);
            } else {
                parts(loop.body(), inner);
            }
        }
    }

    private void plan(Part.Loop loop, int count, Scope scope) {
        for (int id : count == 0 ? List.<Integer>of() : loop.row()) {
            if (shape.field(id).isDrawnAsColumn()) {
                pregenerated.put(id, column(shape.field(id), count, scope));
            }
        }
        shape.graph(loop).ifPresent(graph -> {
            long vertexCount = scope.of(graph.vertices()).number();
            if (vertexCount > MAX_COUNT) {
                throw new ReadValues.DeadEnd();
            }
            List<int[]> edges = EdgeGenerator.edges(graph, reads, (int) vertexCount, count);
            for (int end : new int[] {0, 1}) {
                pregenerated.put(
                        loop.row().get(end),
                        edges.stream()
                                .map(edge -> String.valueOf(edge[end] + graph.first()))
                                .iterator());
            }
        });
    }

    private void newRow(List<Integer> row, Scope scope, Set<String> earlier) {
        int start = text.length();
        retry(() -> {
            text.setLength(start);
            Scope made = fields(row, scope);
            return earlier.add(
                    made.of(row.get(0)).token() + " " + made.of(row.get(1)).token());
        });
        text.append('\n');
    }

    private Iterator<String> column(Field field, int count, Scope scope) {
        List<Scope> tokens = new ArrayList<>();
        Set<String> words = new HashSet<>();
        Map<Long, Long> nextFree = new HashMap<>();
        int roundField = ~shape.loopOf(field.id()).map(Part.Loop::id).orElse(field.id());
        for (int index = 0; index < count; index++) {
            Scope row = scope.with(roundField, index);
            Field next = elements.narrowed(field, row);
            if (!field.columnRule().isDistinct()) {
                tokens.add(row.with(field.id(), token(next, row)));
            } else if (field.isString() || field.type() instanceof TokenTemplate) {
                retry(() -> {
                    String word = token(next, row);
                    return words.add(word) && tokens.add(row.with(field.id(), word));
                });
            } else {
                tokens.add(row.with(
                        field.id(), tokenFor(field, unused(field, measure(next, row), count, scope, nextFree))));
            }
            elements.add(tokens.get(index));
        }
        if (field.columnRule().direction() != 0) {
            tokens.sort(field.order());
        }
        List<String> column = new ArrayList<>(tokens.stream().map(Scope::token).toList());
        placeUniqueLetters(field.uniqueLetters(), column);
        return column.iterator();
    }

    /**
     * Returns the first value from a drawn one onwards that the column has not used, wrapping around. O(log count) amortised
     * time.
     */
    private long unused(Field field, long drawn, int count, Scope scope, Map<Long, Long> nextFree) {
        long low = field.bounds().low(scope);
        long high = field.bounds().high(scope);
        if (high - (double) low + 1 < count) {
            throw new ReadValues.DeadEnd();
        }
        long value = Math.max(low, Math.min(drawn, high));
        List<Long> passed = new ArrayList<>();
        for (Long next = nextFree.get(value); next != null; next = nextFree.get(value)) {
            passed.add(value);
            value = next;
        }
        passed.add(value);
        long after = value == high ? low : value + 1;
        passed.forEach(used -> nextFree.put(used, after));
        return value;
    }

    private void placeUniqueLetters(String uniqueLetters, List<String> rows) {
        int width = rows.get(0).length();
        long cells = (long) width * rows.size();
        if (cells < uniqueLetters.length()) {
            throw new ReadValues.DeadEnd();
        }
        Set<Long> taken = new HashSet<>();
        for (int index = 0; index < uniqueLetters.length(); index++) {
            long cell = reads.any(0, cells - 1);
            while (!taken.add(cell)) {
                cell = (cell + 1) % cells;
            }
            StringBuilder row = new StringBuilder(rows.get((int) (cell / width)));
            row.setCharAt((int) (cell % width), uniqueLetters.charAt(index));
            rows.set((int) (cell / width), row.toString());
        }
    }

    private String token(Field field, Scope scope) {
        long measure = measure(field, scope);
        if (field.differsFrom().isPresent()
                && scope.of(field.differsFrom().getAsInt()).number() == measure) {
            if (field.bounds().low(scope) == field.bounds().high(scope)) {
                throw new ReadValues.DeadEnd();
            }
            measure = measure < field.bounds().high(scope)
                    ? measure + 1
                    : field.bounds().low(scope);
        }
        return tokenFor(
                field,
                field.type().equals(TokenType.WHOLE) && !field.isDrawnAsColumn()
                        ? nearestAllowed(field, measure, scope)
                        : measure);
    }

    /** Returns a value that keeps the stated conditions, such as being prime or {@code n * m <= 1000}: one nearby, or else a smaller one. */
    private long nearestAllowed(Field field, long drawn, Scope scope) {
        List<Predicate<Scope>> tests = conditions.computeIfAbsent(field.id(), shape.stated()::testsOf);
        boolean isGuided = elements.isGuided(field.id());
        if (tests.isEmpty() && !isGuided) {
            return drawn;
        }
        long low = field.bounds().low(scope);
        long high = field.bounds().high(scope);
        LongStream nearby =
                LongStream.range(0, NEARBY_VALUES).map(step -> drawn + (step % 2 == 0 ? step / 2 : -(step + 1) / 2));
        return LongStream.concat(nearby, LongStream.iterate(drawn, value -> value != 0, value -> value / 2))
                .filter(value -> value >= low && value <= high)
                .mapToObj(value -> scope.with(field.id(), String.valueOf(value)))
                .filter(token ->
                        tests.stream().allMatch(test -> test.test(token)) && (!isGuided || elements.allows(token)))
                .mapToLong(Scope::number)
                .findFirst()
                .orElseThrow(ReadValues.DeadEnd::new);
    }

    private String tokenFor(Field field, long measure) {
        if (field.type() instanceof TokenType.Word word) {
            letters += measure;
            if (letters > MAX_LENGTH) {
                throw new ReadValues.DeadEnd();
            }
            StringBuilder made = new StringBuilder();
            while (made.length() < measure) {
                String options = made.isEmpty() ? word.initials() : word.letters();
                int count = options.length();
                made.append(
                        options.charAt(isRetrying ? (int) reads.any(0, count - 1L) : reads.letter(field.id(), count)));
            }
            requiredTexts.stream().filter(claim -> claim.field() == field.id()).forEach(claim -> place(claim, made));
            return made.toString();
        } else if (field.type() instanceof TokenType.Enumerated enumerated) {
            return enumerated.words().get((int) measure);
        } else if (field.type() instanceof TokenTemplate template) {
            return template.draw(reads);
        }
        return field.constant(measure);
    }

    /** Writes a required text over some letters of a string. A string that is too short grows. */
    private void place(Claim.OnText claim, StringBuilder string) {
        int spare = Math.max(0, string.length() - claim.text().length());
        int start = switch (claim.place()) {
            case START, WHOLE -> 0;
            case END -> spare;
            case ANYWHERE -> (int) reads.any(0, spare);
        };
        string.replace(start, start + claim.text().length(), claim.text());
    }

    private long measure(Field field, Scope scope) {
        long low = field.bounds().low(scope);
        long high = field.bounds().high(scope);
        if (low > high) {
            throw new ReadValues.DeadEnd();
        }
        return low == high
                ? low
                : isRetrying && !field.isSize() ? reads.any(low, high) : reads.number(field.id(), low, high);
    }

    private void retry(BooleanSupplier attempt) {
        for (int tries = 0; !attempt.getAsBoolean(); tries++) {
            if (tries == TRIES) {
                throw new ReadValues.DeadEnd();
            }
            isRetrying = true;
        }
        isRetrying = false;
    }

    private void append(String token) {
        if (text.length() > MAX_LENGTH) {
            throw new ReadValues.DeadEnd();
        }
        text.append(text.isEmpty() || text.charAt(text.length() - 1) == '\n' ? "" : " ")
                .append(token);
    }
}
