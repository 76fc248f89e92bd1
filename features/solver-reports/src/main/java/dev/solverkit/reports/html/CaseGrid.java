package dev.solverkit.reports.html;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.solverkit.core.Text;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.problem.Scoring;
import dev.solverkit.core.report.Narrator;
import dev.solverkit.core.report.Overview;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the page shows of each program on each case.
 *
 *
 * @param scored the headings of the columns with scores: of the whole, and of each group
 */
record CaseGrid(List<String> scored, List<Folder> folders, List<Column> columns, List<Line> lines) {

    private static final int MAX_NAME = 22;

    /** Consecutive cases of one group. */
    record Folder(String name, int cases) {
        String shortName() {
            return name.substring(name.lastIndexOf('/') + 1);
        }
    }

    /** One case, with the number of programs that failed it. */
    record Column(String name, String shortName, boolean startsFolder, long failures) {}

    record Line(
            String name,
            boolean asExpected,
            Verdict verdict,
            String remark,
            String failedCase,
            String excerpts,
            List<String> points,
            long accepted,
            String time,
            String memory,
            List<Cell> cells) {}

    /** One case of one program. The page shows no verdict for a case that has not run. */
    record Cell(String verdict, String mark, String used, String excerpts, boolean startsFolder) {}

    boolean countsFailures() {
        return lines.size() > 1;
    }

    static CaseGrid of(Overview overview, ExcerptPool excerpts) {
        List<Folder> folders = new ArrayList<>();
        List<Column> columns = new ArrayList<>();
        Map<String, Long> failures = overview.rows().stream()
                .flatMap(row -> row.results().stream())
                .filter(CaseResult::isFailure)
                .collect(groupingBy(CaseResult::name, counting()));
        for (String testCase : overview.cases()) {
            String name = Text.visible(testCase);
            int slash = name.lastIndexOf('/');
            String folder = name.substring(0, Math.max(0, slash));
            boolean starts =
                    folders.isEmpty() || !folders.get(folders.size() - 1).name().equals(folder);
            folders.add(new Folder(
                    folder, starts ? 1 : folders.remove(folders.size() - 1).cases() + 1));
            columns.add(new Column(
                    name, shortened(name.substring(slash + 1)), starts, failures.getOrDefault(testCase, 0L)));
        }
        List<String> groups = overview.rows().stream()
                .flatMap(row -> row.scores().stream())
                .map(Scoring.Score::group)
                .distinct()
                .toList();
        List<String> headings = IntStream.range(0, groups.size())
                .mapToObj(index -> index == 0 ? "score" : Text.visible(groups.get(index)))
                .toList();
        List<Line> lines = overview.rows().stream()
                .map(row -> line(row, groups, overview.cases(), columns, excerpts))
                .toList();
        return new CaseGrid(headings, folders, columns, lines);
    }

    /** Cases are often numbered at the end of their names, so a long name loses its middle. */
    private static String shortened(String name) {
        return name.length() <= MAX_NAME
                ? name
                : name.substring(0, MAX_NAME / 2 - 1) + "\u2026" + name.substring(name.length() - MAX_NAME / 2);
    }

    private static Line line(
            Overview.Row row, List<String> groups, List<String> cases, List<Column> columns, ExcerptPool excerpts) {
        Map<String, CaseResult> byCase = new HashMap<>();
        row.results().forEach(result -> byCase.putIfAbsent(result.name(), result));
        Map<String, String> points = new HashMap<>();
        row.scores().forEach(score -> points.putIfAbsent(score.group(), Text.number(score.points())));
        return new Line(
                Text.visible(row.name()),
                row.asExpected(),
                row.verdict(),
                Text.visible(row.remark()),
                row.firstFailure()
                        .map(CaseResult::name)
                        .filter(cases::contains)
                        .map(Text::visible)
                        .orElse(""),
                row.firstFailure().map(excerpts::add).orElse(""),
                groups.stream().map(group -> points.getOrDefault(group, "")).toList(),
                row.accepted(),
                Narrator.time(row.usage()),
                Narrator.memory(row.usage()),
                IntStream.range(0, cases.size())
                        .mapToObj(index -> cell(
                                byCase.get(cases.get(index)), columns.get(index).startsFolder(), excerpts))
                        .toList());
    }

    private static Cell cell(@Nullable CaseResult result, boolean startsFolder, ExcerptPool excerpts) {
        if (result == null) {
            return new Cell("", "-", "", "", startsFolder);
        }
        String verdict = result.verdict().name();
        String points = result.score().isPresent() ? Text.number(result.score().getAsDouble()) + " points" : "";
        String used = Stream.of(Narrator.time(result.usage()), Narrator.memory(result.usage()), points)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
        return new Cell(
                verdict,
                result.verdict() == Verdict.AC ? "\u00B7" : verdict.substring(0, 1),
                used,
                excerpts.add(result),
                startsFolder);
    }
}
