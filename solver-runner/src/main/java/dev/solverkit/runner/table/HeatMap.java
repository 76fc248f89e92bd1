package dev.solverkit.runner.table;

import dev.solverkit.cli.table.Axis;
import dev.solverkit.cli.table.Table;
import dev.solverkit.core.Text;
import dev.solverkit.core.report.Overview;
import dev.solverkit.core.report.Xml;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import javax.xml.stream.XMLStreamException;

/** Draws a table as an SVG with axes and a legend. A table of one value is drawn as one row. */
final class HeatMap implements Xml.Body {
    /** Takes the place of an earlier picture until a run has its own. */
    static final Xml.Body UNFINISHED = xml -> {
        xml.start("svg", "xmlns", "http://www.w3.org/2000/svg");
        label(xml, 12, 24, "start", Overview.UNFINISHED);
    };

    private static final int CHAR_WIDTH = 8;
    private static final int LINE = 18;
    private static final int TOP = 76;

    private final Table table;
    private final Axis down;
    private final Axis across;
    private final Palette palette;
    private final int cellWidth;
    private final int cellHeight;
    private final int left;

    HeatMap(Table table) {
        this.table = table;
        down = table.hasColumns() ? table.rows() : Axis.NONE;
        across = table.hasColumns() ? table.columns() : table.rows();
        palette = new Palette(table.answers());
        cellWidth = Math.max(2, Math.min(24, 900 / across.size()));
        cellHeight = Math.max(2, Math.min(LINE, 700 / down.size()));
        left = 28 + CHAR_WIDTH * (down.name().length() + down.labelWidth());
    }

    @Override
    public void writeTo(Xml xml) throws XMLStreamException {
        Map<String, String> legend = new LinkedHashMap<>(palette.legend());
        if (IntStream.range(0, table.size()).mapToObj(table::cell).anyMatch(String::isEmpty)) {
            legend.put("(refused)", Palette.EMPTY);
        }
        String title = Text.clip(table.title(), 100);
        int legendLeft = left + cellWidth * across.size() + 24;
        int labelLength = legend.keySet().stream()
                .mapToInt(label -> Text.clip(label, 30).length())
                .max()
                .orElse(0);
        int width = Math.max(legendLeft + 36 + CHAR_WIDTH * labelLength, 24 + 10 * title.length());
        int height = TOP + Math.max(cellHeight * down.size(), LINE * legend.size()) + 16;
        xml.start(
                "svg",
                "xmlns",
                "http://www.w3.org/2000/svg",
                "width",
                width,
                "height",
                height,
                "viewBox",
                "0 0 " + width + " " + height,
                "font-family",
                "sans-serif",
                "font-size",
                12);
        xml.start("rect", "width", width, "height", height, "fill", "white").end();
        xml.start("text", "x", 12, "y", 24, "font-size", 15, "font-weight", "bold")
                .text(title)
                .end();
        drawAxes(xml);
        drawCells(xml);
        int y = TOP;
        for (Map.Entry<String, String> entry : legend.entrySet()) {
            xml.start(
                            "rect",
                            "x",
                            legendLeft,
                            "y",
                            y,
                            "width",
                            14,
                            "height",
                            14,
                            "fill",
                            entry.getValue(),
                            "stroke",
                            "#999")
                    .end();
            label(xml, legendLeft + 20, y + 11, "start", Text.clip(entry.getKey(), 30));
            y += LINE;
        }
    }

    private void drawAxes(Xml xml) throws XMLStreamException {
        label(xml, left + cellWidth * across.size() / 2, TOP - 26, "middle", across.name());
        int step = step(CHAR_WIDTH * across.labelWidth() + 6, cellWidth);
        for (int column = across.firstLabelled(step); column < across.size(); column += step) {
            label(xml, left + cellWidth * column + cellWidth / 2, TOP - 6, "middle", across.label(column));
        }
        if (table.hasColumns()) {
            label(xml, 12, TOP + cellHeight * down.size() / 2 + 4, "start", down.name());
            step = step(14, cellHeight);
            for (int row = down.firstLabelled(step); row < down.size(); row += step) {
                label(xml, left - 6, TOP + cellHeight * row + cellHeight / 2 + 4, "end", down.label(row));
            }
        }
    }

    private void drawCells(Xml xml) throws XMLStreamException {
        int gap = Math.min(cellWidth, cellHeight) >= 8 ? 1 : 0;
        for (int row = 0; row < down.size(); row++) {
            for (int column = 0; column < across.size(); column++) {
                int cell = row * across.size() + column;
                String answer = table.cell(cell);
                xml.start(
                        "rect",
                        "x",
                        left + cellWidth * column,
                        "y",
                        TOP + cellHeight * row,
                        "width",
                        cellWidth - gap,
                        "height",
                        cellHeight - gap,
                        "fill",
                        palette.colour(answer));
                if (gap > 0) {
                    xml.start("title")
                            .text(table.input(cell) + ": " + (answer.isEmpty() ? "refused" : answer))
                            .end();
                }
                xml.end();
            }
        }
    }

    private static void label(Xml xml, int x, int y, String anchor, String text) throws XMLStreamException {
        xml.start("text", "x", x, "y", y, "text-anchor", anchor).text(text).end();
    }

    /** Returns a round number of cells from one label to the next, which leaves each label its room. */
    private static int step(int room, int cellSize) {
        return IntStream.of(1, 2, 5, 10, 20, 50)
                .filter(cells -> cells * cellSize >= room)
                .findFirst()
                .orElse(100);
    }
}
