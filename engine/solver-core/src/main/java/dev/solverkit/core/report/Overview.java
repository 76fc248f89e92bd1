package dev.solverkit.core.report;

import dev.solverkit.core.Event;
import dev.solverkit.core.Internal;
import dev.solverkit.core.Supported;
import dev.solverkit.core.Text;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.judge.TestReport;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.core.problem.Scoring;
import dev.solverkit.exec.process.Usage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * All that a command has found about one problem, for a report.
 *
 * @param summary the outcome in one line
 * @param cases the names of all cases, in order
 * @param timeLimit none if no program was timed
 */
@Supported
public record Overview(
        String name,
        boolean passed,
        String summary,
        List<String> cases,
        Optional<TimeLimit> timeLimit,
        List<Row> rows,
        List<Note> notes)
        implements Event {
    /** What a report says in place of results until its run has ended. */
    @Internal
    public static final String UNFINISHED = "the run did not finish";

    /**
     * A time limit with its safety margins. Without margins, all three values are equal.
     *
     * @param fastEnoughMillis the longest time that a right program should take
     * @param tooSlowMillis the shortest time that a program should take which is meant to be too slow
     */
    @Supported
    public record TimeLimit(long millis, long fastEnoughMillis, long tooSlowMillis) {}

    /**
     * The results of one program.
     *
     * @param asExpected false if the program is known not to do what it should
     * @param remark a few words on the verdict, which may be blank
     * @param scores the total and then each group's score. The list is empty if the problem has no scores
     * @param results the results of the cases that have run, or the one result of a program that cannot run
     */
    @Supported
    public record Row(
            String name,
            Verdict verdict,
            boolean asExpected,
            String remark,
            List<Scoring.Score> scores,
            List<CaseResult> results) {
        /** Returns a row whose verdict is that of the first failed case. */
        @Internal
        public static Row of(TestReport report) {
            Optional<CaseResult> failure = firstFailure(report.cases());
            Verdict verdict =
                    failure.map(CaseResult::verdict).orElse(report.has(Verdict.AC) ? Verdict.AC : Verdict.UNCHECKED);
            String remark = failure.map(
                            result -> result.usage().equals(Usage.NONE) ? result.message() : "on " + result.name())
                    .orElse(report.notRun().isEmpty() ? "" : "not run: " + Text.some(report.notRun(), 3));
            return new Row(report.subject().name(), verdict, report.passed(), remark, report.scores(), report.cases());
        }

        public long accepted() {
            return results.stream()
                    .filter(result -> result.verdict() == Verdict.AC)
                    .count();
        }

        /** Returns the greatest time and the greatest memory of the program's runs. */
        public Usage usage() {
            return results.stream().map(CaseResult::usage).reduce(Usage.NONE, Usage::max);
        }

        /** Returns the total as a table's cell, which is blank if the problem has no scores. */
        public String points() {
            return scores.isEmpty() ? "" : Text.number(scores.get(0).points());
        }

        public Optional<CaseResult> firstFailure() {
            return firstFailure(results);
        }

        private static Optional<CaseResult> firstFailure(List<CaseResult> results) {
            return results.stream().filter(CaseResult::isFailure).findFirst();
        }
    }

    /** A finding, with the lines that show it. */
    @Supported
    public record Note(Kind kind, String text, List<String> detail) {
        @Supported
        public enum Kind {
            FAULT,
            WARNING,
            /** Something was not checked. */
            SKIPPED,
            REMARK,
            /** What a word of the report means, or what to do next. */
            HELP
        }

        /** Makes a fault or a plain remark. */
        public Note(boolean isFault, String text, List<String> detail) {
            this(isFault ? Kind.FAULT : Kind.REMARK, text, detail);
        }

        public boolean isFault() {
            return kind == Kind.FAULT;
        }
    }

    /** Returns the overview of a problem on which nothing has run. */
    @Internal
    public static Overview unchecked(String name, String reason) {
        return new Overview(name, false, "not checked: " + reason, List.of(), Optional.empty(), List.of(), List.of());
    }

    /**
     * Returns the overview of some programs on the same cases. Takes the names of all the programs that were to be
     * judged.
     */
    @Internal
    public static Overview of(String name, List<TestReport> reports, List<String> programs) {
        List<Row> rows = reports.stream().map(Row::of).toList();
        long limit = reports.get(0).conditions().limits().timeMillis();
        List<String> cases = reports.stream()
                .flatMap(report -> report.suite().stream())
                .distinct()
                .toList();
        List<String> leftOut = new ArrayList<>(reports.get(0).notRun());
        leftOut.removeAll(Set.copyOf(cases));
        List<Note> notes = Stream.of(
                        new Note(
                                Note.Kind.REMARK,
                                "settings",
                                reports.stream()
                                        .flatMap(report -> report.conditions().rules().origins().stream())
                                        .map(Rules.Origin::text)
                                        .distinct()
                                        .toList()),
                        new Note(Note.Kind.SKIPPED, "cases that were not selected", leftOut),
                        new Note(
                                Note.Kind.SKIPPED,
                                "programs that were not judged",
                                programs.subList(rows.size(), programs.size())))
                .filter(note -> !note.detail().isEmpty())
                .toList();
        return new Overview(
                name,
                rows.size() == programs.size() && rows.stream().allMatch(Row::asExpected),
                totals(rows, programs.size()) + (leftOut.isEmpty() ? "" : "; left out " + Text.some(leftOut, 3)),
                cases,
                Optional.of(new TimeLimit(limit, limit, limit)),
                rows,
                notes);
    }

    /** Returns a line such as "failed: 3 programs, 2 AC, 1 WA". Takes how many programs were to be judged. */
    private static String totals(List<Row> rows, int programs) {
        Map<Verdict, Long> counts =
                rows.stream().collect(Collectors.groupingBy(Row::verdict, TreeMap::new, Collectors.counting()));
        return (rows.size() < programs
                        ? "stopped after " + rows.size() + " of "
                        : rows.stream().allMatch(Row::asExpected) ? "passed: " : "failed: ")
                + Text.count(programs, "program")
                + counts.entrySet().stream()
                        .map(count -> ", " + count.getValue() + " " + count.getKey())
                        .collect(Collectors.joining());
    }
}
