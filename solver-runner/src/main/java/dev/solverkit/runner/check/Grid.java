package dev.solverkit.runner.check;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.solverkit.core.Text;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.judge.TestReport;
import dev.solverkit.core.report.Narrator;
import dev.solverkit.core.report.TextTable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Shows several programs side by side: a column for each, and a row for each case. */
public final class Grid {
    /** More programs do not fit side by side, and are shown as a {@link SolutionTable}. */
    static final int MAX_PROGRAMS = 5;

    /** With more cases than this, only failed cases are shown, and at most this many. */
    private static final int MAX_ROWS = 40;

    private static final int MAX_WIDTH = 40;

    private Grid() {}

    public static List<Narrator.Line> of(List<TestReport> reports) {
        Map<String, String[]> cells = new LinkedHashMap<>();
        Set<String> failed = new HashSet<>();
        for (int column = 0; column < reports.size(); column++) {
            for (CaseResult result : reports.get(column).cases()) {
                cells.computeIfAbsent(result.name(), name -> new String[reports.size()])[column] = result.verdict()
                        + result.usageText().map(used -> " " + used).orElse("");
                if (result.verdict() != Verdict.AC) {
                    failed.add(result.name());
                }
            }
        }
        List<String> shown = cells.keySet().stream()
                .filter(name -> cells.size() <= MAX_ROWS || failed.contains(name))
                .limit(MAX_ROWS)
                .toList();
        List<List<String>> rows = new ArrayList<>();
        List<String> headings =
                row("case", reports.stream().map(report -> report.subject().name()));
        for (String name : shown) {
            rows.add(row(name, Stream.of(requireNonNull(cells.get(name))).map(cell -> requireNonNullElse(cell, "-"))));
        }
        if (shown.size() < cells.size()) {
            rows.add(row(
                    (cells.size() - shown.size()) + " more", reports.stream().map(report -> "")));
        }
        rows.add(row("", reports.stream().map(report -> report.passed() ? "passed" : "failed")));
        TextTable table = new TextTable(IntStream.range(0, headings.size())
                .mapToObj(column -> TextTable.Column.fitting(
                        headings.get(column), rows.stream().map(row -> row.get(column))))
                .toList());
        return rows.stream().flatMap(row -> table.row(row, true).stream()).toList();
    }

    private static List<String> row(String label, Stream<String> cells) {
        return Stream.concat(Stream.of(label), cells)
                .map(cell -> Text.clip(Text.visible(cell), MAX_WIDTH))
                .toList();
    }
}
