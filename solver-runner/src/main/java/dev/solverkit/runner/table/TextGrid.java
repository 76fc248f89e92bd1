package dev.solverkit.runner.table;

import dev.solverkit.cli.table.Table;
import dev.solverkit.core.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Lays a table out within a width: first by shortening words, with a legend, and then by wrapping the columns. */
final class TextGrid {
    private static final int MAX_LEGEND = 12;

    private final Table table;
    private final int width;
    private final int margin;
    private final Map<String, String> shortForms = new TreeMap<>();

    TextGrid(Table table, int width) {
        this.table = table;
        this.width = width;
        margin = Math.max(table.corner().length(), table.rows().labelWidth());
    }

    List<String> lines() {
        List<String> answers = table.answers();
        if (endOfBlock(0) < table.columns().size()
                && answers.size() <= MAX_LEGEND
                && answers.stream().noneMatch(Table::isNumber)) {
            answers.forEach(answer -> shortForms.put(answer, uniquePrefix(answer, answers)));
        }
        List<String> lines = new ArrayList<>();
        for (int from = 0, to; from < table.columns().size(); from = to) {
            to = endOfBlock(from);
            if (from > 0) {
                lines.add("");
            }
            int[] widths = IntStream.range(from, to).map(this::columnWidth).toArray();
            lines.add(line(table.corner(), from, widths, table::heading));
            for (int index = 0; index < table.rows().size(); index++) {
                int row = index;
                lines.add(line(table.rows().label(row), from, widths, column -> shown(row, column)));
            }
        }
        if (!shortForms.isEmpty()) {
            lines.add("");
            shortForms.forEach((answer, shortForm) -> lines.add(Text.clip(shortForm + " = " + answer, width - 3)));
        }
        return lines;
    }

    private String line(String label, int from, int[] widths, IntFunction<String> cells) {
        StringBuilder line = new StringBuilder(" ".repeat(margin - label.length())).append(label);
        for (int index = 0; index < widths.length; index++) {
            String cell = cells.apply(from + index);
            line.append(" ".repeat(1 + widths[index] - cell.length())).append(cell);
        }
        return line.toString().stripTrailing();
    }

    private int endOfBlock(int from) {
        int to = from + 1;
        for (int used = margin + 1 + columnWidth(from); to < table.columns().size(); to++) {
            used += 1 + columnWidth(to);
            if (used > width) {
                break;
            }
        }
        return to;
    }

    private int columnWidth(int column) {
        return IntStream.range(0, table.rows().size())
                .map(row -> shown(row, column).length())
                .reduce(table.heading(column).length(), Math::max);
    }

    private String shown(int row, int column) {
        String answer = table.cell(row, column);
        return Text.clip(shortForms.getOrDefault(answer, answer), Math.max(20, width - margin - 4));
    }

    private static String uniquePrefix(String answer, List<String> answers) {
        for (int length = 1; length < answer.length(); length++) {
            String prefix = answer.substring(0, length);
            if (answers.stream().filter(other -> other.startsWith(prefix)).count() == 1) {
                return prefix;
            }
        }
        return answer;
    }
}
