package dev.solverkit.cli.table;

import static java.util.stream.Collectors.joining;

import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * A solver's answers over some ranges of values. A grid shows up to two ranges. An empty cell is an input that the
 * solver refused.
 */
public final class Table {
    static final int MAX_CELLS = 1_000_000;

    private static final int MAX_TOTAL_LENGTH = 64 << 20;

    private final String title;
    private final Axis rows;
    private final Axis columns;

    private final List<Axis> axes;
    private final List<String> template;
    private final String[] cells;
    private final Map<String, String> distinct = new HashMap<>();
    private long totalLength;

    public Table(String id, List<String> template, List<String> ranges) {
        // Split so that the white space is kept, line breaks too.
        this.template = List.of(String.join(" ", template).split("(?<=\\s)|(?=\\s)"));
        title = id + " " + String.join(" ", template);
        axes = ranges.stream().map(Axis::parse).toList();
        for (Axis axis : axes) {
            if (!this.template.contains(axis.name())) {
                throw new UsageException("--for names " + axis.name() + ", which is not a word of the input \""
                        + String.join(" ", template) + "\"");
            }
            if (Collections.frequency(names(), axis.name()) > 1) {
                throw new UsageException("--for names " + axis.name() + " twice");
            }
        }
        rows = axes.get(0);
        columns = axes.size() > 1 ? axes.get(1) : Axis.NONE;
        double size = axes.stream().mapToDouble(Axis::size).reduce(1, (one, other) -> one * other);
        if (size > MAX_CELLS) {
            throw new UsageException("a table may have " + MAX_CELLS + " cells, but this has more. Narrow a --for");
        }
        cells = new String[(int) size];
    }

    public String title() {
        return title;
    }

    public Axis rows() {
        return rows;
    }

    /** Returns {@link Axis#NONE} if only one value is swept. */
    public Axis columns() {
        return columns;
    }

    public int size() {
        return cells.length;
    }

    public List<Axis> axes() {
        return axes;
    }

    /** Returns the words of an input, and the space between them. A word may be the name of an axis. */
    public List<String> template() {
        return template;
    }

    /** Returns the names of the values that are swept. */
    public List<String> names() {
        return axes.stream().map(Axis::name).toList();
    }

    /** Returns the swept values of a cell. The last value changes fastest. */
    public long[] values(int cell) {
        long[] values = new long[axes.size()];
        for (int axis = values.length - 1, left = cell;
                axis >= 0;
                left /= axes.get(axis--).size()) {
            values[axis] = axes.get(axis).value(left % axes.get(axis).size());
        }
        return values;
    }

    public String input(int cell) {
        long[] values = values(cell);
        StringBuilder input = new StringBuilder();
        for (String word : template) {
            int axis = 0;
            while (axis < values.length && !word.equals(axes.get(axis).name())) {
                axis++;
            }
            input.append(axis < values.length ? String.valueOf(values[axis]) : word);
        }
        return input.toString();
    }

    /** Keeps an answer, as one line. */
    public void set(int cell, String answer) {
        String line = Text.visible(answer.strip().lines().collect(joining(" ")));
        totalLength += line.length();
        if (totalLength > MAX_TOTAL_LENGTH) {
            throw new UsageException("a table may hold 64 MB of answers, but this has more. Narrow a --for");
        }
        cells[cell] = line.isEmpty() ? "" : distinct.computeIfAbsent(line, Function.identity());
    }

    /** Returns the different answers, in order. */
    public List<String> answers() {
        return distinct.keySet().stream().sorted().toList();
    }

    public boolean isEmpty() {
        return distinct.isEmpty();
    }

    public String cell(int cell) {
        return cells[cell];
    }

    public String cell(int row, int column) {
        return cell(row * columns.size() + column);
    }

    public boolean hasColumns() {
        return !columns.equals(Axis.NONE);
    }

    public String corner() {
        return hasColumns() ? rows.name() + "\\" + columns.name() : rows.name();
    }

    public String heading(int column) {
        return hasColumns() ? columns.label(column) : "answer";
    }

    /** Tells whether an answer is a number that is small enough to be compared as one. */
    public static boolean isNumber(String answer) {
        return answer.length() <= 120 && Text.isDecimal(answer) && !answer.matches(".*[eE][+-]?\\d{3,}");
    }
}
