package dev.solverkit.packages.audit;

import dev.solverkit.core.Text;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.report.Narrator;
import dev.solverkit.core.report.TextTable;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Prints the table of a package's submissions, one row at a time. */
public final class AuditTable {
    private static final int STRIP_WIDTH = 30;

    private final List<String> cases;
    private final TextTable table;

    public AuditTable(AuditStarted audit) {
        cases = audit.cases();
        int step = casesInAMark(cases);
        table = new TextTable(List.of(
                TextTable.Column.fitting(
                        "submission", audit.submissions().stream().map(AuditTable::shortName)),
                TextTable.Column.VERDICT,
                audit.isScored() ? TextTable.Column.SCORE : TextTable.Column.HIDDEN,
                TextTable.Column.TIME,
                TextTable.Column.MEMORY,
                new TextTable.Column(
                        step == 1 ? "cases" : "cases, " + step + " to a mark", (cases.size() + step - 1) / step),
                TextTable.Column.REMARK));
    }

    /** Returns the line of a row, preceded by the header if it is the first. */
    public List<Narrator.Line> tell(AuditReport.Row row) {
        List<String> cells = List.of(
                shortName(row.name()),
                row.verdict().map(Verdict::name).orElse(""),
                row.score().map(score -> Text.number(score.points())).orElse(""),
                Narrator.time(row.usage()),
                Narrator.memory(row.usage()),
                strip(cases, row.results()),
                remark(row));
        return table.row(cells, row.asExpected().orElse(true));
    }

    public static String shortName(String submission) {
        return Text.clip(Text.visible(submission.replaceFirst("^(submissions|solutions)/", "")), 80);
    }

    public static String remark(AuditReport.Row row) {
        return row.asExpected().map(right -> right ? "" : "not as expected").orElse("undecided");
    }

    private static int casesInAMark(List<String> cases) {
        return Math.max(1, (cases.size() + STRIP_WIDTH - 1) / STRIP_WIDTH);
    }

    /**
     * Returns one character for each few cases: the first letter of their first failure, or a dash if one did not run,
     * or else a dot.
     */
    private static String strip(List<String> cases, List<CaseResult> results) {
        Map<String, Verdict> verdicts =
                results.stream().collect(Collectors.toMap(CaseResult::name, CaseResult::verdict));
        StringBuilder strip = new StringBuilder();
        int step = casesInAMark(cases);
        for (int first = 0; first < cases.size(); first += step) {
            List<String> marked = cases.subList(first, Math.min(cases.size(), first + step));
            strip.append(marked.stream()
                    .map(name -> verdicts.getOrDefault(name, Verdict.AC))
                    .filter(verdict -> verdict != Verdict.AC)
                    .map(verdict -> verdict.name().charAt(0))
                    .findFirst()
                    .orElse(verdicts.keySet().containsAll(marked) ? '.' : '-'));
        }
        return strip.toString();
    }
}
