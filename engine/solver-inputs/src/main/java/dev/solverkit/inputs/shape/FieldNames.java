package dev.solverkit.inputs.shape;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;

/**
 * Gives the fields of a shape the names that a problem statement would: n for a size, a for an array, u and v for an
 * edge.
 */
final class FieldNames implements IntFunction<String> {
    private final Map<Integer, String> names = new HashMap<>();

    FieldNames(Shape shape) {
        name(shape, shape.outline(), 0);
    }

    @Override
    public String apply(int field) {
        return requireNonNull(names.get(field));
    }

    private void name(Shape shape, Collection<? extends Part> parts, int depth) {
        for (Part part : parts) {
            if (part instanceof Part.Line line) {
                line.fields().forEach(id -> give(id, lettersFor(shape, shape.field(id), depth > 0, line)));
                name(shape, line.array().stream().toList(), depth);
            } else if (part instanceof Part.Loop loop) {
                names.put(~loop.id(), "i" + (depth == 0 ? "" : depth + 1));
                if (loop.isOpen()) {
                    give(loop.id(), "nmq");
                }
                shape.graph(loop).ifPresent(graph -> loop.row().subList(0, 2).forEach(end -> give(end, "uv")));
                name(shape, loop.body(), depth + 1);
            } else if (part instanceof Part.TaggedLine tagged) {
                give(tagged.field(), "o");
                name(shape, tagged.lines().values(), depth);
            }
        }
    }

    private static String lettersFor(Shape shape, Field field, boolean isRepeated, Part.Line line) {
        boolean countsTests = shape.outline().size() == 2
                && shape.outline().get(1) instanceof Part.Loop loop
                && loop.count().equals(Amount.valueOf(field.id()))
                && loop.body().size() > 1;
        if (field.type() instanceof TokenType.Word || field.type() instanceof TokenType.Enumerated) {
            return "sw";
        } else if (field.isSize()) {
            return countsTests ? "t" : "nmqk";
        }
        return !isRepeated ? "kxyz" : line.fields().size() == 1 ? "abcd" : "xyzwp";
    }

    private void give(int field, String letters) {
        for (int index = 0; !names.containsKey(field); index++) {
            String name = letters.charAt(index % letters.length())
                    + (index < letters.length() ? "" : "" + (1 + index / letters.length()));
            if (!names.containsValue(name)) {
                names.put(field, name);
            }
        }
    }
}
