package dev.solverkit.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import dev.solverkit.core.Text;
import java.io.IOException;
import java.io.Writer;
import java.util.List;

/** Writes CSV whose cells stay plain text, even in a spreadsheet. */
public final class Csv {
    private Csv() {}

    public static void write(Iterable<List<String>> rows, Writer out) throws IOException {
        try (CsvGenerator csv = new CsvFactory()
                .enable(CsvGenerator.Feature.STRICT_CHECK_FOR_QUOTING)
                .createGenerator(out)) {
            csv.disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET);
            for (List<String> row : rows) {
                csv.writeStartArray();
                for (String cell : row) {
                    csv.writeString(asText(cell));
                }
                csv.writeEndArray();
            }
        }
    }

    /** A spreadsheet would run a cell that starts like a formula. */
    private static String asText(String cell) {
        String start = cell.stripLeading();
        return !start.isEmpty() && "=+-@".indexOf(start.charAt(0)) >= 0 && !Text.isDecimal(cell) ? "'" + cell : cell;
    }
}
