package dev.solverkit.packages.audit;

import static java.util.stream.Collectors.groupingBy;

import dev.solverkit.core.Text;
import dev.solverkit.core.report.Narrator;
import dev.solverkit.packages.model.Finding;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns the events of an audit into lines for a person. */
public final class AuditNarrator {

    private static final int FINDINGS_IN_FULL = 5;
    private static final int MAX_FINDINGS = 30;
    private static final int MAX_DETAIL = 16;

    private final Advice advice;

    /** The commands that a front end suggests to its user. */
    public interface Advice {
        /**
         * Returns the command that repeats the checks that a pattern matches, or all of them if there is no pattern.
         */
        String repeatCommand(Optional<String> pattern);

        /** Returns how to save the generated answers in the package, if that is possible. */
        Optional<String> saveAdvice();

        /** Returns how to run everything again without the cache. */
        String rerunAdvice();
    }

    public AuditNarrator(Advice advice) {
        this.advice = advice;
    }

    public List<Narrator.Line> tell(AuditStarted started) {
        List<Narrator.Line> lines = new ArrayList<>();
        lines.add(plain(started.name() + ": " + started.format() + "; "
                + Text.count(started.cases().size(), "case") + ", "
                + Text.count(started.submissions().size(), "submission")
                + (started.isConfined() ? "" : "; " + Narrator.NOT_CONFINED)));
        lines.add(plain("runs as trusted code: "
                + String.join(
                        ", ",
                        Stream.concat(started.trusted().stream(), Stream.of("the submissions"))
                                .toList())));
        return lines;
    }

    /** Returns the lines that follow the {@link AuditTable}. */
    public List<Narrator.Line> tell(AuditReport report) {
        List<Narrator.Line> lines = new ArrayList<>();
        report.timeLimit().ifPresent(limit -> lines.add(plain(timeLimit(limit))));
        lines.addAll(findings(report));
        report.madeAnswers()
                .forEach((solution, count) -> lines.add(plain(madeAnswers(solution, count)
                        + advice.saveAdvice().map(how -> ". " + how).orElse(""))));
        if (report.savedAnswers() > 0) {
            lines.add(plain("saved " + Text.count(report.savedAnswers(), "answer") + " in the package"));
        }
        if (report.reused() > 0) {
            lines.add(plain(reuse(report) + ". " + advice.rerunAdvice()));
        }
        lines.add(summary(report));
        return lines;
    }

    public static String headline(Finding finding) {
        String start = switch (finding.kind()) {
            case WARNING -> "warning about ";
            case SKIPPED -> "skipped ";
            case LEFT_OUT -> "left out ";
            case UNEXPECTED, UNREADABLE -> "";
        };
        return start
                + finding.subject()
                + (finding.stopsExport() ? ", which stops an export: " : ": ")
                + finding.message();
    }

    public static String madeAnswers(String solution, int count) {
        return solution + " has made " + Text.count(count, "missing answer") + " for this run";
    }

    public static String reuse(AuditReport report) {
        return report.reused() + " of "
                + Text.count(
                        report.submissions().stream()
                                .mapToInt(row -> row.results().size())
                                .sum(),
                        "result") + " came from earlier runs";
    }

    public static String timeLimit(AuditReport.TimeLimit limit) {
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
            lines.add(new Narrator.Line(Narrator.Tone.BAD, headline(fault)));
            fault.detail().stream()
                    .limit(index < FINDINGS_IN_FULL ? MAX_DETAIL : 0)
                    .forEach(line -> lines.add(plain(line.startsWith("  ") ? line : "  " + line)));
            lines.add(plain("  replay:   "
                    + advice.repeatCommand(Optional.of(fault.only()).filter(pattern -> !pattern.isEmpty()))));
        }
        for (Finding finding : report.findings()) {
            if (finding.kind() == Finding.Kind.WARNING || finding.kind() == Finding.Kind.SKIPPED) {
                lines.add(plain(headline(finding)));
            }
        }
        return lines;
    }

    public static Narrator.Line summary(AuditReport report) {
        List<String> leftOut = report.findings().stream()
                .filter(finding -> finding.kind() == Finding.Kind.LEFT_OUT)
                .map(Finding::subject)
                .toList();
        String rest = leftOut.isEmpty() ? "" : "; left out " + Text.some(leftOut, 3);
        Map<Finding.Kind, Long> counts =
                report.findings().stream().collect(groupingBy(Finding::kind, Collectors.counting()));
        String skipped = counts.containsKey(Finding.Kind.SKIPPED) ? counts.get(Finding.Kind.SKIPPED) + " skipped" : "";
        if (report.has(Finding.Kind.UNREADABLE)) {
            return new Narrator.Line(Narrator.Tone.BAD, "failed: " + report.name() + " cannot be read");
        } else if (report.has(Finding.Kind.UNEXPECTED)) {
            return new Narrator.Line(
                    Narrator.Tone.BAD,
                    "failed: " + counts.get(Finding.Kind.UNEXPECTED) + " not as expected"
                            + (skipped.isEmpty() ? "" : ", " + skipped) + rest);
        }
        if (report.cases().isEmpty() && !skipped.isEmpty()) {
            return plain("not checked");
        }
        return skipped.isEmpty()
                ? new Narrator.Line(
                        Narrator.Tone.GOOD,
                        "passed: " + (leftOut.isEmpty() ? "all" : "what was selected") + " is as expected"
                                + (report.warningsThatStopExport() == 0
                                        ? ""
                                        : ", but it is not ready to export ("
                                                + Text.count(report.warningsThatStopExport(), "warning") + ")")
                                + rest)
                : plain("incomplete: " + skipped + ", and the rest is as expected" + rest);
    }

    private static Narrator.Line plain(String text) {
        return new Narrator.Line(Narrator.Tone.PLAIN, text);
    }
}
