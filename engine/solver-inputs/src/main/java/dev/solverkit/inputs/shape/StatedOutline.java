package dev.solverkit.inputs.shape;

import dev.solverkit.inputs.bounds.BoundsException;
import dev.solverkit.inputs.bounds.Formula;
import dev.solverkit.inputs.bounds.FormulaParser;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** The outline of a {@link StatedLayout}, and the name of each of its fields. */
final class StatedOutline {
    private final Map<Integer, String> names = new HashMap<>();
    private final Map<String, Formula.Variable> variables = new HashMap<>();
    private final List<Part> parts;
    private int nextId;

    private StatedOutline(StatedLayout layout) {
        parts = parts(layout.items());
    }

    /** Returns empty if a count cannot be read, or a name occurs twice. */
    static Optional<StatedOutline> of(StatedLayout layout) {
        try {
            return Optional.of(new StatedOutline(layout));
        } catch (BoundsException e) {
            return Optional.empty();
        }
    }

    List<Part> parts() {
        return parts;
    }

    Map<Integer, String> names() {
        return names;
    }

    private List<Part> parts(List<StatedLayout.Item> items) {
        return items.stream().map(this::part).toList();
    }

    private Part part(StatedLayout.Item item) {
        if (item instanceof StatedLayout.Line line) {
            return line(line);
        } else if (item instanceof StatedLayout.Repeat repeat) {
            return loop(repeat.count(), repeat.body());
        }
        StatedLayout.Kinds kinds = (StatedLayout.Kinds) item;
        int tag = field(kinds.name());
        SortedMap<String, Part.Line> lines = new TreeMap<>();
        kinds.lines().forEach((kind, line) -> lines.put(kind, line(line)));
        return new Part.TaggedLine(tag, lines);
    }

    private Part.Line line(StatedLayout.Line line) {
        return new Part.Line(
                line.names().stream().map(this::field).toList(),
                line.array().map(array -> loop(array.count(), List.of(StatedLayout.Line.of(List.of(array.name()))))));
    }

    private Part.Loop loop(String count, List<StatedLayout.Item> body) {
        // A search tries thousands of layouts, and nearly all their counts are single names.
        Formula formula = variables.containsKey(count) ? variables.get(count) : FormulaParser.parse(count, variables);
        if (formula.hasTotal() || formula.hasPosition()) {
            throw new BoundsException("a sum or a position cannot count lines");
        }
        return new Part.Loop(nextId++, Amount.of(formula), parts(body));
    }

    private int field(String name) {
        if (variables.put(name, new Formula.Variable(nextId, false)) != null) {
            throw new BoundsException(name + " occurs twice");
        }
        names.put(nextId, name);
        return nextId++;
    }
}
