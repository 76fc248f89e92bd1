package dev.solverkit.runner.check;

import dev.solverkit.core.Text;
import dev.solverkit.core.judge.TestReport;
import dev.solverkit.core.judge.TestStarted;
import dev.solverkit.core.report.Narrator;
import dev.solverkit.core.report.Overview;
import dev.solverkit.core.report.TextTable;
import java.util.List;

/** Shows many programs as a table, printing each program's row as soon as it is judged. */
final class SolutionTable {
    private static final int MAX_WIDTH = 60;

    private final TextTable table;

    /** Takes the names of all the programs, and the start of the first program's test. */
    SolutionTable(List<String> names, TestStarted first) {
        int cases = first.cases();
        table = new TextTable(List.of(
                TextTable.Column.fitting(
                        "program", names.stream().map(name -> Text.clip(Text.visible(name), MAX_WIDTH))),
                TextTable.Column.VERDICT,
                first.conditions().rules().scoring().isPresent() ? TextTable.Column.SCORE : TextTable.Column.HIDDEN,
                new TextTable.Column("passed", (cases + "/" + cases).length()),
                TextTable.Column.TIME,
                TextTable.Column.MEMORY,
                TextTable.Column.REMARK));
    }

    /** Returns the program's row, preceded by the header if it is the first row. */
    List<Narrator.Line> row(TestReport report) {
        Overview.Row row = Overview.Row.of(report);
        return table.row(
                List.of(
                        Text.visible(row.name()),
                        row.verdict().name(),
                        row.points(),
                        row.accepted() + "/" + report.suite().size(),
                        Narrator.time(row.usage()),
                        Narrator.memory(row.usage()),
                        Text.clip(row.remark(), 2 * MAX_WIDTH)),
                row.asExpected());
    }
}
