package dev.solverkit.inputs.shape;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/**
 * Gives the fields of a shape the names that a problem statement would: n for a size, a for an array, u and v for an
 * edge.
 */
final class FieldNames implements IntFunction<String> {
    private final Map<Integer, String> names = new HashMap<>();

    private final List<Part> outline;
    private final Map<Integer, Field> fields;
    private final List<Graph> graphs;

    FieldNames(List<Part> outline, Map<Integer, Field> fields, List<Graph> graphs, Map<Integer, String> stated) {
        names.putAll(stated);
        this.outline = outline;
        this.fields = fields;
        this.graphs = graphs;
        name(outline, 0);
    }

    @Override
    public String apply(int field) {
        return requireNonNull(names.get(field));
    }

    /** Returns the name of what a field's bounds limit: n for a number, and len(s) for a string. */
    String measureOf(Field field) {
        return field.isString() ? "len(" + apply(field.id()) + ")" : apply(field.id());
    }

    /** Returns an amount for a person, who counts the rounds of a loop from 1 as a statement does. */
    String textOf(Amount amount) {
        boolean subtractsRound = amount.form() == Amount.Form.DIFFERENCE && amount.other() < 0;
        return amount.plus(amount.field() < 0 ? -1 : subtractsRound ? 1 : 0).text(this);
    }

    private void name(Collection<? extends Part> parts, int depth) {
        for (Part part : parts) {
            if (part instanceof Part.Line line) {
                line.fields().forEach(id -> give(id, lettersFor(requireNonNull(fields.get(id)), depth > 0, line)));
                name(line.array().stream().toList(), depth);
            } else if (part instanceof Part.Loop loop) {
                String round = "i" + (depth == 0 ? "" : depth + 1);
                boolean isTaken = fields.keySet().stream().map(names::get).anyMatch(round::equals);
                names.put(~loop.id(), isTaken ? round + "_" : round);
                if (loop.isOpen()) {
                    give(loop.id(), "nmq");
                }
                graphs.stream()
                        .filter(graph -> graph.loop().id() == loop.id())
                        .forEach(graph -> loop.row().subList(0, 2).forEach(end -> give(end, "uv")));
                name(loop.body(), depth + 1);
            } else if (part instanceof Part.TaggedLine tagged) {
                give(tagged.field(), "o");
                name(tagged.lines().values(), depth);
            }
        }
    }

    private String lettersFor(Field field, boolean isRepeated, Part.Line line) {
        boolean countsTests = outline.size() == 2
                && outline.get(1) instanceof Part.Loop loop
                && loop.count().equals(Amount.valueOf(field.id()))
                && loop.body().size() > 1;
        if (field.isString() || !field.hasRange()) {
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
