package dev.solverkit.cli.table;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import java.io.IOException;
import java.io.Writer;

/** Writes a table as CSV, with the same rows and columns as the grid. */
public final class CsvTable {
    private CsvTable() {}

    public static void write(Table table, Writer out) throws IOException {
        try (CsvGenerator csv = new CsvFactory()
                .enable(CsvGenerator.Feature.STRICT_CHECK_FOR_QUOTING)
                .createGenerator(out)) {
            csv.disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET);
            for (int row = -1; row < table.rows.size(); row++) {
                csv.writeStartArray();
                csv.writeString(row < 0 ? table.corner() : table.rows.label(row));
                for (int column = 0; column < table.columns.size(); column++) {
                    csv.writeString(row < 0 ? table.heading(column) : asText(table.cell(row, column)));
                }
                csv.writeEndArray();
            }
        }
    }

    /** A spreadsheet would run a cell that starts like a formula. */
    private static String asText(String cell) {
        return !cell.isEmpty() && "=+-@".indexOf(cell.charAt(0)) >= 0 && !Table.isNumber(cell) ? "'" + cell : cell;
    }
}
