package dev.solverkit.core.report;

import dev.solverkit.core.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Renders a table of results one row at a time, so that each row can be shown as soon as it is known. */
public final class TextTable {
    /** A column that is as wide as its heading, or as the widest cell that is expected. A wider cell pushes the rest of its row right. */
    public record Column(String heading, int width) {
        /** A column whose cells are never shown. */
        public static final Column HIDDEN = new Column("", 0);

        /** A last column of any width, with no heading. */
        public static final Column REMARK = new Column("", 1);

        public static final Column VERDICT = new Column("verdict", 0);
        public static final Column SCORE = new Column("score", 0);
        public static final Column TIME = new Column("time", 7);
        public static final Column MEMORY = new Column("memory", 7);

        public Column {
            width = Math.max(width, heading.length());
        }

        /** Returns a column that is wide enough for all these cells. */
        public static Column fitting(String heading, Stream<String> cells) {
            return new Column(heading, cells.mapToInt(String::length).max().orElse(0));
        }
    }

    private final List<Column> columns;
    private boolean hasHeader;

    public TextTable(List<Column> columns) {
        this.columns = columns;
    }

    /** Returns the line of a row, preceded by the header if it is the first row. */
    public List<Narrator.Line> row(List<String> cells, boolean isAsExpected) {
        List<Narrator.Line> lines = new ArrayList<>();
        if (!hasHeader) {
            hasHeader = true;
            lines.add(line(columns.stream().map(Column::heading).toList(), Narrator.Tone.PLAIN));
        }
        lines.add(line(cells, isAsExpected ? Narrator.Tone.PLAIN : Narrator.Tone.BAD));
        return lines;
    }

    private Narrator.Line line(List<String> cells, Narrator.Tone tone) {
        return new Narrator.Line(
                tone,
                Text.inColumns(cells, columns.stream().mapToInt(Column::width).toArray()));
    }
}
