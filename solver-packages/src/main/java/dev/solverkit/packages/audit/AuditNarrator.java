package dev.solverkit.packages.audit;

import static java.util.stream.Collectors.groupingBy;

import dev.solverkit.core.Text;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.report.Narrator;
import dev.solverkit.exec.process.Usage;
import dev.solverkit.packages.model.Finding;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns the events of an audit into lines for a person. */
public final class AuditNarrator {
    private static final int STRIP_WIDTH = 30;
    private static final int FINDINGS_IN_FULL = 5;
    private static final int MAX_FINDINGS = 30;
    private static final int MAX_DETAIL = 16;

    private final Function<String, String> commands;

    /** Takes what gives the command that repeats the checks which a pattern matches, or all for an empty one. */
    public AuditNarrator(Function<String, String> commands) {
        this.commands = commands;
    }

    public List<Narrator.Line> tell(AuditStarted started) {
        List<Narrator.Line> lines = new ArrayList<>();
        lines.add(plain(started.name() + ": " + started.format() + "; " + Text.count(started.cases(), "case") + ", "
                + Text.count(started.submissions(), "submission")
                + (started.isConfined() ? "" : "; " + Narrator.NOT_CONFINED)));
        lines.add(plain("runs as trusted code: "
                + String.join(
                        ", ",
                        Stream.concat(started.trusted().stream(), Stream.of("the submissions"))
                                .toList())));
        return lines;
    }

    public List<Narrator.Line> tell(AuditReport report) {
        List<Narrator.Line> lines = new ArrayList<>(table(report));
        report.timeLimit().ifPresent(limit -> lines.add(plain(timeLimit(limit))));
        lines.addAll(findings(report));
        lines.add(summary(report));
        return lines;
    }

    private static List<Narrator.Line> table(AuditReport report) {
        List<AuditReport.Row> judged = report.submissions().stream()
                .filter(row -> row.verdict().isPresent())
                .toList();
        boolean isScored = judged.stream().anyMatch(row -> row.score().isPresent());
        int step = casesInAMark(report.cases());
        String cases = step == 1 ? "cases" : "cases, " + step + " to a mark";
        List<List<String>> cells = new ArrayList<>(
                List.of(List.of("submission", "verdict", isScored ? "score" : "", "time", "memory", cases, "")));
        for (AuditReport.Row row : judged) {
            boolean ran = !row.usage().equals(Usage.NONE);
            cells.add(List.of(
                    Text.clip(Text.visible(row.name().replaceFirst("^(submissions|solutions)/", "")), 80),
                    row.verdict().orElseThrow().name(),
                    row.score().map(score -> Text.number(score.points())).orElse(""),
                    ran ? Text.time(row.usage().time().toMillis()) : "",
                    row.usage().peakBytes() > 0 ? Text.size(row.usage().peakBytes()) : "",
                    strip(report.cases(), row.results()),
                    row.asExpected()
                            .map(right -> right ? "" : "not as expected")
                            .orElse("undecided")));
        }
        List<String> lines = Text.columns(cells.stream()
                .map(row -> isScored
                        ? row
                        : Stream.concat(row.stream().limit(2), row.stream().skip(3))
                                .toList())
                .toList());
        return IntStream.range(0, judged.isEmpty() ? 0 : lines.size())
                .mapToObj(index -> new Narrator.Line(
                        index > 0 && judged.get(index - 1).asExpected().equals(Optional.of(false))
                                ? Narrator.Tone.BAD
                                : Narrator.Tone.PLAIN,
                        lines.get(index)))
                .toList();
    }

    private static int casesInAMark(List<String> cases) {
        return Math.max(1, (cases.size() + STRIP_WIDTH - 1) / STRIP_WIDTH);
    }

    /** A mark is the letter of the first failure among its cases, else a dash if one of them did not run, else a dot. */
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

    private static String timeLimit(AuditReport.TimeLimit limit) {
        Function<AuditReport.Near, String> share = near ->
                (near.wasStopped() ? "over " : "") + Math.round(100.0 * near.millis() / limit.millis()) + "% of it";
        return "time limit " + Text.time(limit.millis()) + (limit.isDerived() ? ", derived" : "")
                + limit.slowestAccepted()
                        .map(near -> "; the slowest accepted takes " + share.apply(near))
                        .orElse("")
                + limit.fastestTooSlow()
                        .map(near -> "; the fastest too slow takes " + share.apply(near))
                        .orElse("");
    }

    private List<Narrator.Line> findings(AuditReport report) {
        List<Narrator.Line> lines = new ArrayList<>();
        List<Finding> faults = report.findings().stream()
                .filter(finding -> finding.kind() == Finding.Kind.UNEXPECTED)
                .toList();
        for (int index = 0; index < Math.min(MAX_FINDINGS, faults.size()); index++) {
            Finding fault = faults.get(index);
            lines.add(new Narrator.Line(Narrator.Tone.BAD, fault.subject() + ": " + fault.message()));
            fault.detail().stream()
                    .limit(index < FINDINGS_IN_FULL ? MAX_DETAIL : 0)
                    .forEach(line -> lines.add(plain(line.startsWith("  ") ? line : "  " + line)));
            lines.add(plain("  repeat:   " + commands.apply(fault.only())));
        }
        for (Finding finding : report.findings()) {
            if (finding.kind() == Finding.Kind.WARNING || finding.kind() == Finding.Kind.SKIPPED) {
                lines.add(plain((finding.kind() == Finding.Kind.WARNING ? "warning about " : "skipped ")
                        + finding.subject() + ": " + finding.message()));
            }
        }
        return lines;
    }

    private static Narrator.Line summary(AuditReport report) {
        Map<Finding.Kind, Long> counts =
                report.findings().stream().collect(groupingBy(Finding::kind, Collectors.counting()));
        String skipped = counts.containsKey(Finding.Kind.SKIPPED) ? counts.get(Finding.Kind.SKIPPED) + " skipped" : "";
        if (report.has(Finding.Kind.UNREADABLE)) {
            return new Narrator.Line(Narrator.Tone.BAD, "failed: " + report.name() + " cannot be read");
        } else if (report.has(Finding.Kind.UNEXPECTED)) {
            return new Narrator.Line(
                    Narrator.Tone.BAD,
                    "failed: " + counts.get(Finding.Kind.UNEXPECTED) + " not as expected"
                            + (skipped.isEmpty() ? "" : ", " + skipped));
        }
        return skipped.isEmpty()
                ? new Narrator.Line(Narrator.Tone.GOOD, "passed: all is as expected")
                : plain("not whole: " + skipped + ", and the rest is as expected");
    }

    private static Narrator.Line plain(String text) {
        return new Narrator.Line(Narrator.Tone.PLAIN, text);
    }
}
