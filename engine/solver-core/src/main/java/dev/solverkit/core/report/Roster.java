package dev.solverkit.core.report;

import dev.solverkit.core.Text;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.TestReport;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Shows many programs, one row at a time. */
public final class Roster {
    private static final int MAX_WIDTH = 60;

    private final int nameWidth;
    private int[] widths = {};

    /** Takes the names of all the programs. */
    public Roster(List<String> names) {
        nameWidth = Math.min(
                MAX_WIDTH,
                Stream.concat(Stream.of("program"), names.stream())
                        .mapToInt(name -> Text.visible(name).length())
                        .max()
                        .orElse(0));
    }

    /** Returns a row, and the header before the first. */
    public List<Narrator.Line> tell(TestReport report) {
        List<Narrator.Line> lines = new ArrayList<>();
        String total = "/" + report.suite().size();
        if (widths.length == 0) {
            boolean isScored = report.conditions().rules().scoring().isPresent();
            widths = new int[] {nameWidth, 7, isScored ? 5 : 0, Math.max(6, 2 * total.length() - 1), 7, 7, 1};
            lines.add(new Narrator.Line(
                    Narrator.Tone.PLAIN,
                    Text.inColumns(List.of("program", "verdict", "score", "passed", "time", "memory", ""), widths)));
        }
        Overview.Row row = Overview.Row.of(report);
        List<String> cells = List.of(
                Text.visible(row.name()),
                row.verdict().name(),
                row.points(),
                row.accepted() + total,
                Narrator.time(row.usage()),
                Narrator.memory(row.usage()),
                Text.clip(row.remark(), 2 * MAX_WIDTH));
        lines.add(new Narrator.Line(
                row.asExpected() ? Narrator.Tone.PLAIN : Narrator.Tone.BAD, Text.inColumns(cells, widths)));
        return lines;
    }

    /** Returns such as "failed: 3 programs, 2 AC, 1 WA". Takes how many were to be judged. */
    public static String totals(List<Overview.Row> rows, int programs) {
        Map<Verdict, Long> counts = rows.stream()
                .collect(Collectors.groupingBy(Overview.Row::verdict, TreeMap::new, Collectors.counting()));
        return (rows.size() < programs
                        ? "stopped after " + rows.size() + " of "
                        : rows.stream().allMatch(Overview.Row::asExpected) ? "passed: " : "failed: ")
                + Text.count(programs, "program")
                + counts.entrySet().stream()
                        .map(count -> ", " + count.getValue() + " " + count.getKey())
                        .collect(Collectors.joining());
    }
}
