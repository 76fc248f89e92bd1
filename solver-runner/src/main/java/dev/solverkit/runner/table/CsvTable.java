package dev.solverkit.runner.table;

import dev.solverkit.cli.Csv;
import dev.solverkit.cli.table.Table;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes a table as CSV, with the same rows and columns as the grid. */
final class CsvTable {
    private CsvTable() {}

    static void write(Table table, Writer out) throws IOException {
        Csv.write(
                () -> IntStream.range(-1, table.rows().size())
                        .mapToObj(row -> cells(table, row))
                        .iterator(),
                out);
    }

    private static List<String> cells(Table table, int row) {
        return Stream.concat(
                        Stream.of(row < 0 ? table.corner() : table.rows().label(row)),
                        IntStream.range(0, table.columns().size())
                                .mapToObj(column -> row < 0 ? table.heading(column) : table.cell(row, column)))
                .toList();
    }
}
